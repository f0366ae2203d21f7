/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma align4" and the option Xalign4. */
#ifndef CCRH_FUNCTIONS_ALIGNMENT_H
#define CCRH_FUNCTIONS_ALIGNMENT_H

/* Called in lto1 too. */
void set_up_alignment();

#endif
