# SPDX-License-Identifier: GPL-3.0-or-later
# The DejaGnu suite on the oldest and the newest GCC supported, and on a second embedded target.

GCC_VERSIONS ?= 9 14 16
OTHER_GCCS ?= arm-none-eabi-gcc

.PHONY: check-versions version-compilers rh850-syntax

rh850-syntax: plugin-headers
	@scripts/check-rh850-syntax $(CXX) $(PLUGIN_CXXFLAGS) $(CPPFLAGS)

version-compilers:
	@$(if $(filter arm-none-eabi-gcc,$(OTHER_GCCS)),command -v arm-none-eabi-gcc >/dev/null || scripts/deps arm)
	@scripts/conda-gcc $(GCC_VERSIONS) >/dev/null

check-versions: VERSION_COMPILERS = $(shell scripts/conda-gcc $(GCC_VERSIONS)) $(OTHER_GCCS)
check-versions: all version-compilers ## run the suite on conda-forge's GCC 9, 14 and 16, and on arm-none-eabi GCC
	@for compiler in $(VERSION_COMPILERS); do \
	  $(MAKE) --no-print-directory plugin rh850-syntax TARGET_CC="$$compiler" || exit; done
	@BUILD='$(BUILD)' RH850_CC= REQUIRE_RH850=0 testsuite/run $(VERSION_COMPILERS)
