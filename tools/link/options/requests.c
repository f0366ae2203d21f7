/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/requests.h"

const char *first_link_request(const struct requests *requests)
{
  return requests->raw_files.count          ? "-binary"
         : requests->renames.count          ? "-rename"
         : requests->library_renames.count  ? "-lib_rename"
         : requests->deletes.count          ? "-delete"
         : requests->aligned_sections.count ? "-aligned_section"
         : requests->pads                   ? "-padding"
         : requests->guards_overrun         ? "-overrun_fetch"
         : requests->reserves_prefetch      ? "-reserve_prefetch_area"
                                            : NULL;
}
