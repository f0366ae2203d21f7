/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/reader.h"

#include "base/c_string.h"
#include "base/report.h"
#include "build/mtpj.h"
#include "build/paths.h"
#include "build/rcpe.h"
#include "host/files.h"

#include <errno.h>
#include <string.h>

struct ccrh_span load_project_file(const char *path)
{
  struct ccrh_span contents;
  if (read_whole_file(path, (size_t)LARGEST_PROJECT_MIB << 20, &contents))
    return contents;
  if (errno == EFBIG)
    report_error("%s is larger than the limit of %d MiB", path, LARGEST_PROJECT_MIB);
  else
    report_error("cannot read %s: %s", path, strerror(errno));
  return (struct ccrh_span){0};
}

static const struct element *load_root(const char *file, project_loader *load)
{
  report_location = (struct ccrh_location){0};
  struct ccrh_span contents = load(file);
  const struct element *root = contents.start ? parse_xml(file, contents) : NULL;
  report_location = (struct ccrh_location){.file = file};
  return root;
}

static struct project *read_mtpj(const struct reading *reading, const char *file,
                                 const struct element *root, struct mtpj_file *parts)
{
  struct project *project = new_project(file);
  if (!same_text(root->name, "CubeSuiteProject")) {
    report_error("this is not a project file of CS+: its outer element is %s", root->name);
    return NULL;
  }
  if (!open_mtpj(reading, root, project, parts))
    return NULL;
  report_location = (struct ccrh_location){0};
  translate_mtpj(reading, parts, project);
  return project;
}

/* CS+ has no sub-projects within sub-projects. */
static void read_sub_projects_of(struct reading *reading, const struct mtpj_file *parts,
                                 project_loader *load, project_list *projects)
{
  struct project *main_project = projects->items[0];
  reading->main = main_project;
  reading->mode = main_project->mode;
  if (parts->sub_projects.count >= MOST_PROJECTS) {
    report_error("%s has more sub-projects than the limit of %d", main_project->file,
                 MOST_PROJECTS - 1);
    return;
  }
  for (EACH(sub, parts->sub_projects)) {
    const char *file = locate_path(&reading->drives, main_project->folder, sub->path);
    const struct element *root = load_root(file, load);
    struct project *project = root ? read_mtpj(reading, file, root, &(struct mtpj_file){0}) : NULL;
    if (project)
      APPEND(*projects, project);
    if (project && sub->is_application)
      APPEND(main_project->applications, project);
  }
}

project_list read_projects(struct reading *reading, const char *file, project_loader *load)
{
  project_list projects = {0};
  struct mtpj_file parts;
  const struct element *root = load_root(file, load);
  struct project *project = NULL;
  if (root && same_text(root->name, "MicomToolCommonProjectFile"))
    read_rcpe(reading, file, root, &projects);
  else if (root)
    project = read_mtpj(reading, file, root, &parts);
  if (project) {
    APPEND(projects, project);
    read_sub_projects_of(reading, &parts, load, &projects);
  }
  report_location = (struct ccrh_location){0};
  return projects;
}
