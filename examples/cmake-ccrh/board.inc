; SPDX-License-Identifier: 0BSD
STACK_SIZE .set 0x1000

; The simulator serves "trap 31" as a system call, whose number is in r6.
SYSTEM_CALL .set 31
WRITE       .set 4
