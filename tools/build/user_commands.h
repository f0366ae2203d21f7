/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands that a project runs before and after its build. They were written for Windows, and
   may do anything, so they run only on request. */
#ifndef CCRH_BUILD_USER_COMMANDS_H
#define CCRH_BUILD_USER_COMMANDS_H

#include "build/project.h"

void list_user_commands(const project_list *projects);

/* Each by the shell, in its project's folder. OUT is the output folder. Failure is fatal. */
void run_user_commands(const struct reading *reading, const project_list *projects, const char *out,
                       bool before);

#endif
