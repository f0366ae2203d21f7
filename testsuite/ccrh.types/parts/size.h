/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifdef __cplusplus
#define _Static_assert static_assert
#endif
#define SIZE_IS(name, bytes) struct name { char c; int i; }; _Static_assert(sizeof(struct name) == bytes, #name);
