/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/handler.h"

uint64_t ccrh_encode_handler(const struct ccrh_handler *handler)
{
  uint64_t code = (unsigned)handler->fe_level | (unsigned)handler->omits_callt << 1 |
                  handler->nesting << 2 | handler->saves_fpu << 4 | handler->parameter_count << 6;
  for (unsigned i = 0; i < handler->parameter_count; i++)
    code |= (uint64_t)handler->parameters[i] << (10 + 10 * i);
  return code | (uint64_t)handler->is_fatal << 50 | (uint64_t)handler->has_bank << 51 |
         (uint64_t)handler->lacks_fpepc << 52 | (uint64_t)handler->saves_fxu << 53;
}

struct ccrh_handler ccrh_decode_handler(uint64_t code)
{
  struct ccrh_handler handler = {.fe_level = code & 1,
                                 .omits_callt = code >> 1 & 1,
                                 .is_fatal = code >> 50 & 1,
                                 .has_bank = code >> 51 & 1,
                                 .lacks_fpepc = code >> 52 & 1,
                                 .saves_fxu = (enum ccrh_choice)(code >> 53 & 3),
                                 .nesting = (enum ccrh_nesting)(code >> 2 & 3),
                                 .saves_fpu = (enum ccrh_choice)(code >> 4 & 3),
                                 .parameter_count = code >> 6 & 7};
  for (unsigned i = 0; i < CCRH_HANDLER_PARAMETERS; i++)
    handler.parameters[i] = code >> (10 + 10 * i) & 1023;
  return handler;
}
