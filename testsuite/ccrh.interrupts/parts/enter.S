/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Enters a handler as the hardware would, with every register set from "before", and writes them
   all to "after" when it returns. Words 1 to 31 are the registers; then come the system ones. */
	.text
	.global _enter_ei, _enter_fe, _trash
	.macro enter pc
	prepare {r20 - r31}, 0
	add -8, sp
	st.w r2, 0[sp]
	st.w r4, 4[sp]
	mov hilo(_before), r10
	st.w sp, 12[r10]
	mov hilo(1f), r11
	st.w r11, 128+4*\pc[r10]
	.irp n, 0, 1, 2, 3, 6, 7, 13, 14, 16, 17
	ld.w 128+4*\n[r10], r11
	ldsr r11, \n
	.endr
	mov r10, r31
	.irp n, 1,2,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
	ld.w 4*\n[r31], r\n
	.endr
	jr _handler
1:	st.w r31, -4[sp]
	mov hilo(_after), r31
	.irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30
	st.w r\n, 4*\n[r31]
	.endr
	ld.w -4[sp], r11
	st.w r11, 124[r31]
	.irp n, 0, 1, 5, 6, 7, 16, 17
	stsr \n, r11
	st.w r11, 128+4*\n[r31]
	.endr
	ld.w 0[sp], r2
	ld.w 4[sp], r4
	add 8, sp
	dispose 0, {r20 - r31}, [lp]
	.endm

_enter_ei:
	enter 0
_enter_fe:
	enter 2

/* Changes all that a function may under CC-RH's rules, and the system registers in the mask r6. */
_trash:
	.irp n, 0, 1, 6, 7, 16, 17
	mov 1 << \n, r7
	tst r6, r7
	bz 1f
	ldsr r0, \n
1:
	.endr
	.irp n, 1,2,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19
	mov -1, r\n
	.endr
	jmp [lp]
