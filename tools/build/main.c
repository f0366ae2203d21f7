/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-build reads a project into the command lines that CS+ would run, moves their outputs into a
   folder of its own, writes them as a build file, and runs ninja on that. */
#include "base/report.h"
#include "base/version.h"
#include "build/build_files.h"
#include "build/build_options.h"
#include "build/paths.h"
#include "build/reader.h"
#include "build/user_commands.h"
#include "host/command.h"
#include "host/console.h"
#include "host/files.h"
#include "host/installation.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Without symbolic links, so that ".." leads where it seems to. The last parts need not exist. */
static const char *real_path(const char *path)
{
  char *found = realpath(*path ? path : ".", NULL);
  if (!found && errno == ENOENT && *last_part(path))
    return locate_path(&(struct drives){{0}}, real_path(folder_part(path)), last_part(path));
  if (!found && errno == ENOENT && path[0] && path[1])
    return real_path(folder_part(path));
  if (!found)
    report_fatal("cannot find %s: %s", path, strerror(errno));
  const char *copy = copy_text(found);
  free(found);
  return copy;
}

static const char *find_commands(const struct build_options *options)
{
  const char *folder = real_path(options->commands ? options->commands
                                                   : join_path(runtime_folder(), "../cc-rh/bin"));
  if (access(join_path(folder, "ccrh"), X_OK) != 0)
    report_fatal("there is no ccrh in %s; 'make print-ccrh' builds it", folder);
  return folder;
}

/* A folder of other files may have some with the names of outputs. */
static void refuse_foreign_folder(const char *out, const project_list *projects)
{
  for (EACH(project, *projects))
    if (strcmp((*project)->folder, out) == 0)
      report_fatal("--out names the project's own folder; choose another");
}

static bool run_ninja(const struct build_options *options)
{
  word_list command = {0};
  APPEND(command, "ninja");
  if (options->jobs)
    ADD_WORDS(&command, "-j", options->jobs);
  if (options->is_verbose)
    APPEND(command, "-v");
  /* All files get their turn, as in CS+. */
  ADD_WORDS(&command, "-k", "0");
  return run_command(&(struct toolchain){0}, command, NULL);
}

static void print_results(const struct plan *plan)
{
  const char *size = join_path(runtime_folder(), "../../../bin/ccrh-size");
  for (EACH(link, plan->links)) {
    word_list command = {0};
    ADD_WORDS(&command, size, link->product);
    word_list lines = link->is_library || !has_extension(link->product, "abs|elf")
                          ? (word_list){0}
                          : lines_printed_by(command);
    char *numbers = lines.count ? strchr(lines.items[lines.count - 1], ' ') : NULL;
    printf("%s", join_path(plan->out, link->product));
    if (numbers) {
      unsigned long rom = strtoul(numbers, &numbers, 10);
      printf(": %lu bytes of ROM, %lu of RAM", rom, strtoul(numbers, NULL, 10));
    }
    putchar('\n');
  }
}

int main(int argc, char **argv)
{
  open_console("ccrh-build", stderr);
  setlocale(LC_CTYPE, "C.UTF-8");
  struct build_options options = parse_build_options(argc, argv);
  stop_after_errors();
  if (options.help || options.version) {
    fputs(options.help ? BUILD_HELP : "ccrh-build " CCRH_VERSION "\n", stdout);
    return 0;
  }
  const char *file = join_path(real_path(folder_part(options.project)), last_part(options.project));
  project_list projects = read_projects(&options.reading, file, load_project_file);
  stop_after_errors();
  const struct project *main_project = projects.items[0];
  const char *out = real_path(
      options.out ? options.out
                  : format_text("%s/%s-gcc", main_project->folder, last_part(main_project->mode)));
  refuse_foreign_folder(out, &projects);
  const char *commands = find_commands(&options);

  /* A command may make sources, so it runs before they are looked for. */
  if (options.runs_commands && !options.only_writes) {
    make_folder(out);
    run_user_commands(&options.reading, &projects, out, true);
  } else {
    list_user_commands(&projects);
  }
  struct plan plan = plan_build(&projects, &options.reading.drives, out);
  stop_after_errors();
  make_folder(out);
  if (chdir(out) != 0)
    report_fatal("cannot enter %s: %s", out, strerror(errno));
  write_subcommand_files(&plan);
  write_ninja_file(&plan, commands);
  write_compile_commands(&plan, commands);
  if (options.only_writes)
    return 0;
  if (!run_ninja(&options))
    return EXIT_FAILURE;
  if (options.runs_commands)
    run_user_commands(&options.reading, &projects, out, false);
  print_results(&plan);
  return 0;
}
