# SPDX-License-Identifier: GPL-3.0-or-later
# "make help" lists the targets. Each file in mk/ builds one part.

# The GCC that is to load the plugin. CC and CXX build the plugin and the tools themselves.
TARGET_CC ?= gcc
BUILD ?= build
CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra $(WERROR)
HOST_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -Ilib $(WARNINGS) -Wshadow -Wstrict-prototypes -Wmissing-prototypes

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all help clean deps toolchain-deps lint-deps toolchain print-toolchain

# Plain C, built once for all compilers.
$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -fPIC -fvisibility=hidden $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

CORE_SOURCES := $(wildcard lib/*/*.c)
CORE_LIBRARY := $(BUILD)/obj/libccrh.a

$(CORE_LIBRARY): $(CORE_SOURCES:%.c=$(BUILD)/obj/%.o)
	rm -f $@
	$(AR) rcs $@ $^

include mk/plugin.mk
include $(filter-out mk/plugin.mk,$(sort $(wildcard mk/*.mk)))
-include $(shell find $(BUILD)/obj $(PLUGIN_DIR) -name '*.d' -not -path '*/testsuite/*' 2>/dev/null)

deps: ## install what building and testing need
	@scripts/deps build

toolchain-deps lint-deps: %-deps:
	@scripts/deps $*

toolchain: ## build an RH850 GCC and simulator into the user's cache (about 20 minutes)
	@tools/toolchain/build --print >/dev/null 2>&1 || scripts/deps toolchain
	@tools/toolchain/build

print-toolchain: ## print the cached toolchain's bin folder
	@tools/toolchain/build --print

clean: ## remove the build folder
	rm -rf $(BUILD)

help: ## print this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' Makefile mk/*.mk | sort | expand -t 18

# "make -j deps check" must install before it compiles.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
