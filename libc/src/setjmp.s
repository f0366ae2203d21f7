/* SPDX-License-Identifier: 0BSD */
/* A jmp_buf holds r20 to r31, then sp. Under Xep=fix, restoring ep changes nothing. */
	.macro	each_register operation
	.irp	number, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
	\operation r\number, (\number-20)*4
	.endr
	\operation sp, 48
	.endm

	.macro	save register, offset
	st.w	\register, \offset[r6]
	.endm

	.macro	restore register, offset
	ld.w	\offset[r6], \register
	.endm

	.text
	.balign	2
	.global	_setjmp
	.type	_setjmp, @function
_setjmp:
	each_register save
	mov	0, r10
	jmp	[lp]
	.size	_setjmp, . - _setjmp

	.global	_longjmp
	.type	_longjmp, @function
_longjmp:
	each_register restore
	cmp	0, r7
	cmov	z, 1, r7, r10
	jmp	[lp]
	.size	_longjmp, . - _longjmp
