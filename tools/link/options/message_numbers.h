/* SPDX-License-Identifier: GPL-3.0-or-later */
/* rlink's numbers for the warnings that ccrh-link shares with it, as -change_message takes them. */
#ifndef CCRH_LINK_OPTIONS_MESSAGE_NUMBERS_H
#define CCRH_LINK_OPTIONS_MESSAGE_NUMBERS_H

enum {
  NAME_NOT_FOUND = 1100,
  SECTION_IS_UNLISTED = 1120,
  SECTION_IS_ABSOLUTE = 1121,
  ADDRESS_IS_MISALIGNED = 1122,
  ALIGNMENT_IS_GREATER = 1327
};

#endif
