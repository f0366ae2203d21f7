/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/mtpj_file.h"

#include "base/c_string.h"
#include "base/report.h"

#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define TREE_CLASS "68f4a651-b9cd-473b-a595-b00447132ffa"
#define DEVICE_CLASS "096f2041-c115-4158-959e-885938314c77"
#define SUB_PROJECT_CLASS "9033e9fb-2b12-4437-a25e-27b28d42582b"
#define BOOT_LOADER_CLASS "aba64c3f-25ac-46bf-a96e-980170531a33"
#define CCRH_CLASS "eb3b4b69-af1a-4dc1-b2bc-4b81a50fb2a4"
#define FILE_PREFIX "SourceItem"

static const char *const tool_guids[CS_TOOLS] = {
    "989d6783-59a0-4525-8ee4-a067fda90fe2", "24e7db6c-6f3c-483e-b3af-c4be92050d3b",
    "55f70bbd-5f8f-404f-854e-5da727c86621", "82d7e767-9e1b-43e5-a62d-4a892fa42000",
    "cd7ca0dd-4e03-43a0-b849-b72bd0bf0bd1", "625fdef6-79e0-476f-ae26-6cde275afb59"};

static const char *guid_of(const struct element *element)
{
  return lower_case(attribute_text(element, "Guid"));
}

/* An empty element if there is none. */
static const struct element *with_guid(const struct element *parent, const char *guid)
{
  static const struct element none = {"", "", 0, {0}, {0}};
  for (EACH(child, parent->children))
    if (strcasecmp(attribute_text(child, "Guid"), guid) == 0)
      return child;
  return &none;
}

/* CS+ keeps the name of a mode as base64 of UTF-16. */
static const char *decode_mode(const char *text)
{
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  char *wide = allocate(strlen(text) + 1), *name = allocate(2 * strlen(text) + 1), *end = name;
  size_t size = 0, room = 2 * strlen(text);
  for (unsigned bits = 0, count = 0; *text && strchr(DIGITS, *text); text++) {
    bits = bits << 6 | (unsigned)(strchr(DIGITS, *text) - DIGITS);
    if ((count += 6) >= CHAR_BIT)
      wide[size++] = (char)(bits >> (count -= CHAR_BIT));
  }
  iconv_t converter = iconv_open("UTF-8", "UTF-16LE");
  iconv(converter, &wide, &size, &end, &room);
  iconv_close(converter);
  return name;
}

/* A sub-project that lacks the main project's mode has its own last one, as in CS+. */
static bool choose_mode(const struct reading *reading, const struct element *own,
                        struct project *project, size_t *mode)
{
  word_list modes = {0};
  for (const char *text; *(text = child_text(own, format_text("BuildMode%zu", modes.count))) &&
                         modes.count < MOST_PROJECTS;)
    APPEND(modes, decode_mode(text));
  const char *last = child_text(own, "CurrentBuildMode");
  const char *const wanted[] = {reading->mode ? reading->mode : last, reading->main ? last : NULL};
  for (size_t i = 0; i < CCRH_COUNT(wanted) && wanted[i]; i++)
    for (*mode = 0; *mode < modes.count; ++*mode)
      if (strcasecmp(modes.items[*mode], wanted[i]) == 0) {
        project->mode = modes.items[*mode];
        return true;
      }
  return report_error("there is no build mode '%s'; the project has: %s", wanted[0],
                      join_words(&modes));
}

static int by_link_order(const void *a, const void *b)
{
  const struct tree_file *first = *(struct tree_file *const *)a,
                         *second = *(struct tree_file *const *)b;
  for (size_t i = 0; i < CCRH_COUNT(first->order); i++)
    if (first->order[i] != second->order[i])
      return first->order[i] < second->order[i] ? -1 : 1;
  return (first > second) - (first < second);
}

