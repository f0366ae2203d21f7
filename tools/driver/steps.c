/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "driver/steps.h"

#include "base/report.h"
#include "driver/flags.h"
#include "host/command.h"
#include "host/console.h"
#include "host/files.h"
#include "host/output_files.h"
#include "host/temporary_files.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LOG = 1 << 28 };

struct build {
  const struct plan *plan;
  const struct driver_options *options;
  word_list gcc_command, assembler_flags;
  input_file_list inputs; /* no output may replace one */
  const char *log;        /* under -Xerror_file, the messages of a step pass through it */
};

static bool run_step(const struct build *build, word_list command)
{
  struct toolchain toolchain = {.verbose = is_given(build->options, "--verbose")};
  bool has_succeeded = run_command(&toolchain, command, build->log);
  struct ccrh_span messages;
  if (!build->log)
    return has_succeeded;
  if (!read_whole_file(build->log, LONGEST_LOG, &messages))
    report_fatal("cannot read the messages of %s: %s", command.items[0], strerror(errno));
  pass_on_messages(messages);
  return has_succeeded;
}

static void add_dependency_flags(word_list *command, const struct build *build,
                                 const struct job *job)
{
  const struct driver_options *options = build->options;
  if (build->plan->goal == DEPENDENCIES)
    APPEND(*command, is_given(options, "-M") ? "-M" : "-MM");
  else
    APPEND(*command, is_given(options, "-MD") ? "-MD" : "-MMD");
  ADD_WORDS(command, "-MF", job->outputs[DEPENDENCIES]);
  word_list targets = option_values(options, "-MT");
  for (EACH(target, targets))
    ADD_WORDS(command, "-MT", *target);
  if (!targets.count)
    ADD_WORDS(command, "-MQ", job->target);
  if (is_given(options, "-MP"))
    APPEND(*command, "-MP");
}

static bool run_gcc(const struct build *build, const struct job *job, enum product product)
{
  word_list command = {0};
  add_list(&command, &build->gcc_command);
  /* The run for the goal has given the warnings. */
  if (product != build->plan->goal)
    APPEND(command, "-w");
  else if (job->outputs[DEPENDENCIES])
    add_dependency_flags(&command, build, job);
  if (product == PREPROCESSED && !has_value(build->options, "-Xpreprocess", "line"))
    APPEND(command, "-P");
  if (product == PREPROCESSED && has_value(build->options, "-Xpreprocess", "comment"))
    APPEND(command, "-C");
  static const char *const stages[] = {[PREPROCESSED] = "-E", [ASSEMBLY] = "-S", [OBJECT] = "-c"};
  if (product != DEPENDENCIES)
    ADD_WORDS(&command, stages[product], "-o", job->outputs[product]);
  /* To GCC, a name that ends in .C is C++. */
  ADD_WORDS(&command, "-xc", job->input);
  return run_step(build, command);
}

static bool compile(const struct build *build, const struct job *job)
{
  unsigned errors = ccrh_error_count();
  for (enum product product = 0; product < PRODUCTS; product++)
    if (job->outputs[product])
      claim_output(job->outputs[product], &build->inputs);
  bool is_made = ccrh_error_count() == errors && run_gcc(build, job, build->plan->goal);
  for (enum product product = PREPROCESSED; is_made && product < build->plan->goal; product++)
    is_made = !job->outputs[product] || run_gcc(build, job, product);
  if (is_made)
    keep_outputs();
  else
    drop_outputs();
  return is_made;
}

/* asrh looks after its own outputs. */
static bool assemble(const struct build *build, const struct job *job)
{
  word_list command = {0}, targets = option_values(build->options, "-MT");
  ADD_WORDS(&command, find_kit()->asrh, job->input, format_text("-o%s", job->target));
  if (job->outputs[DEPENDENCIES]) {
    ADD_WORDS(&command, job->outputs[OBJECT] ? "-MMD" : "-MM",
              format_text("-MF=%s", job->outputs[DEPENDENCIES]));
    for (EACH(target, targets))
      APPEND(command, format_text("-MT=%s", *target));
    if (is_given(build->options, "-MP"))
      APPEND(command, "-MP");
  }
  add_list(&command, &build->assembler_flags);
  return run_step(build, command);
}

static bool link_image(const struct build *build)
{
  word_list command = {0}, own = option_values(build->options, "-Xlk_option");
  APPEND(command, find_kit()->rlink);
  for (EACH(job, build->plan->jobs))
    if (job->kind == LIBRARY_INPUT)
      APPEND(command, format_text("-library=%s", job->input));
    else
      APPEND(command, job->kind == OBJECT_INPUT ? job->input : job->outputs[OBJECT]);
  if (build->plan->image)
    APPEND(command, format_text("-output=%s", build->plan->image));
  if (is_given(build->options, "--verbose"))
    APPEND(command, "--verbose");
  add_list(&command, &own);
  return run_step(build, command);
}

bool carry_out(const struct plan *plan, const struct driver_options *options,
               const struct search_paths *paths)
{
  struct build build = {.plan = plan,
                        .options = options,
                        .gcc_command = gcc_command(options, paths, find_kit()),
                        .assembler_flags = assembler_flags(options, paths),
                        .log = is_given(options, "-Xerror_file") ? temporary_file("log") : NULL};
  for (EACH(job, plan->jobs))
    APPEND(build.inputs, (struct input_file){.path = job->input});
  for (EACH(path, paths->preincludes))
    APPEND(build.inputs, (struct input_file){.path = *path});
  /* A source that fails must not leave the image of an earlier run. */
  if (plan->image && !remove_old_output(plan->image, &build.inputs))
    return false;

  bool is_made = true;
  for (EACH(job, plan->jobs))
    if (job->kind == C_SOURCE)
      is_made &= compile(&build, job);
    else if (job->kind == ASSEMBLY_SOURCE)
      is_made &= assemble(&build, job);
  return is_made && (!plan->links || link_image(&build));
}
