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

/* A warning that Renesas' tools know by NUMBER. */
void report_numbered_warning(unsigned number, const char *format, ...) CCRH_PRINTF_LIKE(2);

/* Gives the warnings numbered FIRST to LAST another SEVERITY. The others have the number 0. */
enum { LAST_WARNING_NUMBER = 9999 };
void regrade_warnings(unsigned first, unsigned last, enum ccrh_severity severity);
enum ccrh_severity warning_severity(unsigned number);

/* Messages of this many bytes or more are cut. */
enum { LONGEST_MESSAGE = 4096 };

/* For a tool that may do a step again. */
void give_each_warning_once(void);

#endif
