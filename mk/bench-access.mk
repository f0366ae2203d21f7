# SPDX-License-Identifier: GPL-3.0-or-later
# What short addressing gains.

.PHONY: bench bench-access

bench: bench-access ## run every benchmark

bench-access: tools rh850-plugin ## compare a control program with stock GCC's
	@[ -n '$(RH850_CC)' ] || { echo "bench-access needs an RH850 GCC; run 'make toolchain'" >&2; exit 1; }
	@bench/access '$(RH850_CC)' "$$($(MAKE) -s print-plugin TARGET_CC='$(RH850_CC)')" \
	  '$(abspath $(BUILD))/bin/ccrh-link'
