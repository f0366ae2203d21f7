/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The text of --help. */
#ifndef CCRH_LINK_OPTIONS_HELP_H
#define CCRH_LINK_OPTIONS_HELP_H

static const char HELP[] =
    "Usage: ccrh-link [--cc COMMAND] OBJECTS... OPTIONS...\n"
    "Links RH850 objects through GCC, placing their sections as Renesas' rlink would.\n"
    "\n"
    "rlink's options (any letter case; addresses are hexadecimal):\n"
    "  -start=A,B/ADDR,...   place sections; * and ? are wildcards, (A:B) is an overlay\n"
    "  -rom=ROM=RAM,...      keep a section's contents in ROM, and run it at RAM's address\n"
    "  -cpu=ROM=A-B,RAM=A-B  check the sections against the device's memory\n"
    "  -input=FILE,...       objects\n"
    "  -library=FILE,...     archives\n"
    "  -output=FILE          the image; also -o FILE\n"
    "  -form=FORM            absolute (ELF, the default), stype, hexadecimal or binary\n"
    "  -entry=SYMBOL|ADDR    the entry point\n"
    "  -define=SYMBOL=VALUE  define a symbol as a number or as another symbol\n"
    "  -list[=FILE]          write ld's map\n"
    "  -subcommand=FILE      read options from FILE, such as a .clnk file of CS+\n"
    "\n"
    "Its own options:\n"
    "  --cc COMMAND          the compiler and its flags (v850-elf-gcc -mv850e3v5)\n"
    "  --startup             link start-up code, and generate the copy and clear tables\n"
    "  --stack=SIZE          the size of .stack.bss (4K with --startup, unless an object has one)\n"
    "  --heap=SIZE           the size of .heap.bss, which malloc uses (none; 4K for abi=ccrh)\n"
    "  --noinit=PATTERN      neither clear nor copy these sections at start-up\n"
    "  --keep=PATTERN        keep these sections under --gc-sections\n"
    "  --script FILE         write the linker script, and do not link\n"
    "  --offsets FILE        write only what access=short needs, for a build with its own script\n"
    "  --print-runtime       print the folder of the runtime's sources and header\n"
    "  --verbose             print each command that is run\n"
    "  --help, --version\n"
    "\n"
    "Compiler flags such as -Wl,--gc-sections, -flto, -L, -l and -u are passed on.\n";

#endif
