/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preprocessor reads a pragma before the parser has dealt with the text above it: in C by one
   token, in C++ by the whole file. So there is no "current" state. Every state is kept, with the
   location of its pragma, and a declaration or a string looks up the one at its own location. */
#include "sections/pragma-states.h"

#include "support/token-order.h"
#include "preprocess/pragma-reader.h"

struct parsed_pragma {
  const char *text;
  ccrh_directive directive;
};

static vec<pragma_state> states;
/* By their text, because a memory map repeats a few pragmas thousands of times. */
static hash_map<nofree_string_hash, parsed_pragma> *parsed_pragmas;

pragma_state *state_number(unsigned number)
{
  return &states[number];
}

unsigned latest_state()
{
  return states.length() - 1;
}

/* The last state from LOW to HIGH whose pragma's position, against WHERE, is below LIMIT. */
static unsigned last_state_before(location_t where, int limit, unsigned low, unsigned high)
{
  /* The parser nearly always asks about the latest state, so the search starts there. */
  for (unsigned step = 1; low < high;) {
    unsigned probe = high - MIN(step - 1, (high - low) / 2);
    if (compare_positions(states[probe].location, where) < limit)
      low = probe;
    else
      high = probe - 1;
    step = MIN(step * 2, states.length());
  }
  return low;
}

state_range states_at(location_t where, unsigned earliest)
{
  unsigned first = last_state_before(where, 0, earliest, latest_state());
  if (first == latest_state() || compare_positions(states[first + 1].location, where) > 0)
    return {first, first};
  return {first, last_state_before(where, 1, first, latest_state())};
}

static pragma_state *next_state(const char *name, const char *text, location_t location)
{
  pragma_state state = states.last();
  state.pragma_name = name;
  state.pragma_text = text;
  state.location = location;
  state.covers_declaration = state.covers_definition = false;
  return states.safe_push(state);
}

/* No text after an error. A pragma that earns a warning is parsed, and warned of, every time. */
static parsed_pragma parse_section(const pragma_line *pragma)
{
  if (const parsed_pragma *known = parsed_pragmas->get(pragma->text))
    return *known;
  ccrh_directive directive;
  ccrh_problem problem;
  if (!ccrh_parse_section_pragma(pragma->text, &ccrh_opts, &directive, &problem)) {
    pragma_error(pragma, &problem);
    return parsed_pragma();
  }
  parsed_pragma parsed = {xstrdup(pragma->text), directive};
  for (ccrh_setting &setting : parsed.directive.settings)
    if (setting.user.length)
      setting.user.start = parsed.text + (setting.user.start - pragma->text);
  if (problem.format)
    pragma_warning(pragma, &problem);
  else
    parsed_pragmas->put(parsed.text, parsed);
  return parsed;
}

static void handle_section(const pragma_line *pragma)
{
  parsed_pragma parsed = parse_section(pragma);
  if (!parsed.text)
    return;
  pragma_state *state = next_state("section", parsed.text, pragma->location);
  for (unsigned kind = 0; kind < CCRH_KINDS; kind++)
    if (parsed.directive.changes[kind]) {
      state->settings[kind] = parsed.directive.settings[kind];
      state->setting_origins[kind] = latest_state();
    }
}

static void handle_pmodule(const pragma_line *pragma)
{
  unsigned core;
  ccrh_problem problem;
  if (!ccrh_opts.multi_level) {
    warning_at(pragma->location, OPT_Wpragmas, "%<#pragma pmodule%> is ignored without %qs",
               "-fplugin-arg-ccrh-Xmulti_level=1");
  } else if (!ccrh_parse_pmodule_pragma(pragma->text, &core, &problem)) {
    pragma_error(pragma, &problem);
  } else if (core != states.last().core) {
    pragma_state *state = next_state("pmodule", xstrdup(pragma->text), pragma->location);
    state->core = core;
    state->core_origin = latest_state();
  }
}

/* Checked at the end, because only then has the parser caught up with every pragma. */
void check_changes_of_core()
{
  const pragma_state *earlier = NULL;
  bool has_declared = false,
       has_defined = false; /* since the last change from one pmN to another */
  for (unsigned i = 1; i < states.length(); i++) {
    const pragma_state *state = &states[i];
    if (state->core_origin != i || !ccrh_is_one_core(state->core))
      continue;
    if (earlier && earlier->core != state->core) {
      if (!has_declared || has_defined) {
        auto_diagnostic_group group;
        error_at(state->location,
                 "%<#pragma pmodule %s%> conflicts with %qs; a file defines the objects of one "
                 "core, so move these to a file of their own",
                 state->pragma_text, earlier->pragma_text);
        inform(earlier->location, "the earlier %<#pragma pmodule%> is here");
      }
      has_declared = has_defined = false;
    }
    earlier = state;
    has_declared |= state->covers_declaration;
    has_defined |= state->covers_definition;
  }
}

void watch_section_pragmas()
{
  parsed_pragmas = new hash_map<nofree_string_hash, parsed_pragma>;
  states.safe_push(pragma_state());
  handle_pragma("section", handle_section);
  handle_pragma("pmodule", handle_pmodule);
}
