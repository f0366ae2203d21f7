/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/conversion.h"

#include "base/report.h"

void convert_image(const struct link_options *options, const char *image, enum form form,
                   const char *output)
{
  word_list command = binutil_command(&options->toolchain, "objcopy");
  if (form_names[form].objcopy)
    ADD_WORDS(&command, "-O", form_names[form].objcopy);
  ADD_WORDS(&command, as_operand(image), as_operand(output));
  if (!run_command(&options->toolchain, command, NULL))
    report_fatal("%s could not write %s", command.items[0], output);
}
