/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size.h"

SIZE_IS(natural, 8)
#pragma pack 1
SIZE_IS(bare, 5)
#pragma pack 2
SIZE_IS(two, 6)
#pragma pack
SIZE_IS(reset, 8)
#pragma pack(1)
SIZE_IS(enclosed, 5)
#pragma pack(push, 2)
SIZE_IS(pushed, 6)
#pragma pack(push, outer, 4)
#pragma pack(push)
SIZE_IS(kept, 8)
#pragma pack(pop, outer)
SIZE_IS(popped_by_name, 6)
#pragma pack(pop)
SIZE_IS(popped, 5)
#pragma pack()
SIZE_IS(emptied, 8)
_Pragma("pack 0x2")
SIZE_IS(by_operator, 6)
#pragma pack 4
SIZE_IS(four, 8)
#pragma pack
int pack; /* still a name */
