/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Messages in printf's notation, for the sink of base/diagnostic.h. */
#ifndef CCRH_BASE_REPORT_H
#define CCRH_BASE_REPORT_H

#include "base/diagnostic.h"

/* The location of all these messages, such as the line of a response file that is being read. */
extern struct ccrh_location report_location;

/* Returns false. */
bool report_error(const char *format, ...) CCRH_PRINTF_LIKE(1);
void report_warning(const char *format, ...) CCRH_PRINTF_LIKE(1);
void report_note(const char *format, ...) CCRH_PRINTF_LIKE(1);
void report_fatal(const char *format, ...) CCRH_PRINTF_LIKE(1) __attribute__((noreturn));

/* Messages of this many bytes or more are cut. */
enum { LONGEST_MESSAGE = 4096 };

/* For a tool that may do a step again. */
void give_each_warning_once(void);

#endif
