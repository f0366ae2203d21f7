/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The headers are those of any archive, but only the index and the table of names have a body. */
#include "object/thin_archive.h"

#include "base/report.h"

#include <ar.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool is_thin_archive(struct ccrh_span contents)
{
  return contents.length >= SARMAG && memcmp(contents.start, "!<thin>\n", SARMAG) == 0;
}

/* A relative name counts from the archive's folder. */
static const char *member_path(const char *archive, const char *name)
{
  const char *slash = *name == '/' ? NULL : strrchr(archive, '/');
  int length = (int)strcspn(name, "\n");
  return format_text("%.*s%.*s", slash ? (int)(slash + 1 - archive) : 0, archive,
                     length - (length && name[length - 1] == '/'), name);
}

bool list_thin_members(struct ccrh_span contents, const char *path, word_list *members)
{
  struct ccrh_span names = {0};
  size_t at = SARMAG;
  while (at + sizeof(struct ar_hdr) <= contents.length) {
    const struct ar_hdr *header = (const void *)(contents.start + at);
    const char *name = copy_span((struct ccrh_span){header->ar_name, sizeof header->ar_name});
    if (*name != '/')
      break;
    if (isdigit((unsigned char)name[1])) {
      char *end;
      size_t offset = strtoul(name + 1, &end, 10);
      if (*end == ':')
        return report_error("%s is a thin archive with an archive in it; name that one itself",
                            path);
      if (offset >= names.length)
        break;
      APPEND(*members, member_path(path, names.start + offset));
      at += sizeof *header;
      continue;
    }
    size_t size =
        strtoul(copy_span((struct ccrh_span){header->ar_size, sizeof header->ar_size}), NULL, 10);
    if (size > contents.length - at - sizeof *header)
      break;
    if (name[1] == '/')
      names =
          (struct ccrh_span){copy_span((struct ccrh_span){(const char *)(header + 1), size}), size};
    at += sizeof *header + size + size % 2;
  }
  return at == contents.length || report_error("%s is truncated or damaged", path);
}
