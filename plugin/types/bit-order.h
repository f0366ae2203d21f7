/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma bit_order" and the option Xbit_order: where bit-fields fill from the high bit. */
#ifndef CCRH_TYPES_BIT_ORDER_H
#define CCRH_TYPES_BIT_ORDER_H

void watch_bit_order_pragmas();

#endif
