; SPDX-License-Identifier: 0BSD
; From reset to main, and a console for the simulator.
$include (board.inc)

        .section "RESET", text
        jr32    __cstart

        .section ".stack.bss", bss
        .align  4
        .ds     STACK_SIZE
stack_top:

        .section ".INIT_DSEC.const", const
        .align  4
        .dw     #__s.data, #__e.data, #__s.data.R

        .section ".INIT_BSEC.const", const
        .align  4
        .dw     #__s.bss, #__e.bss

        .section ".text", text
        .align  2
__cstart:
        mov     #stack_top, sp
        mov     #__gp_data, gp
        mov     #__ep_data, ep
        mov     #__s.INIT_DSEC.const, r6
        mov     #__e.INIT_DSEC.const, r7
        mov     #__s.INIT_BSEC.const, r8
        mov     #__e.INIT_BSEC.const, r9
        jarl    __INITSCT_RH, lp
        jarl    _main, lp
        mov     r10, r6
        jr      _exit

; void console_write(const char *text, int length);
        .public _console_write
_console_write:
        mov     r7, r9
        mov     r6, r8
        mov     1, r7                   ; standard output
        mov     WRITE, r6
        trap    SYSTEM_CALL
        jmp     [lp]
