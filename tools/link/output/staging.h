/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Outputs are written under private names, and get their own only when all have succeeded. So no
 * reader, and no second link, ever meets half a file. */
#ifndef CCRH_LINK_OUTPUT_STAGING_H
#define CCRH_LINK_OUTPUT_STAGING_H

/* Where to write the output PATH for now. A folder that cannot be written to is fatal. */
const char *stage_output(const char *path);

/* Where the output PATH, in any letter case, is for now; or null if it is none so far. */
const char *find_staged_output(const char *path);

/* Gives each output its name. */
void publish_outputs(void);

#endif
