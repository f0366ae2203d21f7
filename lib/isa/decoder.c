/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first halfword is reg2 (5 bits), the opcode (6) and reg1 (5). Where r0 would be a useless
   reg2, the same opcode often means another instruction. The opcode 0x3f has a second one in the
   next halfword, under reg3. The G4's vector instructions are known by the instruction table. */
#include "isa/decoder.h"

#include "isa/instruction_table.h"
#include "isa/registers.h"

#include <string.h>

struct fields {
  uint32_t half[4];
  unsigned opcode, reg1, reg2, reg3;
};

typedef struct ccrh_decoded decoded;

static uint32_t extend(uint32_t value, unsigned bits)
{
  uint32_t sign = 1U << (bits - 1);
  return ((value & (2 * sign - 1)) ^ sign) - sign;
}

static decoded plain(enum ccrh_effect operation, unsigned size, uint32_t number)
{
  return (decoded){.operation = operation, .size = (uint8_t)size, .number = number};
}

static decoded compute(enum ccrh_effect operation, unsigned size, unsigned result, unsigned first,
                       unsigned second, uint32_t number)
{
  return (decoded){.operation = operation,
                   .size = (uint8_t)size,
                   .result = (uint8_t)result,
                   .first = (uint8_t)first,
                   .second = (uint8_t)second,
                   .number = number};
}

static decoded changing(uint32_t registers, decoded instruction)
{
  instruction.changed = registers & ~1U;
  return instruction;
}

static decoded other(unsigned size, uint32_t registers)
{
  return changing(registers, plain(CCRH_OP_OTHER, size, 0));
}

static decoded move(unsigned size, unsigned result, unsigned source, uint32_t number)
{
  decoded instruction = compute(CCRH_OP_ADD, size, result, source, 0, number);
  instruction.keeps_flags = true;
  return instruction;
}

/* A negative WIDTH is that of a signed value. */
static decoded sized(int width, decoded instruction)
{
  instruction.width = (uint8_t)(width < 0 ? -width : width);
  instruction.is_signed = width < 0;
  instruction.keeps_flags = true;
  return instruction;
}

static decoded load(unsigned size, int width, unsigned result, unsigned base, uint32_t offset)
{
  return sized(width, compute(CCRH_OP_LOAD, size, result, base, 0, offset));
}

static decoded store(unsigned size, int width, unsigned source, unsigned base, uint32_t offset)
{
  return sized(width, compute(CCRH_OP_STORE, size, 0, base, source, offset));
}

/* set1, not1, clr1 and tst1, in that order. */
static decoded bit_access(unsigned which, unsigned base, uint32_t offset)
{
  decoded instruction = which == 3 ? load(4, 1, 0, base, offset) : store(4, 1, 0, base, offset);
  instruction.keeps_flags = false;
  return instruction;
}

static decoded branch(unsigned size, unsigned condition, uint32_t distance)
{
  decoded instruction = plain(CCRH_OP_BRANCH, size, distance);
  instruction.condition = (uint8_t)condition;
  instruction.keeps_flags = true;
  return instruction;
}

static uint32_t word_from(const struct fields *f, unsigned first)
{
  return f->half[first] | f->half[first + 1] << 16;
}

