# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# GCC and its libraries, unpatched. C++ comes without libstdc++.

step_gcc() {
  # GCC looks for the assembler and the linker below its own prefix, and ld for its scripts.
  cp -a "$BINUTILS"/{bin,lib,v850-elf} "$PREFIX"
  unpack gcc
  configure_once gcc --enable-languages=c,c++,lto --enable-plugin --enable-lto --with-newlib \
    --without-headers --without-isl --without-zstd --disable-shared --disable-threads \
    --disable-libstdcxx --disable-libssp --disable-libquadmath --disable-gcov --disable-analyzer
  run_make all-gcc
  # Debian strips GCC's manuals, which this stamp would have make compare.
  touch gcc/s-tm-texi
  run_make install-gcc
}

step_libgcc() {
  run_make -C ../gcc all-target-libgcc
  run_make -C ../gcc install-target-libgcc
}

step_newlib() {
  unpack newlib
  configure_once newlib --enable-newlib-io-long-long --enable-newlib-io-c99-formats
  # Not libgloss: newlib has the simulator's system calls and crt0.o itself.
  run_make all-target-newlib
  run_make install-target-newlib
}
