/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/source.h"

#include <string.h>

/* The fuzzer lowers the limits, or it would spend its time on reaching them. */
#ifndef LIMIT_DIVISOR
#define LIMIT_DIVISOR 1
#endif

enum {
  MOST_DEPTH = 256,
  MOST_FILE_BYTES = (64 << 20) / LIMIT_DIVISOR,
  MOST_EXPANDED_BYTES = (32 << 20) / LIMIT_DIVISOR,
  MOST_EXPANDED_LINES = 1000000 / LIMIT_DIVISOR
};

/* For a limit that a runaway macro passes, the outermost call says more than the whole chain. */
static bool give_up_at_outermost(struct asm_source *source, const char *format)
{
  struct asm_unit *unit = source->unit;
  struct ccrh_location location = asm_locate(unit, unit->line->text.start);
  const char *name = location.file ? location.file : "";
  for (; location.origin; location = location.origin->location)
    name = location.origin->macro ? location.origin->macro : location.file;
  struct ccrh_problem problem;
  ccrh_complain(&problem, format, ccrh_span_of(name), NULL, NULL);
  if (!unit->has_given_up)
    ccrh_report(CCRH_SEVERITY_ERROR, location, &problem);
  unit->has_errors = unit->has_given_up = true;
  return false;
}

static bool spend(struct asm_source *source, size_t lines, size_t bytes)
{
  source->expanded_lines += lines;
  source->expanded_bytes += bytes;
  return (source->expanded_lines <= MOST_EXPANDED_LINES &&
          source->expanded_bytes <= MOST_EXPANDED_BYTES) ||
         give_up_at_outermost(source, "with %qs, macros and repeats pass the limit of 1000000 "
                                      "lines or 32 MiB");
}

static void start_turn(struct asm_frame *frame)
{
  frame->rest = frame->body.text;
  frame->line_number = frame->body.location.line;
  frame->bindings = (struct table){0};
  if (frame->parameter)
    table_put(&frame->bindings, frame->parameter, &frame->arguments.items[frame->turn]);
}

struct asm_frame *asm_enter_block(struct asm_source *source, enum asm_frame_kind kind,
                                  struct asm_line body, const struct asm_token *at)
{
  struct asm_frame *parent = source->frame, *frame = allocate(sizeof *frame);
  if (parent && parent->depth == MOST_DEPTH) {
    give_up_at_outermost(source, "within %qs, macros, repeats and includes pass the limit of 256 "
                                 "levels; one may use itself without end");
    return NULL;
  }
  if (at) {
    struct ccrh_origin *origin = allocate(sizeof *origin);
    *origin = (struct ccrh_origin){kind == ASM_IN_FILE ? NULL : copy_span(at->text),
                                   asm_locate(source->unit, at->written.start)};
    body.location.origin = origin;
  }
  *frame = (struct asm_frame){.kind = kind,
                              .parent = parent,
                              .depth = parent ? parent->depth + 1 : 0,
                              .body = body,
                              .is_expanded = kind != ASM_IN_FILE || (parent && parent->is_expanded),
                              .turns = 1};
  start_turn(frame);
  return source->frame = frame;
}

bool asm_count_file(struct asm_source *source, struct ccrh_source file)
{
  /* Opening one costs about as much as reading this. */
  enum { LEAST_BYTES = 1024 };
  APPEND(source->unit->files, file);
  source->file_bytes += file.text.length + LEAST_BYTES;
  return source->file_bytes <= MOST_FILE_BYTES ||
         give_up_at_outermost(source, "with %qs, the source and its includes pass the limit of "
                                      "64 MiB");
}

struct asm_frame *asm_enter_file(struct asm_source *source, struct ccrh_source file,
                                 const struct asm_token *at)
{
  static const char mark[] = "\xef\xbb\xbf";
  struct ccrh_span text = file.text;
  if (!asm_count_file(source, file))
    return NULL;
  if (memchr(text.start, '\0', text.length)) {
    asm_give_up(source->unit, "%qs holds NUL bytes, as UTF-16 does; save it as UTF-8 or ASCII",
                ccrh_span_of(file.name ? file.name : ""));
    return NULL;
  }
  if (text.length >= strlen(mark) && memcmp(text.start, mark, strlen(mark)) == 0)
    text = (struct ccrh_span){text.start + strlen(mark), text.length - strlen(mark)};
  return asm_enter_block(
      source, ASM_IN_FILE,
      (struct asm_line){.location = {.file = file.name, .line = 1}, .text = text}, at);
}

/* A line ends with LF, CRLF or CR. A converter that has run twice leaves CRCRLF. */
static struct ccrh_span take_line(struct ccrh_span *rest)
{
  const char *next = rest->start, *end = next + rest->length;
  while (next < end && *next != '\n' && *next != '\r')
    next++;
  struct ccrh_span line = {rest->start, (size_t)(next - rest->start)};
  for (const char *ending = next; ending < end && ending < next + 3; ending++) {
    if (*ending == '\n')
      next = ending;
    if (*ending != '\r')
      break;
  }
  next += next < end;
  *rest = (struct ccrh_span){next, (size_t)(end - next)};
  return line;
}

