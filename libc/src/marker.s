/* SPDX-License-Identifier: 0BSD */
/* Each object made with abi=ccrh needs this symbol, so that none is linked with newlib. */
	.global	__abi_ccrh_needs_its_own_C_library__link_with_ccrh_link
	.set	__abi_ccrh_needs_its_own_C_library__link_with_ccrh_link, 0
