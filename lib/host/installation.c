/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/installation.h"

#include "base/memory.h"
#include "base/report.h"
#include "host/console.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *program_folder(void)
{
  char path[PATH_MAX];
  if (!realpath("/proc/self/exe", path))
    report_fatal("cannot find where %s is installed: %s", tool_name(), strerror(errno));
  *strrchr(path, '/') = '\0';
  return copy_text(path);
}

const char *runtime_folder(void)
{
  char path[PATH_MAX];
  const char *folder = format_text("%s/../share/ccrh-gcc/runtime", program_folder());
  if (!realpath(folder, path))
    report_fatal("cannot find the runtime in %s: %s", folder, strerror(errno));
  return copy_text(path);
}
