# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# GDB's simulator, with what it lacks of the RH850.

step_simulator() {
  unpack gdb "$RECIPES/simulator.patch"
  configure_once gdb --disable-gdb --disable-gdbserver --disable-gprofng --without-zstd
  run_make all-sim
  run_make install-sim
}
