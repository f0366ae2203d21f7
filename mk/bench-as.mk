# SPDX-License-Identifier: GPL-3.0-or-later
# What ccrh-as costs beside GNU as.

.PHONY: bench bench-as

bench: bench-as

bench-as: tools ## measure ccrh-as against GNU as alone, on 100,000 lines
	@[ -n '$(RH850_CC)' ] || { echo "bench-as needs an RH850 GCC; run 'make toolchain'" >&2; exit 1; }
	@bench/as '$(RH850_CC)' $(BUILD)/bin/ccrh-as
