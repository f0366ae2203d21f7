/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the settings of a .mtpj or .mtsp file to the command lines that CS+ makes of them. */
#ifndef CCRH_BUILD_MTPJ_H
#define CCRH_BUILD_MTPJ_H

#include "build/mtpj_file.h"

void translate_mtpj(const struct reading *reading, const struct mtpj_file *file,
                    struct project *project);

#endif
