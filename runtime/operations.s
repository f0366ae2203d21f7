/* SPDX-License-Identifier: 0BSD */
/* The __COM_ routines that CC-RH's code calls, on top of libgcc. They are ordinary reentrant
   functions, and both compilers pass such arguments and results alike, with or without an FPU.

   A routine is assembled only if .Lwants_NAME is defined, as by -Wa,--defsym,.Lwants_fadd=1. */
	.file	"operations.s"
	.text

	.macro	begin name
	.balign	2
	.global	__COM_\name
	.type	__COM_\name, @function
__COM_\name:
	.endm

	.macro	same name, libgcc
	.ifdef	.Lwants_\name
	begin	\name
	jr	___\libgcc
	.size	__COM_\name, . - __COM_\name
	.endif
	.endm

/* libgcc's result stands to 0 as the first operand does to the second, and with a NaN it makes the
   condition false, except for "not equal". These return 1 or 0. */
	.macro	comparison name, libgcc, condition
	.ifdef	.Lwants_\name
	begin	\name
	prepare	{lp}, 0
	jarl	___\libgcc, lp
	cmp	0, r10
	setf	\condition, r10
	dispose	0, {lp}, [lp]
	.size	__COM_\name, . - __COM_\name
	.endif
	.endm

/* T is the type's letter in CC-RH's names, and MODE its name in libgcc's. */
	.macro	floating t, mode
	same	\t\()add, add\mode\()3
	same	\t\()sub, sub\mode\()3
	same	\t\()mul, mul\mode\()3
	same	\t\()div, div\mode\()3
	same	ito\t, floatsi\mode
	same	uto\t, floatunsi\mode
	same	i64to\t, floatdi\mode
	same	u64to\t, floatundi\mode
	same	\t\()toi, fix\mode\()si
	same	\t\()tou, fixuns\mode\()si
	same	\t\()toi64, fix\mode\()di
	same	\t\()tou64, fixuns\mode\()di
	comparison \t\()gt, gt\mode\()2, gt
	comparison \t\()ge, ge\mode\()2, ge
	comparison \t\()lt, lt\mode\()2, lt
	comparison \t\()le, le\mode\()2, le
	comparison \t\()eq, eq\mode\()2, z
	comparison \t\()ne, ne\mode\()2, nz
	comparison \t\()unord, unord\mode\()2, nz
	.endm

	floating f, sf
	floating d, df
	same	ftod, extendsfdf2
	same	dtof, truncdfsf2
	same	mul64, muldi3
	same	div64, divdi3
	same	udiv64, udivdi3
	same	rem64, moddi3
	same	urem64, umoddi3
	same	shll_64_32, ashldi3
	same	shrl_64_32, lshrdi3
	same	shra_64_32, ashrdi3
	same	neg64, negdi2
