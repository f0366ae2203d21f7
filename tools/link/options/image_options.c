/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/image_options.h"

#include "base/numbers.h"
#include "base/report.h"
#include "base/scanner.h"
#include "link/options/rlink_options.h"

#include <string.h>
#include <strings.h>

/* The first is the default. */
static const struct crc_method crc_methods[] = {
    {"32-ETHERNET", 32, 0x04c11db7, 0xffffffff, true, true, 1},
    {"CCITT", 16, 0x1021, 0xffff, false, true, 1},
    {"16-CCITT-MSB", 16, 0x1021, 0, false, false, 1},
    {"16-CCITT-MSB-LITTLE-4", 16, 0x1021, 0, false, false, 4},
    {"16-CCITT-MSB-LITTLE-2", 16, 0x1021, 0, false, false, 2},
    {"16-CCITT-LSB", 16, 0x1021, 0, true, false, 1},
    {"16", 16, 0x8005, 0, true, false, 1},
    {"SENT-MSB", 4, 0xd, 5, false, false, 1}};

static struct image_options *image_options(struct rlink_parser *parser)
{
  return &current_run(parser)->image;
}

/* Like ccrh_span_cut, but a SEPARATOR between quotes does not count. */
static struct ccrh_span cut_outside_quotes(struct ccrh_span *rest, char separator)
{
  struct ccrh_span all = *rest;
  bool is_quoted = false;
  for (size_t i = 0; i < all.length; i++) {
    is_quoted ^= all.start[i] == '"';
    if (!is_quoted && all.start[i] == separator) {
      *rest = (struct ccrh_span){all.start + i + 1, all.length - i - 1};
      return ccrh_span_trim((struct ccrh_span){all.start, i});
    }
  }
  *rest = (struct ccrh_span){0};
  return ccrh_span_trim(all);
}

static bool take_number(const char *option, struct ccrh_span text, uint32_t *value)
{
  return parse_hexadecimal(ccrh_span_trim(text), value) ||
         report_error("%s: '%s' is not a hexadecimal number of up to 32 bits", option,
                      copy_span(text));
}

static bool take_parts(const char *option, struct ccrh_span rest, char separator, part_list *parts)
{
  while (rest.start) {
    struct ccrh_span item = cut_outside_quotes(&rest, separator), last = item;
    struct ccrh_span first = cut_outside_quotes(&last, '-');
    struct image_part part = {0};
    if (!item.length)
      return report_error("%s: a range or a section's name is missing", option);
    if (!last.start)
      part.section = path_of(item);
    else if (!take_number(option, first, &part.first) || !take_number(option, last, &part.last))
      return false;
    if (part.last < part.first)
      return report_error("%s: the range %s ends before it starts", option, copy_span(item));
    APPEND(*parts, part);
  }
  return true;
}

static bool take_output_file(struct ccrh_span rest, struct output_file *file)
{
  file->path = path_of(cut_outside_quotes(&rest, '='));
  if (!*file->path)
    return report_error("-output: a file's name is missing");
  if (!rest.start)
    return true;
  struct ccrh_span parts = cut_outside_quotes(&rest, '/');
  file->has_load_address = rest.start;
  if (file->has_load_address && !take_number("-output", rest, &file->load_address))
    return false;
  return (file->has_load_address && !parts.length) ||
         take_parts("-output", parts, ':', &file->parts);
}

void take_output(struct rlink_parser *parser, const char *value)
{
  output_list files = {0};
  for (struct ccrh_span rest = ccrh_span_of(value); rest.start;) {
    struct output_file file = {0};
    if (!take_output_file(cut_outside_quotes(&rest, ','), &file))
      return;
    APPEND(files, file);
  }
  current_run(parser)->outputs = files;
}

