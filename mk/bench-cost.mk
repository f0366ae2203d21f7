# SPDX-License-Identifier: GPL-3.0-or-later
# What the plugin costs the compiler.

.PHONY: bench bench-cost bench-cost-deps

bench: bench-cost

bench-cost-deps:
	@scripts/deps bench

bench-cost: RH850_PLUGIN = $(shell $(MAKE) -s print-plugin TARGET_CC='$(RH850_CC)' BUILD='$(BUILD)')
bench-cost: plugin rh850-plugin ## count the compiler's instructions with and without the plugin
	@bench/cost '$(TARGET_CC)' '$(abspath $(PLUGIN))' \
	  $(if $(filter-out $(TARGET_CC),$(RH850_CC)),'$(RH850_CC) -mv850e3v5' '$(RH850_PLUGIN)')
