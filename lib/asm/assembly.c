/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/assembly.h"

#include "base/vector.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct reader {
  struct ccrh_assembly *assembly;
  struct ccrh_listing *listing;
  struct ccrh_problem *problem;
  struct ccrh_span odd_data; /* the directive that left the address odd, if it is */
};

static struct ccrh_span without_comment(struct ccrh_span line)
{
  char quote = 0;
  for (size_t i = 0; i < line.length; i++) {
    char c = line.start[i];
    if (quote && c == '\\')
      i++;
    else if (quote ? c == quote : c == '"' || c == '\'')
      quote = quote ? 0 : c;
    else if (!quote && c == ';')
      line.length = i;
  }
  return line;
}

static bool add_label(struct reader *reader, struct ccrh_label label)
{
  struct ccrh_assembly *assembly = reader->assembly;
  if (!ccrh_check_symbol(label.name, reader->problem))
    return false;
  assembly->labels = make_room(assembly->labels, assembly->label_count, 1, sizeof label);
  assembly->labels[assembly->label_count++] = label;
  return true;
}

static bool declare_labels(struct reader *reader, struct ccrh_span rest, bool is_public)
{
  do {
    struct ccrh_span name = ccrh_scan_name(&rest);
    if (!name.length)
      return ccrh_expected(rest, "a label", reader->problem);
    if (!add_label(reader, (struct ccrh_label){.name = name, .is_public = is_public}))
      return false;
    if (is_public) {
      ccrh_list(reader->listing, "\t.global ");
      ccrh_list_symbol(reader->listing, name);
      ccrh_list(reader->listing, "\n");
    }
  } while (ccrh_accept(&rest, ","));
  return ccrh_expect_end(rest, reader->problem);
}

static bool has_room(struct reader *reader, struct ccrh_span statement)
{
  return reader->listing->line_count <= CCRH_LISTING_LIMIT ||
         ccrh_complain(reader->problem,
                       "at %qs the function passes the limit of 65536 instructions and data items",
                       statement, NULL, NULL);
}

/* An item to a line, because GCC estimates the size of assembly from its lines. */
static bool list_item(struct reader *reader, struct ccrh_span directive, unsigned bytes,
                      const struct ccrh_value *value)
{
  ccrh_list(reader->listing, bytes == 1 ? "\t.byte " : bytes == 2 ? "\t.hword " : "\t.long ");
  ccrh_list_value(reader->listing, value, NULL);
  ccrh_list(reader->listing, "\n");
  if (bytes == 1)
    reader->odd_data = reader->odd_data.length ? (struct ccrh_span){0} : directive;
  return has_room(reader, directive);
}

static bool translate_string(struct reader *reader, struct ccrh_span directive,
                             struct ccrh_span *rest)
{
  while (rest->length && *rest->start != '"') {
    struct ccrh_value value = {0};
    if (!ccrh_scan_character(rest, &value.number, reader->problem) ||
        !list_item(reader, directive, 1, &value))
      return false;
  }
  return ccrh_expect(rest, "\"", reader->problem);
}

static bool scan_datum(struct reader *reader, struct ccrh_span *rest, unsigned bytes,
                       bool may_be_address, struct ccrh_value *value)
{
  struct ccrh_operand operand;
  if (!ccrh_scan_operand(rest, &operand, reader->problem))
    return false;
  *value = operand.value;
  int64_t number = (int32_t)value->number, limit = INT64_C(1) << (8 * bytes);
  if (operand.kind == CCRH_VALUE &&
      (value->symbol.length ? may_be_address && value->is_absolute && value->half == CCRH_WHOLE
                            : number >= -limit / 2 && number < limit))
    return true;
  return ccrh_complain(reader->problem, "%qs does not fit; write a constant of this size%s",
                       operand.text, may_be_address ? ", or #SYMBOL" : "", NULL);
}

static bool translate_data(struct reader *reader, struct ccrh_span directive, struct ccrh_span rest,
                           unsigned bytes)
{
  do {
    struct ccrh_value value;
    if (bytes == 1 && ccrh_accept(&rest, "\"")
            ? !translate_string(reader, directive, &rest)
            : !scan_datum(reader, &rest, bytes, bytes == 4, &value) ||
                  !list_item(reader, directive, bytes, &value))
      return false;
  } while (ccrh_accept(&rest, ","));
  return ccrh_expect_end(rest, reader->problem);
}

static bool translate_space(struct reader *reader, struct ccrh_span directive,
                            struct ccrh_span rest)
{
  struct ccrh_value size, zero = {0};
  if (!scan_datum(reader, &rest, 4, false, &size))
    return false;
  for (uint32_t i = 0; i < size.number; i++)
    if (!list_item(reader, directive, 1, &zero))
      return false;
  return ccrh_expect_end(rest, reader->problem);
}