void take_record(struct rlink_parser *parser, const char *value)
{
  static const unsigned hex_bits[] = {16, 20, 32};
  struct record_options *records = &image_options(parser)->records;
  int srecord = ccrh_find_choice(ccrh_span_of(value), "s1|s2|s3");
  int hex = ccrh_find_choice(ccrh_span_of(value), "h16|h20|h32");
  records->srecord_address_size = srecord < 0 ? 0 : 2 + (unsigned)srecord;
  records->hex_address_bits = hex < 0 ? 0 : hex_bits[hex];
  if (srecord < 0 && hex < 0)
    report_error("-record takes H16, H20, H32, S1, S2 or S3, not '%s'", value);
}

void take_end_record(struct rlink_parser *parser, const char *value)
{
  int choice = ccrh_find_choice(ccrh_span_of(value), "s9|s8|s7");
  if (choice < 0)
    report_error("-end_record takes S7, S8 or S9, not '%s'", value);
  else
    image_options(parser)->records.end_address_size = 2 + (unsigned)choice;
}

void take_s9(struct rlink_parser *parser, const char *value)
{
  if (*value)
    report_error("-s9 takes no value");
  image_options(parser)->records.ends_with_s9 = true;
}

void take_byte_count(struct rlink_parser *parser, const char *value)
{
  uint32_t *count = &image_options(parser)->records.byte_count;
  if (!parse_hexadecimal(ccrh_span_of(value), count) || !*count || *count > UINT8_MAX)
    report_error("-byte_count takes a hexadecimal number from 1 to FF, not '%s'", value);
}

void take_record_alignment(struct rlink_parser *parser, const char *value)
{
  uint32_t *alignment = &image_options(parser)->records.alignment;
  if (!parse_hexadecimal(ccrh_span_of(value), alignment) || !*alignment)
    report_error("-fix_record_length_and_align takes a hexadecimal number above 0, not '%s'",
                 value);
}

void take_space(struct rlink_parser *parser, const char *value)
{
  struct filler *filler = &image_options(parser)->filler;
  size_t length = strlen(value), digits = length - (strncasecmp(value, "0x", 2) == 0 ? 2 : 0);
  *filler = (struct filler){0};
  if (!length)
    return;
  if (strncasecmp(value, "random", length) == 0)
    *filler = (struct filler){.size = 1, .is_random = true};
  else if (digits <= 8 && parse_hexadecimal(ccrh_span_of(value), &filler->value))
    filler->size = digits <= 2 ? 1 : digits <= 4 ? 2 : 4;
  else
    report_error("-space takes 'random' or up to 8 hexadecimal digits, not '%s'", value);
}

static bool take_crc_method(struct ccrh_span name, struct crc_request *crc)
{
  word_list names = {0};
  for (size_t i = 0; i < CCRH_COUNT(crc_methods); i++) {
    crc->method = &crc_methods[i];
    if (!name.start || strcasecmp(copy_span(ccrh_span_trim(name)), crc->method->name) == 0)
      return true;
    APPEND(names, crc->method->name);
  }
  return report_error("-crc: '%s' is none of the methods %s", copy_span(name), join_words(&names));
}

/* TEXT is what follows the opening parenthesis. */
static bool take_crc_initial(struct ccrh_span text, struct crc_request *crc)
{
  crc->initial = crc->method->initial;
  if (!text.start)
    return true;
  struct ccrh_span number = ccrh_span_cut(&text, ')');
  if (!text.start || text.length)
    return report_error("-crc: the initial value must end with ')', before any ':'");
  if (!take_number("-crc", number, &crc->initial))
    return false;
  return (uint64_t)crc->initial >> crc->method->bits == 0 ||
         report_error("-crc: the initial value %s is wider than the %u bits of the method %s",
                      copy_span(number), crc->method->bits, crc->method->name);
}

