/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The settings of one tool in one build mode of a .mtpj file, and the options that they stand for.
   A setting is KEY-MODE, beside KEY-DefaultValue. A file's own have the prefix SourceItemN-. */
#ifndef CCRH_BUILD_SETTINGS_H
#define CCRH_BUILD_SETTINGS_H

#include "base/table.h"
#include "build/project.h"
#include "build/xml.h"

struct setting {
  const char *key;
  const struct element *chosen, *standard; /* either may be null */
};

struct settings {
  struct table by_key;
  VECTOR(struct setting *) list;
  const struct settings *fallback; /* the project's, behind a file's own */
};

/* The project that they are read for. */
struct setting_context {
  const struct reading *reading;
  struct project *project;
};

/* NAME is the element's name without the prefix. Those of other modes are left out. */
void add_setting(struct settings *settings, const char *name, const struct element *element,
                 size_t mode);

/* With placeholders as they are. Empty where there is no such setting. */
const char *setting_text(const struct settings *settings, const char *key);
bool is_setting_on(const struct settings *settings, const char *key);

/* The lines that are not blank, with placeholders expanded. */
word_list setting_lines(const struct setting_context *context, const struct settings *settings,
                        const char *key);

/* An error at the setting's line, which says that its value is not understood. */
void refuse_setting(const struct setting_context *context, const struct settings *settings,
                    const char *key);

/* A row of a table: the keys, with | between them, and one of these meanings.

     "-X"          -X when it is True
     "A=-X|B="     -X when it is A, and nothing when it is B
     "-X*"         -X joined to each of its lines
     "*"           the options that are typed in it
     "-X=@KEY"     when it is True, -X= joined to the setting KEY
     "<", ">"      commands to run before, and after
     ""            nothing: it cannot change the image, or other code reads it

   False, None and an empty value never give an option. */
struct setting_rule {
  const char *keys, *meaning;
};

/* Appends the options of SETTINGS by the RULES, which end in a null row and name their keys without
   PREFIX. A setting that has no rule is an error, unless it is off or has CS+'s default. The
   options for rlink keep their quotes. */
void apply_settings(const struct setting_context *context, const struct settings *settings,
                    const char *prefix, const struct setting_rule *rules, bool is_for_rlink,
                    word_list *options);

#endif
