/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The file that --script or --offsets names. */
#ifndef CCRH_LINK_OUTPUT_SCRIPT_FILE_H
#define CCRH_LINK_OUTPUT_SCRIPT_FILE_H

#include "object/program.h"

/* Like claim_output. To ld, --script names an input, so a file that looks like one is an error. */
void claim_script(const char *path, const input_file_list *inputs);

#endif
