/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/source-text.h"

struct buffer_head {
  const char *current, *line, *next_line, *start, *end;
};

static ccrh_span (*edit_text)(ccrh_span);
static void (*previous_file_change)(cpp_reader *, const line_map_ordinary *);

static buffer_head *current_buffer()
{
  return reinterpret_cast<buffer_head *>(cpp_get_buffer(parse_in));
}

static void edit_unread_lines(buffer_head *buffer)
{
  if (!buffer || buffer->next_line >= buffer->end)
    return;
  gcc_assert(buffer->start <= buffer->next_line && IS_VSPACE(*buffer->end));
  ccrh_span text = edit_text({buffer->next_line, (size_t)(buffer->end - buffer->next_line)});
  if (!text.start)
    return;
  const_cast<char *>(text.start)[text.length] = *buffer->end;
  buffer->start = buffer->next_line = text.start;
  buffer->end = text.start + text.length;
}

static void change_file(cpp_reader *reader, const line_map_ordinary *map)
{
  /* A line marker enters a file too, but in the middle of a buffer. */
  if (map && map->reason == LC_ENTER && !LINEMAP_SYSP(map) && current_buffer() &&
      current_buffer()->next_line == current_buffer()->start)
    edit_unread_lines(current_buffer());
  previous_file_change(reader, map);
}

void edit_source_texts(ccrh_span (*edit)(ccrh_span))
{
  edit_text = edit;
  edit_unread_lines(current_buffer());
  WRAP_HOOK(cpp_get_callbacks(parse_in)->file_change, previous_file_change, change_file);
}
