# SPDX-License-Identifier: 0BSD
cmake_minimum_required(VERSION 3.21)
project(tasks C)
find_package(ccrh-gcc REQUIRED)

add_executable(firmware main.c)
ccrh_compile(firmware Xep=fix access=short)
ccrh_assemble(firmware boot.asm cstart.asm switch.asm OPTIONS -Xep=fix)
ccrh_link(firmware --prove-stack --task=produce=producer_stack SUBCOMMAND layout.clnk)
