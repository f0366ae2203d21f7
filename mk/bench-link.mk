# SPDX-License-Identifier: GPL-3.0-or-later
# The time that ccrh-link adds to a large link.

.PHONY: bench bench-link

bench: bench-link

bench-link: tools ## time ccrh-link against ld alone, on 2,000 and 20,000 objects
	@[ -n '$(RH850_CC)' ] || { echo "bench-link needs an RH850 GCC; run 'make toolchain'" >&2; exit 1; }
	@bench/link '$(RH850_CC)' "$$($(MAKE) -s --no-print-directory print-plugin TARGET_CC='$(RH850_CC)')" \
	  $(BUILD)/bin/ccrh-link $(BUILD)/bench/link
