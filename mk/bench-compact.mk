# SPDX-License-Identifier: GPL-3.0-or-later
# What the option compact gains and costs.

.PHONY: bench-compact

bench: bench-compact

bench-compact: tools rh850-plugin ## compare compact code with stock GCC's
	@[ -n '$(RH850_CC)' ] || { echo "bench-compact needs an RH850 GCC; run 'make toolchain'" >&2; exit 1; }
	@bench/compact '$(RH850_CC)' "$$($(MAKE) -s print-plugin TARGET_CC='$(RH850_CC)')" \
	  '$(abspath $(BUILD))/bin/ccrh-link'
