# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# The assembler and the linker, unpatched.

step_binutils() {
  unpack binutils
  configure_once binutils --enable-plugins --disable-gprof --disable-gprofng --without-zstd
  run_make all
  run_make install
}
