/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a project file of any kind, with its sub-projects. */
#ifndef CCRH_BUILD_READER_H
#define CCRH_BUILD_READER_H

#include "build/project.h"

/* Returns a file's contents, or none after an error. */
typedef struct ccrh_span project_loader(const char *path);

/* FILE is absolute. The result may be incomplete after an error. */
project_list read_projects(struct reading *reading, const char *file, project_loader *load);

struct ccrh_span load_project_file(const char *path);

#endif
