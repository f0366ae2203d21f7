/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that are installed with the tools, found from where the running tool is. */
#ifndef CCRH_HOST_INSTALLATION_H
#define CCRH_HOST_INSTALLATION_H

/* The folder of the running program, with symbolic links resolved. */
const char *program_folder(void);

/* The folder of the runtime's sources. Its absence is fatal. */
const char *runtime_folder(void);

#endif
