/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From reset to main by the steps of a CS+ project. The exit status is 42 on the first core of a
   G3, and else 1. */
	.section RESET, "ax"
	.global	_start
_start:
	syncp
	jr32	boot

	/* A mirror of low memory would load this over the reset vector. */
	.org	0x8000
	.word	0x07e007e0, 0x07e007e0

	.section FAR, "ax"
boot:
	stsr	0, r10, 2		/* HTCFG0 */
	shr	16, r10
	mov	1, r7
	cmp	1, r10
	bnz	exit
	mov	hilo(0xfebd0100), sp
	mov	hilo(_start), r10
	ldsr	r10, 4, 1		/* INTBP */

	mov	hilo(0xfebd0000), r6
	mov	64, r7
1:	st.w	r0, 0[r6]
	add	4, r6
	loop	r7, 1b

	stsr	6, r10, 1		/* PID: is there an FPU? */
	shl	27, r10
	bnc	2f
	stsr	5, r10, 0
	movhi	1, r10, r10
	ldsr	r10, 5, 0
2:	synci
	stsr	5, r10, 0
	ldsr	r10, 3, 0		/* FEPSW */
	mov	hilo(exit), lp
	mov	hilo(main), r10
	ldsr	r10, 2, 0		/* FEPC */
	feret

exit:	mov	1, r6
	trap	31

	.text
	/* Wants cleared RAM, the FPU on and interrupts off. */
main:	stsr	psw, r10
	andi	0x20, r10, r7
	shr	16, r10
	add	r10, r7
	ld.w	-4[sp], r10
	add	r10, r7
	add	9, r7
	jmp	[lp]
