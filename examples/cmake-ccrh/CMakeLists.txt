# SPDX-License-Identifier: 0BSD
cmake_minimum_required(VERSION 4.1)
project(level C ASM)

add_compile_options(-Xcpu=g3k)

add_library(filter filter/filter.c)

add_executable(firmware boot.asm main.c)
target_link_libraries(firmware filter)
target_link_options(firmware PRIVATE LINKER:-subcommand=${CMAKE_CURRENT_SOURCE_DIR}/layout.clnk)
set_property(TARGET firmware PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/layout.clnk)
