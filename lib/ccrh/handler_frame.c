/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The entry saves the caller-saved registers that the body writes, and then the system registers
   that the settings ask for. Those cannot be stored directly, so they pass through a general
   register that is saved already. Neighbouring registers go in pairs, with st.dw, or all at
   once, with pushsp. The exit is the reverse. */
#include "ccrh/handler_frame.h"

#include "isa/instructions.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* From sp upwards: the system registers, then the general ones. */
struct layout {
  uint32_t general;
  unsigned system[10], system_count;
  unsigned carrier;   /* the saved register through which they pass */
  bool carries_pairs; /* the one above it is saved too */
  unsigned size;
};

static void add_pair(struct layout *layout, unsigned first, unsigned second)
{
  layout->system[layout->system_count++] = first;
  layout->system[layout->system_count++] = second;
}

static bool starts_pair(uint32_t registers, unsigned number)
{
  return number % 2 == 0 && (registers >> number & 3) == 3;
}

static void choose_carrier(struct layout *layout)
{
  if (!layout->general)
    layout->general = 1U << 1;
  for (unsigned number = 1; number < 32 && !layout->carries_pairs; number++)
    if (layout->general >> number & 1) {
      layout->carrier = number;
      layout->carries_pairs = starts_pair(layout->general, number);
    }
}

/* In either of its modes, a register bank holds EIPC, EIPSW and FPSR. */
static void choose_system_registers(const struct ccrh_handler *handler, struct layout *layout)
{
  /* An FE handler may have interrupted an EI handler that has not yet saved its own pair. */
  if (handler->nesting != CCRH_NO_NESTING && !handler->has_bank)
    add_pair(layout, CCRH_EIPC, CCRH_EIPSW);
  if (handler->nesting != CCRH_NO_NESTING && handler->fe_level)
    add_pair(layout, CCRH_FEPC, CCRH_FEPSW);
  if (!handler->omits_callt)
    add_pair(layout, CCRH_CTPC, CCRH_CTPSW);
  if (handler->saves_fxu == CCRH_YES)
    add_pair(layout, CCRH_FXSR, CCRH_FXXP);
  if (handler->saves_fpu != CCRH_YES || handler->has_bank)
    return;
  if (!handler->lacks_fpepc)
    layout->system[layout->system_count++] = CCRH_FPEPC;
  layout->system[layout->system_count++] = CCRH_FPSR;
}

static struct layout lay_out(const struct ccrh_handler *handler, uint32_t changed,
                             unsigned alignment)
{
  uint32_t parameters = ((1U << handler->parameter_count) - 1) << CCRH_FIRST_ARGUMENT;
  struct layout layout = {.general = handler->has_bank
                                         ? CCRH_CALLER_SAVED
                                         : (changed & CCRH_CALLER_SAVED) | parameters};
  choose_system_registers(handler, &layout);
  if (layout.system_count)
    choose_carrier(&layout);
  /* The bank holds every caller-saved register too. */
  if (handler->has_bank)
    layout.general = 0;
  unsigned words = layout.system_count;
  for (unsigned number = 0; number < 32; number++)
    words += layout.general >> number & 1;
  layout.size = (words * 4 + alignment - 1) / alignment * alignment;
  return layout;
}

__attribute__((format(printf, 2, 3))) static struct ccrh_frame_step *
add(struct ccrh_frame_code *code, const char *format, ...)
{
  struct ccrh_frame_step *step = &code->steps[code->count++];
  va_list values;
  va_start(values, format);
  vsnprintf(step->text, sizeof step->text, format, values);
  va_end(values);
  return step;
}

enum direction { SAVE, RESTORE };

static struct ccrh_frame_step *transfer(struct ccrh_frame_code *code, enum direction direction,
                                        unsigned number, unsigned words, unsigned offset)
{
  const char *width = words == 2 ? "dw" : "w";
  if (direction == SAVE)
    return add(code, "st.%s r%u, %u[sp]", width, number, offset);
  return add(code, "ld.%s %u[sp], r%u", width, offset, number);
}

static void transfer_general(struct ccrh_frame_code *code, enum direction direction,
                             const struct layout *layout)
{
  unsigned offset = layout->system_count * 4;
  for (unsigned number = 1; number < 32; number++)
    if (layout->general >> number & 1) {
      unsigned words = starts_pair(layout->general, number) ? 2 : 1;
      struct ccrh_frame_step *step = transfer(code, direction, number, words, offset);
      step->saved = direction == SAVE ? (words == 2 ? 3U : 1U) << number : 0;
      step->offset = offset;
      offset += words * 4;
      number += words - 1;
    }
}

static void move_system_register(struct ccrh_frame_code *code, enum direction direction,
                                 unsigned system, unsigned general)
{
  unsigned id = system % CCRH_SYSTEM_GROUP, group = system / CCRH_SYSTEM_GROUP;
  if (direction == SAVE)
    add(code, "stsr %u, r%u, %u", id, general, group);
  else
    add(code, "ldsr r%u, %u, %u", general, id, group);
}

