/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files of each run: their names, and where their contents come from. */
#ifndef CCRH_LINK_OUTPUT_RUNS_H
#define CCRH_LINK_OUTPUT_RUNS_H

#include "link/image/crc.h"
#include "link/options/link_options.h"
#include "object/program.h"

/* Names the outputs that have no name, and removes those of an earlier link. */
void claim_run_outputs(struct link_options *options, const input_file_list *inputs);

/* Where ld is to write its image. */
const char *stage_linked_image(const struct link_options *options);

/* Both write the outputs of all runs, for publish_outputs. Failure is fatal. */
crc_list write_runs_of_link(const struct link_options *options, const char *linked_image);
void write_runs_of_conversion(const struct link_options *options, const input_file_list *inputs);

#endif
