# SPDX-License-Identifier: GPL-3.0-or-later
# GCC's own execution tests, with the plugin and without. testsuite/torture/modes lists the modes.

TORTURE_LEVELS ?= -O2
TORTURE_TESTS ?= *.c
TORTURE_SAMPLE ?= 1

.PHONY: check-torture

check-torture: tools rh850-plugin ## run GCC's execution tests in each mode; TORTURE_SAMPLE=10 for a tenth
	@RH850_CC='$(RH850_CC)' CCRH_LINK='$(abspath $(BUILD))/bin/ccrh-link' \
	  CCRH_PLUGIN="$(if $(RH850_CC),$$($(MAKE) -s --no-print-directory print-plugin TARGET_CC='$(RH850_CC)'))" \
	  TORTURE_MODES='$(TORTURE_MODES)' TORTURE_LEVELS='$(TORTURE_LEVELS)' \
	  TORTURE_TESTS='$(TORTURE_TESTS)' TORTURE_SAMPLE='$(TORTURE_SAMPLE)' testsuite/torture/run
