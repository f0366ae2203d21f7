/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The note that tells the linker an object's options, and the guard against an LTO link without
   the plugin. Both are top-level asm, which LTO carries along unchanged. */
#ifndef CCRH_SECTIONS_OBJECT_NOTE_H
#define CCRH_SECTIONS_OBJECT_NOTE_H

void write_object_note();

#endif
