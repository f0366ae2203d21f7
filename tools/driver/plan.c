/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "driver/plan.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/scanner.h"
#include "base/table.h"
#include "base/wildcard.h"
#include "driver/paths.h"
#include "host/command.h"
#include "host/files.h"

#include <string.h>
#include <unistd.h>

static const struct {
  const char *extension, *place_option;
} products[PRODUCTS] = {[DEPENDENCIES] = {".dep", "-MF"},
                        [PREPROCESSED] = {".i", "-Xprep_path"},
                        [ASSEMBLY] = {".asm", "-Xasm_path"},
                        [OBJECT] = {".obj", "-Xobj_path"}};

static bool find_kind(const char *path, enum input_kind *kind)
{
  static const char *const extensions[] = {[C_SOURCE] = ".c",
                                           [ASSEMBLY_SOURCE] = ".asm|.s|.fsy",
                                           [OBJECT_INPUT] = ".obj|.o|.rel",
                                           [LIBRARY_INPUT] = ".lib|.a"};
  const char *extension = strrchr(last_part(path), '.');
  for (*kind = 0; extension && *kind < CCRH_COUNT(extensions); ++*kind)
    if (ccrh_find_choice(ccrh_span_of(extension), extensions[*kind]) >= 0)
      return true;
  return report_error("%s is no .c, .asm, .s, .fsy, .obj or .lib file; -Xlk_option=FILE gives any "
                      "other to the linker",
                      path);
}

static enum product find_goal(const struct driver_options *options)
{
  if (is_given(options, "-M") || is_given(options, "-MM"))
    return DEPENDENCIES;
  return is_given(options, "-P") ? PREPROCESSED : is_given(options, "-S") ? ASSEMBLY : OBJECT;
}

static bool is_wanted(const struct driver_options *options, const struct plan *plan,
                      const struct job *job, enum product product)
{
  if (job->kind == OBJECT_INPUT || job->kind == LIBRARY_INPUT)
    return false;
  if (job->kind == ASSEMBLY_SOURCE && plan->goal != OBJECT)
    return product == DEPENDENCIES && plan->goal == DEPENDENCIES;
  if (product >= plan->goal)
    return product == plan->goal;
  if (product == DEPENDENCIES)
    return is_given(options, "-MD") || is_given(options, "-MMD");
  return job->kind == C_SOURCE && is_given(options, products[product].place_option);
}

static const char *in_current_folder(const char *input, const char *extension)
{
  return as_operand(format_text("%s%s", stem_part(input), extension));
}

/* NAMED is what -o calls it, or null. */
static const char *name_output(const struct driver_options *options, const char *input,
                               enum product product, const char *named)
{
  const char *option = products[product].place_option, *place = option_value(options, option);
  if (product == DEPENDENCIES && place)
    return output_path(place);
  if (named)
    return output_path(named);
  const char *name = in_current_folder(input, products[product].extension);
  if (!place)
    return name;
  place = input_path(place);
  if (is_folder(place))
    return join_path(place, name);
  if (access(place, F_OK) != 0)
    report_fatal("%s: there is no folder %s", option, place);
  return place;
}

/* CMake asks for the rule of DIR/x.obj with -oDIR/x.obj.d, and names no target. */
static const char *object_of_rule(const char *rule)
{
  if (!rule || !(wildcard_matches("*.obj.d", rule) || wildcard_matches("*.o.d", rule)))
    return NULL;
  return copy_span((struct ccrh_span){rule, strlen(rule) - strlen(".d")});
}

static void add_job(const struct driver_options *options, struct plan *plan, const char *name)
{
  struct job job = {.input = existing_file(name)};
  if (!find_kind(job.input, &job.kind))
    return;
  const char *named = plan->links ? NULL : option_value(options, "-o");
  for (enum product product = 0; product < PRODUCTS; product++)
    if (is_wanted(options, plan, &job, product))
      job.outputs[product] =
          name_output(options, job.input, product, product == plan->goal ? named : NULL);
  if (!plan->links && !job.outputs[plan->goal]) {
    report_warning("%s is not used, since the options stop before the step that reads it", name);
    return;
  }
  /* With -MF, the name of -o is free to be the object's. */
  if (plan->goal == DEPENDENCIES)
    job.target = name_output(options, job.input, OBJECT,
                             is_given(options, "-MF") ? named : object_of_rule(named));
  else
    job.target = job.outputs[plan->goal];
  APPEND(plan->jobs, job);
}

static void refuse_clashes(const struct plan *plan)
{
  struct table makers = {0};
  for (EACH(job, plan->jobs))
    for (enum product product = 0; product < PRODUCTS; product++) {
      const char *output = job->outputs[product];
      const struct job *other = output ? table_get(&makers, output) : NULL;
      if (other == job)
        report_error("%s is named for two outputs", output);
      else if (other)
        report_error("%s and %s would both be written to %s", other->input, job->input, output);
      else if (output)
        table_put(&makers, output, job);
    }
}

static const char *name_image(const struct driver_options *options)
{
  if (is_given(options, "-o"))
    return output_path(option_value(options, "-o"));
  word_list own = option_values(options, "-Xlk_option");
  for (EACH(word, own))
    /* That is as short as rlink's -output gets. */
    if (starts_with(lower_case(*word), "-ou"))
      return NULL;
  return in_current_folder(input_path(options->inputs.items[0]), ".abs");
}

struct plan make_plan(const struct driver_options *options)
{
  struct plan plan = {.goal = find_goal(options)};
  if (!options->inputs.count)
    report_fatal("no input files; 'ccrh -h' lists the options");
  plan.links = plan.goal == OBJECT && !is_given(options, "-c");
  plan.image = plan.links ? name_image(options) : NULL;
  if (is_given(options, "-Xfar_jump"))
    existing_file(option_value(options, "-Xfar_jump"));
  for (EACH(name, options->inputs))
    add_job(options, &plan, *name);
  refuse_clashes(&plan);
  return plan;
}
