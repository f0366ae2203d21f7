/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Short addressing and position independence. docs/architecture.md follows an access through the
   passes. */
#ifndef CCRH_ADDRESSING_ADDRESSING_H
#define CCRH_ADDRESSING_ADDRESSING_H

/* Must come before set_up_placing. */
void set_up_addressing();

#endif
