/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is a project file, and each of its sub-projects too. Whatever it says, every output
   must stay within the output folder. */
#undef NDEBUG
#include "base/c_string.h"
#include "base/diagnostic.h"
#include "build/plan.h"
#include "build/reader.h"
#include "quiet_console.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct ccrh_span input;

static struct ccrh_span load(const char *path)
{
  (void)path;
  return input;
}

static void check_output(const char *path)
{
  assert(*path != '/' && !starts_with(path, "../") && !strstr(path, "/../"));
}

/* Those would be read from the disk. */
static bool names_subcommand_file(const project_list *projects)
{
  for (EACH(project, *projects))
    for (EACH(line, (*project)->link_lines))
      if (strncasecmp(*line + (**line == '-'), "su", strlen("su")) == 0)
        return true;
  return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  open_quiet_console();
  input = (struct ccrh_span){(const char *)data, size};
  struct reading reading = {0};
  project_list projects = read_projects(&reading, "/nowhere/a.mtpj", load);
  assert(projects.count || ccrh_error_count());
  if (!ccrh_error_count() && !names_subcommand_file(&projects)) {
    struct plan plan = plan_build(&projects, &reading.drives, "/nowhere/out");
    for (EACH(link, plan.links))
      for (EACH(output, link->outputs))
        if (!ccrh_error_count())
          check_output(*output);
  }
  release_memory();
  return 0;
}
