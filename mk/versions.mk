# SPDX-License-Identifier: GPL-3.0-or-later
# The DejaGnu suite on the oldest and the newest GCC supported, and on a second embedded target.

GCC_VERSIONS ?= 9 14 16
OTHER_GCCS ?= arm-none-eabi-gcc

.PHONY: check-versions

check-versions: all ## run the suite on conda-forge's GCC 9, 14 and 16 and on arm-none-eabi GCC
	@$(if $(filter arm-none-eabi-gcc,$(OTHER_GCCS)),command -v arm-none-eabi-gcc >/dev/null || scripts/deps arm)
	+@compilers=$$(scripts/conda-gcc $(GCC_VERSIONS)) && \
	  BUILD='$(BUILD)' RH850_CC= REQUIRE_RH850=0 testsuite/run $$compilers $(OTHER_GCCS)
