; SPDX-License-Identifier: 0BSD
; Reset, the tables for _INITSCT_RH, and output through the simulator.

        .section "RESET", text
        jr32    start

        .section ".INIT_DSEC.const", const
copies: .dw     #__s.data, #__e.data, #__s.data.R
        .dw     #__scalibration.data, #__ecalibration.data, #__scalibration.data.R
copies_end:

        .section ".INIT_BSEC.const", const
clears: .dw     #__s.bss, #__e.bss
clears_end:

        .section ".stack.bss", bss
        .ds     STACK_SIZE

        .section ".text", text
start:  mov     #__e.stack.bss, sp
        stsr    5, r10                  ; PSW
        or      0x10000, r10            ; turns the FPU on
        ldsr    r10, 5
        mov     #copies, r6
        mov     #copies_end, r7
        mov     #clears, r8
        mov     #clears_end, r9
        jarl    __INITSCT_RH, lp
        jarl    _main, lp
        mov     r10, r6
        jr      _exit

        .public _console_put
_console_put:                           ; the simulator's write(1, text, length)
        mov     r6, r8
        mov     r7, r9
        mov     4, r6
        mov     1, r7
        trap    31
        jmp     [lp]
