/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/link_options.h"

const struct form_names form_names[FORMS] = {
    {"absolute", ".abs"}, {"stype", ".mot"}, {"hexadecimal", ".hex"}, {"binary", ".bin"}};
