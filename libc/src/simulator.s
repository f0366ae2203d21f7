/* SPDX-License-Identifier: 0BSD */
/* int __ccrh_ask_simulator(call, first, second, third). */
	.text
	.balign	2
	.global	___ccrh_ask_simulator
	.type	___ccrh_ask_simulator, @function
___ccrh_ask_simulator:
	trap	31
	jmp	[lp]
	.size	___ccrh_ask_simulator, . - ___ccrh_ask_simulator
