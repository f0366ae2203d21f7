# SPDX-License-Identifier: GPL-3.0-or-later
# What ccrh-build adds to the compilers' own time.

.PHONY: bench bench-build

bench: bench-build

bench-build: ## time ccrh-build against its commands alone, and with nothing to do
	@$(MAKE) -s --no-print-directory print-ccrh >/dev/null
	@bench/build '$(abspath $(BUILD))/bin/ccrh-build'
