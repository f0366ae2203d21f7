/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of ccrh-build. */
#ifndef CCRH_BUILD_BUILD_OPTIONS_H
#define CCRH_BUILD_BUILD_OPTIONS_H

#include "build/project.h"

struct build_options {
  const char *project, *out, *commands, *jobs;
  struct reading reading;
  bool runs_commands, only_writes, is_verbose, help, version;
};

extern const char BUILD_HELP[];

struct build_options parse_build_options(int argc, char **argv);

#endif
