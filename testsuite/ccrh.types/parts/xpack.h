/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size.h"

SIZE_IS(by_option, 6)
#include "library.h"
_Static_assert(sizeof(struct library) == 8, "the option leaves system headers alone");
SIZE_IS(after_library, 6)
#pragma pack 1
SIZE_IS(by_pragma, 5)
#pragma pack
SIZE_IS(back_to_option, 6)
#pragma pack(push, 4)
SIZE_IS(pushed, 8)
#pragma pack(pop)
SIZE_IS(popped, 6)
