/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever the source, a body's text is plain statements, and a refusal comes with a message. */
#undef NDEBUG
#include "asm/assembly.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool ignore(const struct ccrh_sink *sink, const struct ccrh_diagnostic *diagnostic)
{
  (void)sink;
  assert(diagnostic->format);
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  static struct ccrh_sink sink;
  sink = (struct ccrh_sink){.show = ignore};
  ccrh_use_sink(&sink);
  struct ccrh_assembly assembly;
  struct ccrh_source source = {"fuzz.asm", {(const char *)data, size}};
  struct ccrh_assembly_options options = {.is_body = size & 1, .gcc_abi = size & 2};
  if (!ccrh_translate_assembly(source, &options, &assembly))
    assert(sink.errors);
  else if (options.is_body)
    assert(!assembly.text || !strpbrk(assembly.text, ";#'%\\"));
  release_memory();
  return 0;
}
