/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/output.h"

#include "base/c_string.h"
#include "ccrh/offset_symbol.h"

#include <inttypes.h>

static void put_span(struct asm_output *out, struct ccrh_span text)
{
  out->text.items = make_room(out->text.items, out->text.count, text.length, 1);
  memcpy(out->text.items + out->text.count, text.start, text.length);
  out->text.count += text.length;
}

void asm_put(struct asm_output *out, const char *text)
{
  put_span(out, ccrh_span_of(text));
}

/* Not printf, which would take most of the time. */
static void put_digits(struct asm_output *out, const char *prefix, uint32_t number, unsigned base)
{
  char text[sizeof "-0x" + sizeof "4294967295"], *end = text + sizeof text, *start = end;
  do
    *--start = "0123456789abcdef"[number % base];
  while (number /= base);
  for (size_t i = strlen(prefix); i-- > 0;)
    *--start = prefix[i];
  put_span(out, (struct ccrh_span){start, (size_t)(end - start)});
}

/* GNU as has 64 bits, so a number that a signed field may take must keep its sign. */
void asm_put_number(struct asm_output *out, int32_t number)
{
  enum { LARGEST_DECIMAL = 255, WIDEST_SIGNED_FIELD = 1 << 22 };
  bool is_negative = number < 0 && number >= -WIDEST_SIGNED_FIELD;
  uint32_t magnitude = is_negative ? -(uint32_t)number : (uint32_t)number;
  if (magnitude <= LARGEST_DECIMAL)
    put_digits(out, is_negative ? "-" : "", magnitude, 10);
  else
    put_digits(out, is_negative ? "-0x" : "0x", magnitude, 16);
}

void asm_put_register(struct asm_output *out, unsigned number)
{
  static const char *const names[32] = {[3] = "sp", [4] = "gp", [30] = "ep", [31] = "lp"};
  if (names[number])
    asm_put(out, names[number]);
  else
    put_digits(out, "r", number, 10);
}

void asm_put_string(struct asm_output *out, struct ccrh_span bytes)
{
  asm_put(out, "\"");
  for (size_t i = 0; i < bytes.length; i++) {
    unsigned char byte = (unsigned char)bytes.start[i];
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\')
      APPEND(out->text, (char)byte);
    else
      put_digits(out, byte < 010 ? "\\00" : byte < 0100 ? "\\0" : "\\", byte, 8);
  }
  asm_put(out, "\"");
}

void asm_put_symbol(struct asm_output *out, const struct asm_symbol *symbol)
{
  const char *name = symbol->name, *quote = strchr(name, '@') ? "\"" : "";
  asm_put(out, quote);
  if (out->unit->options.is_body) {
    asm_put(out, format_text("%c%s%c", CCRH_SYMBOL_START, name, CCRH_SYMBOL_END));
  } else {
    /* As in asrh, a name that starts with a dot stays out of the object. */
    if (*name == '.' && !symbol->is_global)
      asm_put(out, ".L");
    else if (symbol->names_section)
      asm_put(out, ".L_");
    asm_put(out, starts_with(name, ".?") ? name + strlen(".?") : name);
  }
  asm_put(out, quote);
}

/* GNU as takes short words such as "l" and "psw" for conditions and registers, unless they are in
   parentheses. It knows none with an underscore in it that is longer than this. */
static bool may_be_keyword(const char *name)
{
  enum { LONGEST_KEYWORD = 11 };
  return *name != '_' && *name != '.' && strlen(name) <= LONGEST_KEYWORD;
}

void asm_put_sum(struct asm_output *out, const struct asm_value *value)
{
  const struct asm_symbol *name = value->name, *symbol = value->symbol;
  if (!symbol && out->unit->options.is_readable && name && name->definition && !name->is_weak)
    symbol = name;
  if (!symbol) {
    asm_put_number(out, (int32_t)value->number);
    return;
  }
  bool is_guarded = may_be_keyword(symbol->name);
  asm_put(out, is_guarded ? "(" : "");
  asm_put_symbol(out, symbol);
  asm_put(out, is_guarded ? ")" : "");
  if (value->symbol && value->number) {
    bool is_negative = value->number > INT32_MAX;
    put_digits(out, is_negative ? "-" : "+", is_negative ? -value->number : value->number, 10);
  }
}

/* FNV-1a, over all that the object is made from. */
static uint64_t mix(uint64_t hash, struct ccrh_span bytes)
{
  for (size_t i = 0; i <= bytes.length; i++)
    hash = (hash ^ (i < bytes.length ? (unsigned char)bytes.start[i] : 0)) * 0x100000001b3U;
  return hash;
}

static const char *take_fingerprint(const struct asm_unit *unit)
{
  const char *path = unit->files.items[0].name, *slash = strrchr(path, '/');
  uint64_t hash = mix(0xcbf29ce484222325U, ccrh_span_of(slash ? slash + 1 : path));
  for (EACH(file, unit->files))
    hash = mix(hash, file->text);
  for (size_t i = 0; i < unit->options.definition_count; i++) {
    const struct ccrh_definition *definition = &unit->options.definitions[i];
    hash = mix(hash, ccrh_span_of(format_text("%s=%" PRIu32, definition->name, definition->value)));
  }
  return format_text("%016" PRIx64, hash);
}

void asm_put_alias(struct asm_output *out, const struct asm_symbol *symbol)
{
  const char *name = symbol->name;
  if (!out->fingerprint)
    out->fingerprint = take_fingerprint(out->unit);
  asm_put(out, *name == '.' ? "_" : "");
  asm_put(out, starts_with(name, ".?") ? name + strlen(".?") : name);
  asm_put(out, CCRH_STATIC_INFIX);
  asm_put(out, out->fingerprint);
}

void asm_put_relocation(struct asm_output *out, unsigned distance, enum ccrh_relocation relocation)
{
  asm_put(out, "\t.reloc .");
  if (distance)
    put_digits(out, "+", distance, 10);
  asm_put(out, ", ");
  asm_put(out, ccrh_relocation_name(relocation, out->unit->options.gcc_abi));
  asm_put(out, ", ");
}
