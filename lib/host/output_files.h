/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tool's outputs. A run that fails leaves none, not even an earlier run's. */
#ifndef CCRH_HOST_OUTPUT_FILES_H
#define CCRH_HOST_OUTPUT_FILES_H

#include "object/program.h"

#include <stdio.h>

/* Removes what an earlier run left at PATH. A PATH that is one of INPUTS is an error, and is left
   alone. */
bool remove_old_output(const char *path, const input_file_list *inputs);

/* The same, and removes this run's file too unless it reaches keep_outputs. */
void claim_output(const char *path, const input_file_list *inputs);

bool is_among_inputs(const char *path, const input_file_list *inputs);

/* In all three, failure is fatal. */
FILE *create_file(const char *path);
void close_file(FILE *file, const char *path);
void write_whole_file(const char *path, struct ccrh_span contents);

#endif
