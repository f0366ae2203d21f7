/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/input_arguments.h"

#include "host/command.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/output/vendor_copies.h"

#include <string.h>
#include <sys/resource.h>

/* Up to here --verbose shows them. The system limits a command, and GCC is slow with a long one. */
enum { MOST_WORDS_IN_COMMAND = 100 };

static const char *write_response_file(const word_list *words)
{
  static unsigned files;
  const char *path = temporary_file(format_text("words-%u", files++));
  FILE *out = create_file(path);
  for (EACH(word, *words)) {
    for (const char *letter = *word; *letter; letter++) {
      if (strchr(" \t\n\v\f\r'\"\\", *letter))
        putc('\\', out);
      putc(*letter, out);
    }
    putc('\n', out);
  }
  close_file(out, path);
  return path;
}

void add_linker_words(word_list *command, const word_list *words)
{
  if (words->count > MOST_WORDS_IN_COMMAND) {
    /* The driver itself would expand a word that starts with @. */
    APPEND(*command, format_text("--for-linker=@%s", write_response_file(words)));
    return;
  }
  for (EACH(word, *words))
    ADD_WORDS(command, "-Xlinker", *word);
}

/* ld keeps an eighth of this limit in open files, and glibc walks the list of them to close one.
   Once ld has to take turns with the files, a long list costs more than all else. */
static void limit_open_files(const struct program *program)
{
  enum { MANY_FILES = 2500, USUAL_LIMIT = 1024 };
  struct rlimit limit;
  if (program->files.count <= MANY_FILES || getrlimit(RLIMIT_NOFILE, &limit) != 0 ||
      limit.rlim_cur <= USUAL_LIMIT)
    return;
  limit.rlim_cur = USUAL_LIMIT;
  setrlimit(RLIMIT_NOFILE, &limit);
}

static word_list object_operands(const struct program *program)
{
  limit_open_files(program);
  word_list words = {0};
  for (EACH(file, program->files))
    if (!file->is_archive)
      APPEND(words, as_operand(file->copy ? file->copy : file->path));
  return words;
}

static void add_whole_archive(word_list *words, const char *path)
{
  ADD_WORDS(words, "--whole-archive", as_operand(path), "--no-whole-archive");
}

void add_linked_files(word_list *command, const struct program *program)
{
  word_list words = object_operands(program);
  for (EACH(file, program->files))
    if (file->is_archive)
      add_whole_archive(&words, file->copy);
  add_linker_words(command, &words);
}

void add_searched_files(word_list *command, const struct program *program)
{
  word_list words = object_operands(program);
  /* First, so that ld's own search cannot find their symbols elsewhere. */
  for (EACH(file, program->files))
    if (file->is_archive && !file->has_lto_code && !file->is_whole)
      add_whole_archive(&words, file->copy);
  APPEND(words, "--start-group");
  for (EACH(file, program->files)) {
    if (!file->is_archive || file->is_empty)
      continue;
    const char *path = file->objects.items[0]->vendor || file->contents.start
                           ? copy_whole_library(file)
                           : file->path;
    if (file->is_whole)
      add_whole_archive(&words, path);
    else
      APPEND(words, as_operand(path));
  }
  APPEND(words, "--end-group");
  add_linker_words(command, &words);
}
