/* SPDX-License-Identifier: 0BSD */
/* void *_sbrk(int increment), from which malloc gets its memory: .heap.bss and no more.
   It replaces the C library's in a link with -Wl,--wrap=_sbrk. */
	.file	"sbrk.s"
	.text
	.balign	2
	.global	___wrap__sbrk
	.type	___wrap__sbrk, @function
___wrap__sbrk:
	mov	hilo(.Lbytes_in_use), r11
	mov	hilo(__s.heap.bss), r10
	mov	hilo(__e.heap.bss), r12
	sub	r10, r12
	ld.w	0[r11], r13
	add	r13, r6
	/* Unsigned, so giving back more than was taken fails too. */
	cmp	r12, r6
	bh	.Lfull
	st.w	r6, 0[r11]
	add	r13, r10
	jmp	[lp]
.Lfull:
	mov	-1, r10
	jmp	[lp]
	.size	___wrap__sbrk, . - ___wrap__sbrk

	.section .bss
	.balign	4
.Lbytes_in_use:
	.skip	4
