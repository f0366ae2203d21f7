/* SPDX-License-Identifier: 0BSD */
/* void _INITSCT_RH(copy_table, copy_table_end, clear_table, clear_table_end)

   A copy row is ROM start, ROM end, RAM start; a clear row is start, end. It clears first. It uses
   no stack and no variable, and stores whole words where it can, as RAM with ECC prefers. */
	.file	"initsct.s"
	.text
	.balign	2
	.global	__INITSCT_RH
	.type	__INITSCT_RH, @function
__INITSCT_RH:
	/* r10 source, r11 bytes left, r12 target */
.Lclear_row:
	cmp	r9, r8
	bnl	.Lcopy_row
	ld.w	0[r8], r12
	ld.w	4[r8], r11
	add	8, r8
	sub	r12, r11
.Lclear:
	cmp	0, r11
	be	.Lclear_row
	andi	3, r12, r13
	bne	.Lclear_byte
	cmp	4, r11
	bl	.Lclear_byte
.Lclear_word:
	st.w	r0, 0[r12]
	add	4, r12
	add	-4, r11
	cmp	4, r11
	bnl	.Lclear_word
	br	.Lclear
.Lclear_byte:
	st.b	r0, 0[r12]
	add	1, r12
	add	-1, r11
	br	.Lclear

.Lcopy_row:
	cmp	r7, r6
	bnl	.Ldone
	ld.w	0[r6], r10
	ld.w	4[r6], r11
	ld.w	8[r6], r12
	add	12, r6
	sub	r10, r11
.Lcopy:
	cmp	0, r11
	be	.Lcopy_row
	mov	r10, r13
	or	r12, r13
	andi	3, r13, r13
	bne	.Lcopy_byte
	cmp	4, r11
	bl	.Lcopy_byte
.Lcopy_word:
	ld.w	0[r10], r13
	st.w	r13, 0[r12]
	add	4, r10
	add	4, r12
	add	-4, r11
	cmp	4, r11
	bnl	.Lcopy_word
	br	.Lcopy
.Lcopy_byte:
	ld.b	0[r10], r13
	st.b	r13, 0[r12]
	add	1, r10
	add	1, r12
	add	-1, r11
	br	.Lcopy

.Ldone:
	jmp	[lp]
	.size	__INITSCT_RH, . - __INITSCT_RH
