/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A precompiled header holds none of a plugin's state, so the header's text is read instead. */
#ifndef CCRH_PREPROCESS_PRECOMPILED_HEADERS_H
#define CCRH_PREPROCESS_PRECOMPILED_HEADERS_H

void refuse_precompiled_headers();

#endif