/* Returns the files by their GUIDs. */
static struct table read_tree(const struct element *tree, const struct element *compiler,
                              size_t mode, struct mtpj_file *file)
{
  struct table by_guid = {0};
  struct tree_file *next = allocate(tree->children.count * sizeof *next);
  for (EACH(item, tree->children)) {
    if (strtoul(child_text(item, "DependentProjectsGuidsSourceProjectsCount"), NULL, 10))
      report_note("the order that the project sets for its sub-projects is passed over; it follows "
                  "from the files that they use");
    if (!same_text(child_text(item, "Type"), "File"))
      continue;
    *next = (struct tree_file){
        .path = child_text(item, "RelativePath"), .line = item->line, .order = {ULLONG_MAX}};
    table_put(&by_guid, guid_of(item), next);
    APPEND(file->files, next++);
  }
  for (EACH(instance, compiler->children)) {
    struct tree_file *found = table_get(&by_guid, guid_of(instance));
    const char *const keys[] = {format_text("LinkOrder-%zu", mode), "ItemAddTime",
                                "ItemAddTimeCount"};
    for (size_t i = 0; found && i < CCRH_COUNT(keys); i++)
      if (*child_text(instance, keys[i]))
        found->order[i] = strtoull(child_text(instance, keys[i]), NULL, 10);
  }
  if (file->files.count)
    qsort(file->files.items, file->files.count, sizeof(void *), by_link_order);
  return by_guid;
}

/* SourceItemGuidN names the file whose settings start with SourceItemN-, in any instance. */
static void read_file_settings(const struct element *compiler, const struct table *by_guid,
                               size_t mode)
{
  struct table by_number = {0};
  for (EACH(key, with_guid(compiler, CCRH_CLASS)->children))
    if (starts_with(key->name, FILE_PREFIX "Guid"))
      table_put(&by_number, key->name + strlen(FILE_PREFIX "Guid"),
                table_get(by_guid, lower_case(key->text)));
  for (EACH(instance, compiler->children))
    for (EACH(key, instance->children)) {
      if (!starts_with(key->name, FILE_PREFIX))
        continue;
      struct ccrh_span rest = ccrh_span_of(key->name + strlen(FILE_PREFIX));
      struct tree_file *file = table_get_span(&by_number, ccrh_span_cut(&rest, '-'));
      if (file && rest.start)
        add_setting(&file->own, rest.start, key, mode);
    }
}

static void read_sub_projects(const struct element *root, struct mtpj_file *file)
{
  struct table applications = {0};
  for (EACH(instance, with_guid(root, BOOT_LOADER_CLASS)->children))
    for (EACH(key, instance->children))
      if (starts_with(key->name, "AllConstituentApplication-"))
        table_put(&applications,
                  lower_case(copy_span((struct ccrh_span){key->text, strcspn(key->text, ",")})),
                  key);
  size_t found = 0;
  for (EACH(instance, with_guid(root, SUB_PROJECT_CLASS)->children)) {
    struct sub_project sub = {guid_of(instance), child_text(instance, "RelativePath"),
                              table_get(&applications, guid_of(instance))};
    if (*sub.path)
      APPEND(file->sub_projects, sub);
    found += *sub.path && sub.is_application;
  }
  if (found < applications.count)
    report_error("an application of this boot loader is not one of its sub-projects, which is not "
                 "supported");
}

bool open_mtpj(const struct reading *reading, const struct element *root, struct project *project,
               struct mtpj_file *file)
{
  const struct element *compiler = with_guid(root, CCRH_CLASS);
  *file = (struct mtpj_file){0};
  for (EACH(instance, with_guid(root, DEVICE_CLASS)->children))
    if (child_named(instance, "DeviceName"))
      file->device = instance;
  if (!compiler->children.count)
    return report_error("this project is not for the compiler CC-RH%s%s",
                        file->device ? "; its device is " : "",
                        child_text(file->device, "DeviceName"));
  size_t mode = 0;
  if (!choose_mode(reading, with_guid(compiler, CCRH_CLASS), project, &mode))
    return false;
  for (enum cs_tool tool = 0; tool < CS_TOOLS; tool++)
    for (EACH(key, with_guid(compiler, tool_guids[tool])->children))
      add_setting(&file->tools[tool], key->name, key, mode);
  struct table by_guid = read_tree(with_guid(root, TREE_CLASS), compiler, mode, file);
  read_file_settings(compiler, &by_guid, mode);
  read_sub_projects(root, file);
  return true;
}
