/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/script_file.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/output_files.h"
#include "link/script/quoting.h"

#include <ar.h>
#include <string.h>
#include <sys/stat.h>

void claim_script(const char *path, const input_file_list *inputs)
{
  enum { ENOUGH_TO_TELL = 1 << 16 };
  char *text = allocate(ENOUGH_TO_TELL + 1);
  struct stat status;
  FILE *file = lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
  if (file) {
    text[fread(text, 1, ENOUGH_TO_TELL, file)] = '\0';
    fclose(file);
  }
  if (starts_with(text, ELFMAG) || starts_with(text, ARMAG) ||
      (strstr(text, "SECTIONS") && !strstr(text, SCRIPT_SIGNATURE)))
    report_error("%s would be overwritten, but ccrh-link did not write it; --script and --offsets "
                 "name an output",
                 path);
  else
    claim_output(path, inputs);
}
