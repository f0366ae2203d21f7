# SPDX-License-Identifier: 0BSD
cmake_minimum_required(VERSION 3.21)
project(odometer C)
find_package(ccrh-gcc REQUIRED)

add_library(odometer STATIC odometer.c)
ccrh_compile(odometer)

add_executable(firmware main.c)
target_link_libraries(firmware PRIVATE odometer)
ccrh_compile(firmware)

# Without a toolchain file, the same sources make a program for the PC.
if(CMAKE_CROSSCOMPILING)
  ccrh_link(firmware --startup SUBCOMMAND layout.clnk)
endif()