static uint32_t word_at(const unsigned char *bytes)
{
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static decoded frame(enum ccrh_effect operation, const struct fields *f)
{
  static const uint8_t registers[] = {31, 29, 28, 23, 22, 21, 20, 27, 26, 25, 24};
  decoded instruction = plain(operation, 4, (f->half[0] & 0x3e) * 2);
  instruction.list = (f->half[0] & 1) << CCRH_EP;
  for (unsigned i = 0; i < sizeof registers; i++)
    instruction.list |= (f->half[1] >> (5 + i) & 1) << registers[i];
  return instruction;
}

static decoded prepare(const struct fields *f)
{
  decoded instruction = frame(CCRH_OP_PUSH, f);
  unsigned ep_source = f->half[1] >> 3 & 3;
  if (!(f->half[1] & 2))
    return ep_source ? plain(CCRH_OP_INVALID, 4, 0) : instruction;
  instruction.result = ep_source ? 0 : CCRH_EP;
  instruction.changed = ep_source ? 1U << CCRH_EP : 0;
  instruction.size += ep_source == 3 ? 4 : ep_source ? 2 : 0;
  return instruction;
}

static decoded dispose(const struct fields *f)
{
  decoded instruction = frame(CCRH_OP_POP, f);
  instruction.first = f->half[1] & 31;
  return instruction;
}

static decoded register_range(enum ccrh_effect operation, const struct fields *f)
{
  decoded instruction = plain(operation, 4, 0);
  for (unsigned number = f->reg1; number <= f->reg3; number++)
    instruction.list |= 1U << number;
  return instruction;
}

static bool has_encoding(const struct fields *f, const char *encoding)
{
  for (unsigned place = 0; *encoding; encoding++) {
    if (*encoding == ' ')
      continue;
    unsigned bit = f->half[place / 16] >> (15 - place % 16) & 1;
    if ((*encoding == '0' && bit) || (*encoding == '1' && !bit))
      return false;
    place++;
  }
  return true;
}

/* None changes a general register. */
static decoded vector_instruction(const struct fields *f)
{
  for (const struct ccrh_instruction_row *row = ccrh_instruction_rows; row->names; row++)
    if (row->features == CCRH_NEEDS_FXU && has_encoding(f, row->encoding))
      return other(strstr(row->variants, ":6") ? 6 : 4, 0);
  return plain(CCRH_OP_INVALID, 4, 0);
}

static decoded long_access(const struct fields *f)
{
  uint32_t offset = extend(f->half[2] << 7 | (f->half[1] >> 4 & 0x7f), 23);
  bool is_second = f->opcode & 1;
  switch (f->half[1] & 15) {
  case 5:
    return load(6, is_second ? 1 : -1, f->reg3, f->reg1, offset);
  case 7:
    return load(6, is_second ? 2 : -2, f->reg3, f->reg1, offset);
  case 9:
    return load(6, is_second ? 8 : 4, f->reg3, f->reg1, offset);
  case 13:
    if (is_second && (offset & 1))
      return vector_instruction(f);
    return store(6, is_second ? 2 : 1, f->reg3, f->reg1, offset);
  case 15:
    return store(6, is_second ? 8 : 4, f->reg3, f->reg1, offset);
  default:
    return prepare(f);
  }
}

static decoded floating_point(const struct fields *f, unsigned code)
{
  bool is_comparison = code >= 0x420 && code < 0x440;
  if (code >= 0x480 && (code < 0x4e0 || code > 0x4e6))
    return vector_instruction(f);
  bool is_to_single = code == 0x452 && f->reg1 == 3;
  bool gives_pair = code == 0x444 || ((code & 0x10) && code != 0x450 && !is_to_single);
  return other(4, is_comparison ? 0 : (gives_pair ? 3U : 1U) << f->reg3);
}

/* ldl and stc, and with a higher reg2 the G4's accesses that step their base. */
static decoded linked_access(const struct fields *f, unsigned code)
{
  int width = 1 << (code >> 2 & 3);
  uint32_t stepped = f->reg2 > 1 ? 1U << f->reg1 : 0;
  if (code & 2)
    return changing(stepped ? stepped : 1U << f->reg3, store(4, width, f->reg3, f->reg1, 0));
  return changing(stepped, load(4, f->reg2 & 1 ? width : -width, f->reg3, f->reg1, 0));
}

static decoded special(const struct fields *f)
{
  switch (f->reg2) {
  case 0x08:
    return register_range(CCRH_OP_PUSH, f);
  case 0x0c:
    return register_range(CCRH_OP_POP, f);
  case 0x10:
    return plain(f->reg3 ? CCRH_OP_OTHER : CCRH_OP_ENABLE_INTERRUPTS, 4, 0);
  case 0x18:
    return compute(CCRH_OP_JUMP_TO, 4, f->reg3, f->reg1, 0, 0);
  case 0x1a:
    return plain(CCRH_OP_SYSCALL, 4, 0);
  default:
    return other(4, 0);
  }
}

static decoded extended_by_range(const struct fields *f, unsigned code)
{
  uint32_t reg2 = 1U << f->reg2, reg3 = 1U << f->reg3;
  if (code >= 0x400)
    return floating_point(f, code);
  if (code >= 0x3c0) /* mac */
    return other(4, 3U << (code & 0x1e));
  if (code >= 0x370 && code <= 0x37a)
    return linked_access(f, code);
  if (code >= 0x340)
    return other(4, reg3);
  if (code >= 0x320)
    return compute(CCRH_OP_SELECT, 4, f->reg3, f->reg2, f->reg1, 0);
  if (code >= 0x300)
    return compute(CCRH_OP_SELECT, 4, f->reg3, f->reg2, 0, extend(f->reg1, 5));
  if (code >= 0x280) /* div */
    return other(4, reg2 | reg3);
  if (code >= 0x240) {
    uint32_t factor = (code & 0x3c) << 3 | f->reg1;
    return changing(reg3, compute(CCRH_OP_MULTIPLY, 4, f->reg2, f->reg2, 0,
                                  code & 2 ? factor : extend(factor, 9)));
  }
  bool is_clip = code >= 8 && code <= 14, is_bins = code >= 0x90 && code < 0xe0 && (code & 0x10);
  return is_clip || is_bins ? other(4, reg2) : plain(CCRH_OP_INVALID, 4, 0);
}

static decoded extended(const struct fields *f)
{
  unsigned code = f->half[1] & 0x7ff;
  switch (code) {
  case 0x000:
    return f->reg1 & 16 ? plain(CCRH_OP_FAULT, 4, 0) : other(4, 1U << f->reg2);
  case 0x020:
    return compute(CCRH_OP_WRITE_SYSTEM, 4, 0, f->reg1, 0, f->reg3 * CCRH_SYSTEM_GROUP + f->reg2);
  case 0x040:
    return compute(CCRH_OP_READ_SYSTEM, 4, f->reg2, 0, 0, f->reg3 * CCRH_SYSTEM_GROUP + f->reg1);
  case 0x080:
  case 0x0a0:
  case 0x200:
    return other(4, 1U << f->reg2);
  case 0x0c0:
  case 0x0c2:
    return compute(CCRH_OP_SHIFT_LEFT, 4, code & 2 ? f->reg3 : f->reg2, f->reg2, f->reg1, 0);
  case 0x082:
  case 0x0a2:
  case 0x0c4:
  case 0x0c6:
    return other(4, 1U << f->reg3);
  case 0x0e0:
  case 0x0e2:
  case 0x0e4:
  case 0x0e6:
    return bit_access(code >> 1 & 3, f->reg1, 0);
  case 0x0ee: /* caxi */
    return changing(1U << f->reg3, store(4, 4, 0, f->reg1, 0));
  case 0x100:
  case 0x110:
    return plain(CCRH_OP_TRAP, 4,
                 code & 0x10    ? CCRH_FE_TRAP
                 : f->reg1 < 16 ? CCRH_TRAP0
                                : CCRH_TRAP1);
  case 0x120:
    return plain(CCRH_OP_HALT, 4, 0);
  case 0x140: /* the V850's reti */
  case 0x148:
    return plain(CCRH_OP_RESUME, 4, CCRH_EIPC);
  case 0x144:
    return plain(CCRH_OP_RESUME, 4, CCRH_CTPC);
  case 0x146: /* dbret */
  case 0x14a:
    return plain(CCRH_OP_RESUME, 4, CCRH_FEPC);
  case 0x160:
    return special(f);
  case 0x164:
  case 0x166:
    return other(4, 0);
  case 0x220:
  case 0x222:
    return changing(1U << f->reg3, compute(CCRH_OP_MULTIPLY, 4, f->reg2, f->reg2, f->reg1, 0));
  default:
    return extended_by_range(f, code);
  }
}

static decoded without_reg2(const struct fields *f)
{
  switch (f->opcode) {
  case 0x02:
    return compute(f->reg1 ? CCRH_OP_SWITCH : CCRH_OP_FAULT, 2, 0, f->reg1, 0, 0);
  case 0x03:
    return compute(CCRH_OP_JUMP_TO, 2, 0, f->reg1, 0, 0);
  case 0x04:
  case 0x06:
    return compute(CCRH_OP_AND, 2, f->reg1, f->reg1, 0, f->opcode & 2 ? 0xffff : 0xff);
  case 0x05:
  case 0x07:
    return sized(f->opcode & 2 ? -2 : -1, compute(CCRH_OP_EXTEND, 2, f->reg1, f->reg1, 0, 0));
  case 0x10:
  case 0x11:
    return plain(CCRH_OP_CALLT, 2, f->half[0] & 0x3f);
  case 0x17:
    return compute(CCRH_OP_JUMP, 6, f->reg1, 0, 0, word_from(f, 1));
  case 0x31:
    return move(6, f->reg1, 0, word_from(f, 1));
  case 0x32:
  case 0x33:
    return dispose(f);
  case 0x37:
    if (f->half[1] & 1)
      return changing(1U << f->reg1, branch(4, CCRH_WHILE_COUNTING, 1 - f->half[1]));
    return compute(CCRH_OP_JUMP_TO, 6, 0, f->reg1, 0, word_from(f, 1));
  default:
    return plain(CCRH_OP_INVALID, 0, 0);
  }
}

static decoded through_ep_or_branch(const struct fields *f)
{
  uint32_t low = f->half[0] & 0x7f;
  switch (f->opcode >> 2) {
  case 6:
    return load(2, -1, f->reg2, CCRH_EP, low);
  case 7:
    return store(2, 1, f->reg2, CCRH_EP, low);
  case 8:
    return load(2, -2, f->reg2, CCRH_EP, low * 2);
  case 9:
    return store(2, 2, f->reg2, CCRH_EP, low * 2);
  case 10:
    return (low & 1 ? store : load)(2, 4, f->reg2, CCRH_EP, (low & ~1U) * 2);
  default:
    return branch(2, low & 15, extend(f->reg2 << 4 | (low >> 4) << 1, 9));
  }
}

static decoded two_bytes(const struct fields *f)
{
  unsigned reg1 = f->reg1, reg2 = f->reg2;
  uint32_t number = extend(reg1, 5);
  switch (f->opcode) {
  case 0x00:
    return move(2, reg2, reg1, 0);
  case 0x02: /* fetrap and the debugger's instructions, or divh */
    return reg1 ? other(2, 1U << reg2)
                : plain(reg2 < 16 ? CCRH_OP_TRAP : CCRH_OP_HALT, 2, CCRH_FE_TRAP);
  case 0x03:
    return load(2, reg1 & 16 ? 2 : 1, reg2, CCRH_EP, (reg1 & 15) << (reg1 >> 4));
  case 0x08:
    return compute(CCRH_OP_OR, 2, reg2, reg2, reg1, 0);
  case 0x0a:
    return compute(CCRH_OP_AND, 2, reg2, reg2, reg1, 0);
  case 0x0b:
    return other(2, 0);
  case 0x0c:
    return compute(CCRH_OP_SUBTRACT, 2, reg2, reg1, reg2, 0);
  case 0x0d:
    return compute(CCRH_OP_SUBTRACT, 2, reg2, reg2, reg1, 0);
  case 0x0e:
    return compute(CCRH_OP_ADD, 2, reg2, reg2, reg1, 0);
  case 0x0f:
    return compute(CCRH_OP_COMPARE, 2, 0, reg2, reg1, 0);
  case 0x10:
    return move(2, reg2, 0, number);
  case 0x12:
    return compute(CCRH_OP_ADD, 2, reg2, reg2, 0, number);
  case 0x13:
    return compute(CCRH_OP_COMPARE, 2, 0, reg2, 0, number);
  case 0x14:
  case 0x15: {
    decoded shift = compute(CCRH_OP_SHIFT_RIGHT, 2, reg2, reg2, 0, reg1);
    shift.is_signed = f->opcode & 1;
    return shift;
  }
  case 0x16:
    return compute(CCRH_OP_SHIFT_LEFT, 2, reg2, reg2, 0, reg1);
  case 0x17:
    return sized(-2, compute(CCRH_OP_MULTIPLY, 2, reg2, reg2, 0, number));
  default:
    return f->opcode < 0x18 ? other(2, 1U << reg2) : through_ep_or_branch(f);
  }
}

static decoded four_bytes(const struct fields *f)
{
  unsigned reg1 = f->reg1, reg2 = f->reg2;
  uint32_t bits = f->half[1], number = extend(bits, 16), even = number & ~1U;
  switch (f->opcode) {
  case 0x30:
    return compute(CCRH_OP_ADD, 4, reg2, reg1, 0, number);
  case 0x31:
    return move(4, reg2, reg1, number);
  case 0x32:
    return move(4, reg2, reg1, bits << 16);
  case 0x34:
    return compute(CCRH_OP_OR, 4, reg2, reg1, 0, bits);
  case 0x36:
    return compute(CCRH_OP_AND, 4, reg2, reg1, 0, bits);
  case 0x37:
    return sized(-2, compute(CCRH_OP_MULTIPLY, 4, reg2, reg1, 0, number));
  case 0x38:
    return load(4, -1, reg2, reg1, number);
  case 0x39:
    return load(4, bits & 1 ? 4 : -2, reg2, reg1, even);
  case 0x3a:
    return store(4, 1, reg2, reg1, number);
  case 0x3b:
    return store(4, bits & 1 ? 4 : 2, reg2, reg1, even);
  case 0x3c:
  case 0x3d:
    if (!(bits & 1))
      return compute(CCRH_OP_JUMP, 4, reg2, 0, 0, extend(f->half[0] << 16 | bits, 22));
    return reg2 ? load(4, 1, reg2, reg1, even | (f->opcode & 1)) : long_access(f);
  case 0x3e:
    return bit_access(reg2 >> 3, reg1, number);
  case 0x3f:
    if (!(bits & 1))
      return extended(f);
    return reg2 ? load(4, 2, reg2, reg1, even)
                : branch(4, reg1 & 15, extend((reg1 >> 4) << 16 | (bits & ~1U), 17));
  default:
    return other(4, 1U << reg2);
  }
}

static __attribute__((noinline)) decoded decode_anew(const unsigned char *bytes, size_t available)
{
  struct fields f = {0};
  for (size_t i = 0; i < CCRH_COUNT(f.half) && 2 * i + 2 <= available; i++)
    f.half[i] = bytes[2 * i] | (uint32_t)bytes[2 * i + 1] << 8;
  f.opcode = f.half[0] >> 5 & 0x3f;
  f.reg1 = f.half[0] & 31;
  f.reg2 = f.half[0] >> 11;
  f.reg3 = f.half[1] >> 11;
  decoded instruction = f.reg2 ? plain(CCRH_OP_INVALID, 0, 0) : without_reg2(&f);
  if (!instruction.size)
    instruction = f.opcode < 0x30 ? two_bytes(&f) : four_bytes(&f);
  return instruction.size <= available ? instruction : plain(CCRH_OP_INVALID, 2, 0);
}

/* Programs repeat few instructions, and every link decodes them all, so results are kept. */
struct ccrh_decoded ccrh_decode(const unsigned char *bytes, size_t available)
{
  enum { CACHE_BITS = 12, LONGEST = 8, OPCODE_OF_4_BYTES = 0x0600, LONG_MOVE = 0x0620 };
  static struct {
    uint32_t bits;
    decoded instruction;
  } cache[1 << CACHE_BITS];
  if (available < LONGEST)
    return decode_anew(bytes, available);
  uint32_t bits = word_at(bytes);
  if ((bits & 0xffe0) == LONG_MOVE)
    return move(6, bits & 31, 0, word_at(bytes + 2));
  if ((bits & OPCODE_OF_4_BYTES) != OPCODE_OF_4_BYTES)
    bits &= 0xffff;
  __typeof__(&*cache) entry = &cache[bits * 0x9e3779b1U >> (32 - CACHE_BITS)];
  if (entry->bits != bits || !entry->instruction.size || entry->instruction.size > 4) {
    entry->bits = bits;
    entry->instruction = decode_anew(bytes, available);
  }
  return entry->instruction;
}
