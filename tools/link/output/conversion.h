/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From a linked image to the form that -form names, through objcopy. */
#ifndef CCRH_LINK_OUTPUT_CONVERSION_H
#define CCRH_LINK_OUTPUT_CONVERSION_H

#include "link/options/link_options.h"

/* Failure is fatal. */
void convert_image(const struct link_options *options, const char *image, enum form form,
                   const char *output);

#endif
