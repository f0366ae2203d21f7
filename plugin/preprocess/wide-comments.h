/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second byte of some Shift-JIS, GBK and Big5 characters is a backslash. At the end of a line
   comment, GCC takes it as a splice and loses the next line, which may be a pragma. */
#ifndef CCRH_PREPROCESS_WIDE_COMMENTS_H
#define CCRH_PREPROCESS_WIDE_COMMENTS_H

void watch_wide_comments();

#endif
