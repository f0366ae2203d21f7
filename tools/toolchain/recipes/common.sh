# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the recipes share. Each step runs in its own empty or half-built folder, and installs into
# PREFIX. That and SOURCES come from ../build.

# One set of libraries serves every RH850: soft-float code needs no FPU, and passes
# floating values in the same registers as hard-float code. newlib 3.3 needs -fcommon.
TARGET_FLAGS="-O2 -mv850e3v5 -msoft-float -fcommon"

# Usage: configure_once SOURCE OPTION...
configure_once() {
  local source=$1
  shift
  [ -f Makefile ] || "$SOURCES/$source/configure" --target=v850-elf --prefix="$PREFIX"     --disable-nls --disable-werror --disable-multilib --with-system-zlib     CFLAGS=-O1 CXXFLAGS=-O1 CFLAGS_FOR_TARGET="$TARGET_FLAGS" MAKEINFO=true "$@"
}
