/* SPDX-License-Identifier: 0BSD */
/* From reset to main, for ccrh-link --startup, whose script defines the symbols used here. */
	.file	"startup.s"

	/* main may be in RAM, too far away for a plain jarl. */
	.macro	far_call register
	jarl	.+4, lp
	add	4, lp
	jmp	[\register]
	.endm

	.macro	call function
	mov	hilo(\function), r10
	far_call r10
	.endm

	.text
	.balign	2
	.global	_start
	.type	_start, @function
	/* The name to which the reset vector of a CS+ project jumps. */
	.weak	__cstart
_start:
__cstart:
	mov	hilo(__e.stack.bss), r10
	mov	-8, r11
	and	r11, r10
	mov	r10, sp
	/* Under -mgcc-abi a function may store its arguments above sp. */
	add	-16, sp
	mov	hilo(__gp_data), gp
	mov	hilo(__ep_data), ep
	mov	hilo(__ctbp), r10
	ldsr	r10, ctbp

	/* PSW.CU0 turns the FPU on, and stays 0 where there is none. FPSR gets its FS bit.
	   FPEPC is written so that two cores in lock-step agree on it when a handler saves it. */
	movhi	1, r0, r11
	stsr	psw, r10
	or	r11, r10
	ldsr	r10, psw
	stsr	psw, r10
	tst	r11, r10
	be	.Linitialise
	movhi	2, r0, r10
	ldsr	r10, fpsr
	ldsr	r0, fpepc

.Linitialise:
	mov	hilo(__s.INIT_DSEC.const), r6
	mov	hilo(__e.INIT_DSEC.const), r7
	mov	hilo(__s.INIT_BSEC.const), r8
	mov	hilo(__e.INIT_BSEC.const), r9
	call	__INITSCT_RH
	mov	hilo(__ccrh.main_core.s.INIT_DSEC), r6
	mov	hilo(__ccrh.main_core.e.INIT_DSEC), r7
	mov	hilo(__ccrh.main_core.s.INIT_BSEC), r8
	mov	hilo(__ccrh.main_core.e.INIT_BSEC), r9
	call	__INITSCT_RH

	/* Constructors: .ctors runs backwards, .init_array forwards. */
	mov	hilo(___ctors), r20
	mov	hilo(___ctors_end), r21
.Lctors:
	cmp	r20, r21
	be	.Linit_array
	add	-4, r21
	ld.w	0[r21], r10
	far_call r10
	br	.Lctors
.Linit_array:
	mov	hilo(___init_array_start), r20
	mov	hilo(___init_array_end), r21
.Lnext_init:
	cmp	r20, r21
	be	.Lmain
	ld.w	0[r20], r10
	add	4, r20
	far_call r10
	br	.Lnext_init

.Lmain:
	mov	0, r6
	mov	0, r7
	call	_main
	mov	r10, r6
	call	_exit
.Lhalt:
	br	.Lhalt
	.size	_start, . - _start
