/* SPDX-License-Identifier: 0BSD */
ENTRY(_reset)

MEMORY
{
  ROM (rx) : ORIGIN = 0x00100000, LENGTH = 1M
  RAM (rw) : ORIGIN = 0xfebd0000, LENGTH = 192K
}

SECTIONS
{
  .text :
  {
    *(.text .text.*)
    *(pid.text) /* added for the ported file */
    *(.rodata .rodata.*)
    *(pid.const) /* added */
    . = ALIGN(4);
    ___dtors = .;
    ___dtors_end = .;
  } > ROM

  .data : ALIGN(4)
  {
    _data_start = .;
    *(.data .data.*)
    __gp = ALIGN(4);
    *(.sdata .rosdata)
    *(pid.sdata) /* added */
    . = ALIGN(4);
  } > RAM AT > ROM
  _data_image = LOADADDR(.data);

  .bss : ALIGN(4)
  {
    _bss_start = .;
    *(pid.sbss) /* added */
    *(.sbss .scommon .bss .bss.* COMMON)
    _bss_end = .;
  } > RAM

  _heap_start = .;
  _stack_top = ORIGIN(RAM) + LENGTH(RAM) - 16;
}
