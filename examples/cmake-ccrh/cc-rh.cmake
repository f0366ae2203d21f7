# SPDX-License-Identifier: 0BSD
# A toolchain file for the ccrh on the PATH. CMake's own modules for Renesas do the rest.

set(CMAKE_SYSTEM_NAME Generic)
find_program(CMAKE_C_COMPILER ccrh REQUIRED)
set(CMAKE_ASM_COMPILER ${CMAKE_C_COMPILER})
