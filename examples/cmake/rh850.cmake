# SPDX-License-Identifier: 0BSD
# A toolchain file for an RH850 without an FPU.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR rh850)
find_program(CMAKE_C_COMPILER NAMES v850-elf-gcc v850-unknown-elf-gcc REQUIRED)
set(CMAKE_C_FLAGS_INIT "-mv850e3v5 -msoft-float")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