static bool take_crc_storage(struct ccrh_span text, struct crc_request *crc)
{
  crc->size = crc->method->bits > 16 ? 4 : 2;
  if (!text.start)
    return true;
  int choice =
      ccrh_find_choice(ccrh_span_trim(text), "little|big|little-2-0|big-2-0|little-4-0|big-4-0");
  if (choice < 0)
    return report_error("-crc: '%s' is not LITTLE or BIG, alone or with -2-0 or -4-0",
                        copy_span(text));
  crc->is_big_endian = choice % 2;
  if (choice >= 2)
    crc->size = choice < 4 ? 2 : 4;
  return crc->size * 8 >= crc->method->bits ||
         report_error("-crc: the result of %s does not fit the 2 bytes of %s", crc->method->name,
                      copy_span(text));
}

/* ADDRESS=PART,...[/METHOD][(INITIAL)][:STORAGE] */
void take_crc(struct rlink_parser *parser, const char *value)
{
  struct ccrh_span storage = ccrh_span_of(value);
  struct ccrh_span initial = cut_outside_quotes(&storage, ':');
  struct ccrh_span method = cut_outside_quotes(&initial, '(');
  struct ccrh_span parts = cut_outside_quotes(&method, '/');
  struct ccrh_span address = cut_outside_quotes(&parts, '=');
  struct crc_request crc = {0};
  if (!parts.start)
    report_error("-crc: '%s' does not start with ADDRESS=RANGE", value);
  else if (take_number("-crc", address, &crc.address) &&
           take_parts("-crc", parts, ',', &crc.parts) && take_crc_method(method, &crc) &&
           take_crc_initial(initial, &crc) && take_crc_storage(storage, &crc))
    APPEND(image_options(parser)->crcs, crc);
}

void take_fsymbol(struct rlink_parser *parser, const char *value)
{
  for (struct ccrh_span rest = ccrh_span_of(value); rest.start;) {
    const char *name = path_of(cut_outside_quotes(&rest, ','));
    if (*name)
      APPEND(image_options(parser)->symbol_sections, name);
    else
      report_error("-fsymbol: a section's name is missing");
  }
}

static void warn_if_idle(bool is_idle, const char *option, const char *need)
{
  if (is_idle)
    report_warning("%s has no effect without %s", option, need);
}

void check_image_options(const struct run *run)
{
  static const char RECORD_FORMS[] = "-form=stype or -form=hexadecimal";
  const struct record_options *records = &run->image.records;
  bool is_stype = run->form == FORM_STYPE, is_hex = run->form == FORM_HEXADECIMAL;
  bool has_records = is_stype || is_hex, is_flat = is_flat_form(run->form);
  bool has_parts = false;
  for (EACH(file, run->outputs)) {
    has_parts |= file->parts.count != 0;
    if (file->has_load_address && !has_records)
      report_error("the load address of %s needs %s", file->path, RECORD_FORMS);
  }
  if (is_stype && records->hex_address_bits)
    report_error("-record=H%u is for -form=hexadecimal", records->hex_address_bits);
  if (is_hex && records->srecord_address_size)
    report_error("-record=S%u is for -form=stype", records->srecord_address_size - 1);
  if (records->ends_with_s9 && records->end_address_size > 2)
    report_error("-s9 and -end_record ask for different end records");
  if (run->image.crcs.count && !is_flat)
    report_error("-crc needs -form=stype, -form=hexadecimal or -form=binary");
  warn_if_idle(!has_records && (records->hex_address_bits || records->srecord_address_size),
               "-record", RECORD_FORMS);
  warn_if_idle(!has_records && records->byte_count, "-byte_count", RECORD_FORMS);
  warn_if_idle(!has_records && records->alignment, "-fix_record_length_and_align", RECORD_FORMS);
  warn_if_idle(!is_stype && records->end_address_size, "-end_record", "-form=stype");
  warn_if_idle(!is_stype && records->ends_with_s9, "-s9", "-form=stype");
  warn_if_idle(run->image.filler.size && !is_flat, "-space", "-form=stype, hexadecimal or binary");
  warn_if_idle(run->image.filler.size && has_records && !has_parts && !records->alignment &&
                   !run->image.crcs.count,
               "-space", "a range in -output, or -fix_record_length_and_align");
}
