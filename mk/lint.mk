# SPDX-License-Identifier: GPL-3.0-or-later
# Formatting, static analysis, and a build with warnings as errors.

LINT_DIRS := $(wildcard lib plugin tools tests include runtime libc fuzz examples bench)
FORMATTED = $(shell find $(LINT_DIRS) -name '*.[ch]' -o -name '*.cc')
FIRMWARE_C = $(filter examples/% bench/%,$(filter %.c,$(FORMATTED)))
HOST_C = $(filter-out $(FIRMWARE_C) libc/%,$(filter %.c,$(FORMATTED)))
SCRIPTS = $(shell grep -rlE '^#!.*(ba)?sh$$' $(wildcard .ci scripts libc tools testsuite examples bench fuzz))

.PHONY: lint format lint-format lint-layers lint-docs lint-scripts lint-werror lint-tidy

lint: lint-format lint-layers lint-docs lint-scripts lint-werror lint-tidy ## clang-format, layers, links, shellcheck, -Werror and clang-tidy

format: ## rewrite the sources in the project's format
	clang-format -i $(FORMATTED)

lint-format:
	@clang-format --dry-run --Werror $(FORMATTED)

lint-layers:
	@scripts/check-layers

lint-docs:
	@scripts/check-docs

lint-scripts:
	@shellcheck --external-sources --check-sourced $(SCRIPTS)

lint-werror:
	@$(MAKE) -s all rh850-plugin BUILD=$(BUILD)/werror WERROR=-Werror

# The RH850 compiler's headers switch on the code that the host's leave out.
TIDY_PLUGIN_DIR = $(shell $(or $(RH850_CC),$(TARGET_CC)) -print-file-name=plugin)
tidy = printf '%s\n' $(1) | xargs -r -P "$$(nproc)" -I{} clang-tidy --quiet {} -- $(2) 2>&1 | \
  { ! grep -v ' generated\.$$'; }

# The example CS+ project names a header as only Windows and the plugin would find it.
WINDOWS_HEADERS = $(BUILD)/lint

lint-tidy: GCC_PLUGIN_DIR = $(TIDY_PLUGIN_DIR)
lint-tidy:
	@$(call tidy,$(HOST_C),$(HOST_CFLAGS))
	@install -D examples/cs-plus/src/Drivers/gauge.h '$(WINDOWS_HEADERS)/drivers\Gauge.h'
	@$(call tidy,$(FIRMWARE_C),-std=gnu11 -Iinclude -Iruntime -I$(WINDOWS_HEADERS) -DTANK=__FILE__)
	@$(call tidy,$(PLUGIN_SOURCES),$(PLUGIN_CXXFLAGS))
