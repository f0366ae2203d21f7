# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What goes into the RH850 toolchain. The cache key is a hash of this file.
# Each step runs in its own empty or half-built folder; PREFIX and SOURCES come from ./build.

STEPS=(binutils gcc libgcc newlib simulator)

# One set of libraries serves every RH850: soft-float code needs no FPU, and passes
# floating values in the same registers as hard-float code. newlib 3.3 needs -fcommon.
TARGET_FLAGS="-O2 -mv850e3v5 -msoft-float -fcommon"

archive_of() {
  case $1 in
    binutils) echo /usr/src/binutils/binutils-*.tar.xz ;;
    gcc) echo /usr/src/gcc-12/gcc-12*.tar.xz ;;
    newlib) echo /usr/src/newlib/newlib-*.tar.xz ;;
    gdb) echo /usr/src/gdb.tar.* ;;
  esac
}

configure_once() {
  local source=$1
  shift
  unpack "$source"
  [ -f Makefile ] || "$SOURCES/$source/configure" --target=v850-elf --prefix="$PREFIX" \
    --disable-nls --disable-werror --disable-multilib --with-system-zlib \
    CFLAGS=-O1 CXXFLAGS=-O1 CFLAGS_FOR_TARGET="$TARGET_FLAGS" MAKEINFO=true "$@"
}

step_binutils() {
  configure_once binutils --enable-plugins --disable-gprof --disable-gprofng --without-zstd
  run_make all
  run_make install
}

step_gcc() {
  configure_once gcc --enable-languages=c,lto --enable-plugin --enable-lto --with-newlib \
    --without-headers --without-isl --without-zstd --disable-shared --disable-threads \
    --disable-libssp --disable-libquadmath --disable-gcov --disable-analyzer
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
  configure_once newlib --enable-newlib-io-long-long --enable-newlib-io-c99-formats
  # Not libgloss: newlib has the simulator's system calls and crt0.o itself.
  run_make all-target-newlib
  run_make install-target-newlib
}

step_simulator() {
  configure_once gdb --disable-gdb --disable-gdbserver --disable-gprofng --without-zstd
  run_make all-sim
  run_make install-sim
}
