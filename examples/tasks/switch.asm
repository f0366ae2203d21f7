; SPDX-License-Identifier: 0BSD
; The task that waits has its registers on its own stack. From the lowest address up they are
; EIPSW, EIPC, r31 to r5, r2 and r1. Both tasks have the same gp.
$include (registers.inc)

SAVED_PSW .set  0
SAVED_PC  .set  4
SAVED_LP  .set  8
SAVED_EP  .set  12
FRAME     .set  4 * (2 + 27 + 2)

        .section ".sbss", sbss
waiting_sp:
        .ds     4

        .section ".text", text

; void task_create(void (*function)(void), void *stack_top);
        .public _task_create
_task_create:
        movea   -FRAME, r7, r7
        stsr    PSW, r10
        st.w    r10, SAVED_PSW[r7]
        st.w    r6, SAVED_PC[r7]
        mov     #_abort, r10            ; a task has nowhere to return to
        st.w    r10, SAVED_LP[r7]
        st.w    ep, SAVED_EP[r7]
        st.w    r7, $waiting_sp[gp]
        jmp     [lp]

; void task_yield(void);
        .public _task_yield
_task_yield:
        trap    0
        jmp     [lp]

; It keeps every register of a program without an FPU, so a timer's vector could lead here too.
        .public _task_switch
_task_switch:
$nowarning
        pushsp  r1, r2
$warning
        pushsp  r5, r31
        stsr    EIPC, r10
        stsr    EIPSW, r11
        pushsp  r10, r11

        ld.w    $waiting_sp[gp], r10
        st.w    sp, $waiting_sp[gp]
        mov     r10, sp
        sld.w   %_switches[ep], r10
        add     1, r10
        sst.w   r10, %_switches[ep]

        popsp   r10, r11
        ldsr    r10, EIPC
        ldsr    r11, EIPSW
        popsp   r5, r31
$nowarning
        popsp   r1, r2
$warning
        eiret
