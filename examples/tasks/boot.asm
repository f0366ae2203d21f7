; SPDX-License-Identifier: 0BSD
; The core starts at address 0, and finds each exception's code 16 bytes after the one before.

VECTOR  .macro  handler
        .align  16
        jr32    handler
        .endm

        .section "RESET", text
        .org    0
        VECTOR  __cstart
        .rept   3
        VECTOR  unexpected
        .endm
        VECTOR  _task_switch            ; 0x40: trap 0 to 15
        .rept   27
        VECTOR  unexpected
        .endm

        .section ".text", text
unexpected:
        jr      _abort
