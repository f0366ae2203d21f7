/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/build_options.h"

#include "base/report.h"
#include "base/windows_path.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

const char BUILD_HELP[] =
    "Usage: ccrh-build [OPTIONS] PROJECT\n"
    "Builds a CS+ project for CC-RH with GCC, from its .mtpj, .mtsp or .rcpe file.\n"
    "\n"
    "  --mode NAME           the build mode (the one that CS+ last used)\n"
    "  --out DIR             where everything is written (MODE-gcc, beside the project file)\n"
    "  --drive LETTER=DIR    the folder for a drive letter (/mnt/c for C, and so on)\n"
    "  --run-commands        run the project's own commands before and after the build\n"
    "  --jobs N, -j N        run N steps at once (by the number of processors)\n"
    "  --write-only          write the build files, and do not build\n"
    "  --ccrh DIR            the folder of ccrh and rlink (the one installed with this program)\n"
    "  --verbose             print each command that is run\n"
    "  --help, --version\n";

static void take_drive(struct drives *drives, const char *value)
{
  int drive = ccrh_drive_number(*value);
  char *folder = drive >= 0 && value[1] == '=' ? realpath(value + 2, NULL) : NULL;
  if (folder)
    drives->folders[drive] = copy_text(folder);
  else
    report_error("--drive: '%s' is not a letter, '=', and a folder that exists", value);
  free(folder);
}

struct build_options parse_build_options(int argc, char **argv)
{
  static const struct option names[] = {{"mode", required_argument, NULL, 'm'},
                                        {"out", required_argument, NULL, 'o'},
                                        {"drive", required_argument, NULL, 'd'},
                                        {"jobs", required_argument, NULL, 'j'},
                                        {"ccrh", required_argument, NULL, 'c'},
                                        {"run-commands", no_argument, NULL, 'r'},
                                        {"write-only", no_argument, NULL, 'w'},
                                        {"verbose", no_argument, NULL, 'v'},
                                        {"help", no_argument, NULL, 'h'},
                                        {"version", no_argument, NULL, 'V'},
                                        {0}};
  struct build_options options = {0};
  for (int letter; (letter = getopt_long(argc, argv, ":j:", names, NULL)) != -1;) {
    if (letter == '?' || letter == ':')
      report_error(letter == '?' ? "unknown option '%s'; --help lists them" : "%s needs a value",
                   argv[optind - 1]);
    else if (letter == 'd')
      take_drive(&options.reading.drives, optarg);
    else if (strchr("mojc", letter))
      *(letter == 'm'   ? &options.reading.mode
        : letter == 'o' ? &options.out
        : letter == 'j' ? &options.jobs
                        : &options.commands) = optarg;
    options.runs_commands |= letter == 'r';
    options.only_writes |= letter == 'w';
    options.is_verbose |= letter == 'v';
    options.help |= letter == 'h';
    options.version |= letter == 'V';
  }
  if (options.jobs && (!*options.jobs || options.jobs[strspn(options.jobs, "0123456789")]))
    report_error("--jobs: '%s' is not a number", options.jobs);
  if (optind + 1 == argc)
    options.project = argv[optind];
  else if (!options.help && !options.version)
    report_error("name one project file; --help lists the options");
  return options;
}
