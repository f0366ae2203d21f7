/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each text goes to every pragma for functions. An accepted handler must get a whole frame. */
#include "ccrh/function_pragma.h"
#include "ccrh/handler_frame.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_request(const struct ccrh_request *request, void *context)
{
  (void)context;
  struct ccrh_request copy = *request;
  copy.handler = ccrh_decode_handler(ccrh_encode_handler(&request->handler));
  assert(request->function.length && ccrh_requests_agree(request, &copy));
  struct ccrh_frame frame;
  ccrh_build_frame(&copy.handler, (struct ccrh_frame_request){UINT32_MAX, 4, false}, &frame);
  assert(strstr(frame.exit.steps[frame.exit.count - 1].text,
                request->handler.fe_level ? "feret" : "eiret"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  char *text = strndup((const char *)data, size);
  struct ccrh_problem problem;
  for (enum ccrh_function_pragma pragma = 0; pragma < CCRH_FUNCTION_PRAGMAS; pragma++)
    ccrh_parse_function_pragma(pragma, text, check_request, NULL, &problem);
  free(text);
  return 0;
}
