/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls and uses that cross from one core of "#pragma pmodule" to another. */
#ifndef CCRH_SECTIONS_PMODULE_CHECKS_H
#define CCRH_SECTIONS_PMODULE_CHECKS_H

#include "support/compilation.h"

void check_cores_in_function(tree decl);
void check_cores_in_initialiser(tree decl);

/* What CC-RH refuses of cmn objects. The first needs the declarations' final coverage. */
void warn_of_uses_in_common_code();
void warn_of_common_definition(tree decl, const ccrh_section *section);

#endif
