; SPDX-License-Identifier: 0BSD
; From reset to main.
$include (registers.inc)

STACK_SIZE .set 0x1000

        .section ".stack.bss", bss
        .ds     STACK_SIZE
stack_top:

        .section ".const", const
copies: .dw     STARTOF(.data), STARTOF(.data.R), SIZEOF(.data)
        .dw     STARTOF(.sdata), STARTOF(.sdata.R), SIZEOF(.sdata)
clears: .dw     STARTOF(.bss), SIZEOF(.bss)
        .dw     STARTOF(.sbss), SIZEOF(.sbss)
        .dw     STARTOF(.tbss4), SIZEOF(.tbss4)
tables_end:

        .section ".text", text
        .public __cstart
__cstart:
        mov     #stack_top, sp
        mov     #__gp_data, gp
        mov     #__ep_data, ep
        mov     #__ctbp, r10            ; GCC's libraries may use callt
        ldsr    r10, CTBP

        mov     #copies, r6
        mov     #clears, r7
.copy_section:
        ld.w    0[r6], r10
        ld.w    4[r6], r11
        ld.w    8[r6], r12
        br      .count_copied
.copy_byte:
        ld.b    [r10], r13
        st.b    r13, [r11]
        add     1, r10
        add     1, r11
.count_copied:
        add     -1, r12
        bge     .copy_byte
        add     12, r6
        cmp     r7, r6
        bne     .copy_section

        mov     #tables_end, r7
.clear_section:
        ld.w    0[r6], r11
        ld.w    4[r6], r12
        br      .count_cleared
.clear_byte:
        st.b    r0, [r11]
        add     1, r11
.count_cleared:
        add     -1, r12
        bge     .clear_byte
        add     8, r6
        cmp     r7, r6
        bne     .clear_section

        jarl    _main, lp
        mov     r10, r6
        jr      _exit