static void transfer_system(struct ccrh_frame_code *code, enum direction direction,
                            const struct layout *layout)
{
  for (unsigned slot = 0, words; slot < layout->system_count; slot += words) {
    words = layout->carries_pairs && slot + 1 < layout->system_count ? 2 : 1;
    for (unsigned i = 0; direction == SAVE && i < words; i++)
      move_system_register(code, SAVE, layout->system[slot + i], layout->carrier + i);
    transfer(code, direction, layout->carrier, words, slot * 4);
    for (unsigned i = 0; direction == RESTORE && i < words; i++)
      move_system_register(code, RESTORE, layout->system[slot + i], layout->carrier + i);
  }
}

/* The flags are free here, because the return takes PSW from EIPSW or FEPSW. */
static void move_stack(struct ccrh_frame_code *code, int bytes)
{
  if (bytes)
    add(code, bytes >= -16 && bytes < 16 ? "add %d, sp" : "movea %d, sp, sp", bytes)->stack_bytes =
        (unsigned)abs(bytes);
}

static struct ccrh_frame_step *push(struct ccrh_frame_code *code, enum direction direction,
                                    unsigned first, unsigned words)
{
  struct ccrh_frame_step *step =
      add(code, "%s r%u-r%u", direction == SAVE ? "pushsp" : "popsp", first, first + words - 1);
  step->stack_bytes = words * 4;
  step->is_push = true;
  return step;
}

/* Each step goes to the entry, and its reverse to UNDO. */
static void push_all(struct ccrh_frame_code *entry, struct ccrh_frame_code *undo,
                     const struct layout *layout)
{
  for (uint32_t rest = layout->general; rest;) {
    unsigned first = (unsigned)__builtin_ctz(rest),
             words = (unsigned)__builtin_ctz(~(rest >> first));
    uint32_t range = ((1U << words) - 1) << first;
    push(entry, SAVE, first, words)->saved = range;
    push(undo, RESTORE, first, words);
    rest &= ~range;
  }
  for (unsigned slot = 0, words; slot < layout->system_count; slot += words) {
    words = layout->carries_pairs && slot + 1 < layout->system_count ? 2 : 1;
    for (unsigned i = 0; i < words; i++) {
      move_system_register(entry, SAVE, layout->system[slot + i], layout->carrier + i);
      move_system_register(undo, RESTORE, layout->system[slot + i], layout->carrier + i);
    }
    push(entry, SAVE, layout->carrier, words);
    push(undo, RESTORE, layout->carrier, words);
  }
}

static void pass_parameters(struct ccrh_frame_code *code, const struct ccrh_handler *handler)
{
  for (unsigned i = 0; i < handler->parameter_count; i++)
    move_system_register(code, SAVE, handler->parameters[i], CCRH_FIRST_ARGUMENT + i);
}

/* GNU as lacks resbank. It releases the frame too, since the bank holds sp. */
static void restore_bank(struct ccrh_frame_code *code, const struct layout *layout)
{
  uint16_t halfwords[2];
  ccrh_encode(ccrh_find_instruction(ccrh_span_of("resbank"))->variants, NULL, NULL, halfwords);
  add(code, ".hword %#x, %#x # resbank", halfwords[0], halfwords[1])->stack_bytes = layout->size;
}

void ccrh_build_frame(const struct ccrh_handler *handler, struct ccrh_frame_request request,
                      struct ccrh_frame *frame)
{
  *frame = (struct ccrh_frame){0};
  /* After such an error, the stack or the FPU may be what faults. */
  if (handler->is_fatal) {
    pass_parameters(&frame->entry, handler);
    add(&frame->exit, "br .");
    return;
  }
  struct layout layout = lay_out(handler, request.changed, request.alignment);
  frame->size = layout.size;

  bool pushes = request.may_push && request.alignment == 4 && !handler->has_bank;
  struct ccrh_frame_code pops = {0};
  if (pushes) {
    push_all(&frame->entry, &pops, &layout);
  } else {
    move_stack(&frame->entry, -(int)layout.size);
    transfer_general(&frame->entry, SAVE, &layout);
    transfer_system(&frame->entry, SAVE, &layout);
  }
  pass_parameters(&frame->entry, handler);
  if (handler->nesting == CCRH_NESTING) {
    add(&frame->entry, "ei");
    /* An imprecise FPU exception is taken now, while it still can be, and sees this FPSR. */
    if (handler->saves_fpu == CCRH_YES && !handler->lacks_fpepc && !handler->fe_level)
      add(&frame->exit, "synce");
    add(&frame->exit, "di");
  }

  if (pushes) {
    while (pops.count)
      frame->exit.steps[frame->exit.count++] = pops.steps[--pops.count];
  } else {
    transfer_system(&frame->exit, RESTORE, &layout);
    transfer_general(&frame->exit, RESTORE, &layout);
    if (handler->has_bank)
      restore_bank(&frame->exit, &layout);
    else
      move_stack(&frame->exit, (int)layout.size);
  }
  add(&frame->exit, handler->fe_level ? "feret" : "eiret");
}