static bool scan_next_line(struct asm_source *source, struct asm_line *line,
                           struct asm_tokens *tokens)
{
  struct asm_frame *frame = source->frame;
  if (!frame->rest.length || source->unit->has_given_up)
    return false;
  line->location = frame->body.location;
  line->location.line = frame->line_number++;
  line->text = take_line(&frame->rest);
  tokens->count = 0;
  asm_scan_line(line, source->unit->options.has_double_bytes, tokens);
  return !frame->is_expanded || spend(source, 1, line->text.length);
}

/* A repeat block sees the names of the blocks around it, up to the macro that it is in. */
static const struct asm_binding *binding_of(const struct asm_frame *frame, struct ccrh_span name)
{
  for (;; frame = frame->parent) {
    const struct asm_binding *binding = table_get_span(&frame->bindings, name);
    if (binding || frame->kind != ASM_IN_REPEAT)
      return binding;
  }
}

static bool is_word(const struct asm_token *token)
{
  return token->kind == ASM_NAME || token->kind == ASM_NUMBER;
}

/* IS_JOINED says that a ~ stood between TOKEN and the one before. */
static void add_replaced(struct asm_source *source, struct asm_token token, bool is_joined)
{
  struct asm_tokens *tokens = &source->replaced;
  struct asm_token *last = tokens->count ? &tokens->items[tokens->count - 1] : NULL;
  if (!is_joined || !last || !is_word(last) || !is_word(&token)) {
    asm_add_token(tokens, token);
  } else if (spend(source, 0, last->text.length + token.text.length)) {
    last->text = ccrh_span_of(format_text("%.*s%.*s", (int)last->text.length, last->text.start,
                                          (int)token.text.length, token.text.start));
    last->written.length =
        (size_t)(token.written.start + token.written.length - last->written.start);
  }
}

static bool replace_parameters(struct asm_source *source)
{
  const struct asm_token *first = source->scanned.items;
  bool is_joined = false;
  source->replaced.count = 0;
  for (const struct asm_token *token = first; token < first + source->scanned.count; token++) {
    if (asm_is_sign(token, '~')) {
      is_joined |=
          token > first && token[-1].text.start + token[-1].text.length == token->text.start;
      continue;
    }
    const struct asm_binding *found =
        token->kind == ASM_NAME ? binding_of(source->frame, token->text) : NULL;
    struct asm_binding binding = found ? *found : (struct asm_binding){token, 1};
    if (found && !spend(source, 0, binding.count * sizeof(void *)))
      return false;
    for (size_t i = 0; i < binding.count; i++, is_joined = false)
      add_replaced(
          source,
          (struct asm_token){binding.tokens[i].kind, binding.tokens[i].text, token->written},
          is_joined);
  }
  return !source->unit->has_given_up;
}

bool asm_read_line(struct asm_source *source)
{
  bool has_parameters = source->frame->kind != ASM_IN_FILE;
  source->unit->line = &source->line;
  if (!scan_next_line(source, &source->line, &source->scanned) ||
      (has_parameters && !replace_parameters(source)))
    return false;
  source->unit->token = has_parameters ? source->replaced.items : source->scanned.items;
  return true;
}

void asm_finish_turn(struct asm_source *source)
{
  struct asm_frame *frame = source->frame;
  if (++frame->turn < frame->turns && frame->body.text.length)
    start_turn(frame);
  else
    source->frame = frame->parent;
}

bool asm_take_block(struct asm_source *source, const struct asm_token *opener,
                    struct asm_line *body)
{
  struct asm_frame *frame = source->frame;
  struct asm_tokens tokens = {0};
  struct asm_line line;
  *body = (struct asm_line){.location = frame->body.location, .text = frame->rest};
  body->location.line = frame->line_number;
  for (size_t depth = 1; scan_next_line(source, &line, &tokens);) {
    const struct asm_token *token = tokens.items;
    for (const struct asm_token *next = token; next->kind != ASM_END; next++)
      if (asm_is_sign(next, ':'))
        token = next + 1;
    if (token->kind != ASM_NAME)
      continue;
    depth += asm_is_word(token, ".rept") || asm_is_word(token, ".irp") ||
             asm_is_word(token + 1, ".macro");
    if (asm_is_word(token, ".endm") && !--depth) {
      /* With the labels of this line. */
      const char *end = token == tokens.items ? line.text.start : token->text.start;
      body->text.length = (size_t)(end - body->text.start);
      return true;
    }
  }
  return asm_refuse(source->unit, "%qs has no %<.endm%>", opener, NULL);
}
