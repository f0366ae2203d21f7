/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The frame that an interrupt handler builds around its ordinary one, as GNU assembly. */
#ifndef CCRH_HANDLER_FRAME_H
#define CCRH_HANDLER_FRAME_H

#include "ccrh/handler.h"

enum { CCRH_FRAME_TEXT_SIZE = 1024 };

struct ccrh_frame {
  unsigned size;
  char entry[CCRH_FRAME_TEXT_SIZE], exit[CCRH_FRAME_TEXT_SIZE]; /* ENTRY may be empty */
};

/* CHANGED has a bit for each register that the body may write. The size is a multiple of
   ALIGNMENT. */
void ccrh_build_frame(const struct ccrh_handler *handler, uint32_t changed, unsigned alignment,
                      struct ccrh_frame *frame);

#endif
