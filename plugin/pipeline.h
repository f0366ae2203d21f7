/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that the plugin does, in order. */
#ifndef CCRH_PIPELINE_H
#define CCRH_PIPELINE_H

/* The options must be complete. */
void build_pipeline();

#endif
