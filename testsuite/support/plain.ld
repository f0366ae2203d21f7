/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every symbol here is one that newlib's own startup needs. The sections with short attributes lie
   out of reach of r0, gp and ep, which absolute addressing must not mind. */
ENTRY(_start)
SECTIONS
{
  .text 0x100000 : { *(.text .text.* *.text) *(.call_table_data .call_table_text) }
  .const : { *(.rodata .rodata.* *.const *.zconst*) ___ctors = .; ___ctors_end = .; ___dtors = .; ___dtors_end = .; }
  .data ALIGN(0x1000) : { __ctbp = .; __ep = .; __gp = .; *libc.a:*(.sdata .rosdata .sbss .scommon .data .data.*) }
  .bss : { _edata = .; *libc.a:*(.bss .bss.* COMMON) _end = .; _heap_start = .; }
  .stack 0x1ffff0 : { *(.stack) }
  .far 0xfebd0000 : { *(*data* *bss*) }
}
