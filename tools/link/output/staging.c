/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/staging.h"

#include "base/report.h"
#include "base/vector.h"
#include "host/files.h"
#include "host/temporary_files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct staged_output {
  const char *path, *staged;
};

static VECTOR(struct staged_output) outputs;

const char *stage_output(const char *path)
{
  /* Beside the output, since a file can only be renamed within its file system. */
  char *folder = copy_text(join_path(folder_part(path), ".ccrh-link.XXXXXX"));
  if (!mkdtemp(folder))
    report_fatal("cannot write %s: %s", path,
                 errno == ENOENT ? "its folder does not exist" : strerror(errno));
  const char *staged = temporary_path(join_path(temporary_path(folder), "output"));
  APPEND(outputs, (struct staged_output){path, staged});
  return staged;
}

const char *find_staged_output(const char *path)
{
  for (EACH(output, outputs))
    if (strcasecmp(output->path, path) == 0)
      return output->staged;
  return NULL;
}

void publish_outputs(void)
{
  for (EACH(output, outputs))
    if (rename(output->staged, output->path) != 0)
      report_fatal("cannot write %s: %s", output->path, strerror(errno));
}
