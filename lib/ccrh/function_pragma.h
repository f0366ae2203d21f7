/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grammar of the pragmas that name functions: [(] NAME[(SPEC, ...)], ... [)] */
#ifndef CCRH_FUNCTION_PRAGMA_H
#define CCRH_FUNCTION_PRAGMA_H

#include "ccrh/handler.h"

enum ccrh_function_pragma {
  CCRH_INTERRUPT,
  CCRH_INLINE_ASM,
  CCRH_INLINE,
  CCRH_NOINLINE,
  CCRH_BLOCK_INTERRUPT,
  CCRH_ALIGN4,
  CCRH_STACK_PROTECTOR,
  CCRH_NO_STACK_PROTECTOR,
  CCRH_FUNCTION_PRAGMAS
};

extern const char *const ccrh_function_pragma_names[CCRH_FUNCTION_PRAGMAS];

/* What one pragma asks for one function. The members of other pragmas are zero. */
struct ccrh_request {
  struct ccrh_span function;
  struct ccrh_handler handler;
  enum ccrh_align4 align4;
  bool has_guard, has_channel;
  uint32_t guard, channel; /* the channel may be CCRH_NAMED_CHANNEL */
};

typedef void ccrh_request_taker(const struct ccrh_request *request, void *context);

/* Calls TAKE for each function in TEXT, up to the first mistake. */
bool ccrh_parse_function_pragma(enum ccrh_function_pragma pragma, const char *text,
                                ccrh_request_taker *take, void *context,
                                struct ccrh_problem *problem);

/* Whether A and B ask for the same code. */
bool ccrh_requests_agree(const struct ccrh_request *a, const struct ccrh_request *b);

/* Whether one function cannot have both. */
bool ccrh_pragmas_conflict(enum ccrh_function_pragma a, enum ccrh_function_pragma b);

#endif