static bool translate_directive(struct reader *reader, struct ccrh_span name, struct ccrh_span rest)
{
  enum { DB, DB2, DHW, DB4, DW, DS, LOCAL, PUBLIC };
  int directive = ccrh_find_choice(name, ".db|.db2|.dhw|.db4|.dw|.ds|.local|.public");
  if (directive < 0)
    return ccrh_complain(reader->problem,
                         "the directive %qs is not supported in %<inline_asm%>; there are %s", name,
                         ".local, .public, .db, .db2, .dhw, .db4, .dw and .ds", NULL);
  if (directive >= LOCAL)
    return declare_labels(reader, rest, directive == PUBLIC);
  /* Data may be an instruction in disguise. */
  reader->assembly->leaves = true;
  if (directive == DS)
    return translate_space(reader, name, rest);
  return translate_data(reader, name, rest, directive == DB ? 1 : directive <= DHW ? 2 : 4);
}

static bool translate_control(struct reader *reader, struct ccrh_span rest)
{
  enum { MACRO, NOMACRO };
  struct ccrh_span name = ccrh_scan_name(&rest);
  int control = ccrh_find_choice(name, "macro|nomacro|warning|nowarning");
  if (control < 0)
    return ccrh_complain(reader->problem, "the control %<$%s%> is not allowed in %<inline_asm%>",
                         name, NULL, NULL);
  if (control <= NOMACRO)
    reader->assembly->translation.expands = control == MACRO;
  return ccrh_expect_end(rest, reader->problem);
}

static bool is_even(struct reader *reader)
{
  return !reader->odd_data.length ||
         ccrh_complain(reader->problem,
                       "%qs leaves the code after it at an odd address; add a byte",
                       reader->odd_data, NULL, NULL);
}

static bool translate_line(struct reader *reader, struct ccrh_span rest)
{
  struct ccrh_span name;
  for (;;) {
    if (ccrh_at_end(&rest))
      return true;
    if (ccrh_accept(&rest, "$"))
      return translate_control(reader, rest);
    name = ccrh_scan_name(&rest);
    if (!name.length)
      return ccrh_expected(rest, "an instruction", reader->problem);
    if (!ccrh_accept(&rest, ":"))
      break;
    if (!add_label(reader, (struct ccrh_label){.name = name, .is_defined = true}))
      return false;
    ccrh_list_symbol(reader->listing, name);
    ccrh_list(reader->listing, ":\n");
  }

  /* .macro and .set follow the name that they define. */
  struct ccrh_span after = rest, second = ccrh_scan_name(&after);
  if (ccrh_find_choice(second, ".macro|.set|.equ") >= 0)
    return translate_directive(reader, second, after);
  if (*name.start == '.')
    return translate_directive(reader, name, rest);
  if (ccrh_find_choice(name, "jarl|jarl22|jarl32|jr|jr22|jr32|jmp|jmp32|dispose|callt|syscall|trap|"
                             "fetrap|eiret|feret|ctret|dbret") >= 0)
    reader->assembly->leaves = true;
  return is_even(reader) &&
         ccrh_translate_instruction(&reader->assembly->translation, name, rest, reader->problem) &&
         has_room(reader, name);
}

static int compare_names(const void *first, const void *second)
{
  struct ccrh_span a = ((const struct ccrh_label *)first)->name;
  struct ccrh_span b = ((const struct ccrh_label *)second)->name;
  return a.length != b.length ? (a.length > b.length) - (a.length < b.length)
                              : memcmp(a.start, b.start, a.length);
}

static int compare_labels(const void *first, const void *second)
{
  const struct ccrh_label *a = first, *b = second;
  int order = compare_names(a, b);
  return order ? order : (a->name.start > b->name.start) - (a->name.start < b->name.start);
}

static bool merge_labels(struct ccrh_assembly *assembly, struct ccrh_problem *problem)
{
  struct ccrh_label *labels = assembly->labels;
  size_t count = 0;
  if (!labels)
    return true;
  qsort(labels, assembly->label_count, sizeof *labels, compare_labels);
  for (size_t i = 0; i < assembly->label_count; i++) {
    if (!count || compare_names(&labels[count - 1], &labels[i]) != 0) {
      labels[count++] = labels[i];
      continue;
    }
    if (labels[count - 1].is_defined && labels[i].is_defined)
      return ccrh_complain(problem, "label %qs is defined twice", labels[i].name, NULL, NULL);
    labels[count - 1].is_defined |= labels[i].is_defined;
    labels[count - 1].is_public |= labels[i].is_public;
  }
  assembly->label_count = count;
  for (size_t i = 0; i < count; i++)
    if (!labels[i].is_defined)
      return ccrh_complain(problem, "%qs is declared, but is no label of this function",
                           labels[i].name, NULL, NULL);
  return true;
}

bool ccrh_translate_assembly(const char *source, bool gcc_abi, struct ccrh_assembly *assembly,
                             struct ccrh_problem *problem)
{
  *assembly = (struct ccrh_assembly){.translation.gcc_abi = gcc_abi};
  struct reader reader = {assembly, &assembly->translation.listing, problem, {0}};
  for (struct ccrh_span rest = ccrh_span_of(source); rest.start;)
    if (!translate_line(&reader, without_comment(ccrh_span_cut(&rest, '\n'))))
      return false;
  return is_even(&reader) && merge_labels(assembly, problem);
}

const struct ccrh_label *ccrh_find_label(const struct ccrh_assembly *assembly,
                                         struct ccrh_span name)
{
  struct ccrh_label key = {.name = name};
  return assembly->labels
             ? bsearch(&key, assembly->labels, assembly->label_count, sizeof key, compare_names)
             : NULL;
}
