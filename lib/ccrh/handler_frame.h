/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The frame that an interrupt handler builds around its ordinary one, as GNU assembly. */
#ifndef CCRH_HANDLER_FRAME_H
#define CCRH_HANDLER_FRAME_H

#include "ccrh/handler.h"

/* One instruction, and what unwind data must say of it. */
struct ccrh_frame_step {
  char text[48];
  unsigned stack_bytes; /* that it takes in the entry, or releases in the exit */
  uint32_t saved;       /* general registers, in rising order from sp + OFFSET */
  unsigned offset;
  bool is_push; /* in falling order instead */
};

struct ccrh_frame_code {
  struct ccrh_frame_step steps[64];
  unsigned count;
};

struct ccrh_frame {
  unsigned size;
  struct ccrh_frame_code entry, exit;
};

struct ccrh_frame_request {
  uint32_t changed;   /* a bit for each register that the body may write */
  unsigned alignment; /* of the size */
  bool may_push;      /* pushsp is shorter than st.dw, and slower */
};

void ccrh_build_frame(const struct ccrh_handler *handler, struct ccrh_frame_request request,
                      struct ccrh_frame *frame);

#endif
