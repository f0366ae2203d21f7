# SPDX-License-Identifier: GPL-3.0-or-later
# Tests. Every tests/*_test.c and every testsuite/ccrh.*/*.exp runs; no list is kept.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*_test.c))

# The RH850 compiler: the one named, else the cached one, else one on the PATH, which may have any
# version and so cannot stand in for GCC_MAJOR.
CACHED_TOOLCHAIN = $(shell GCC_MAJOR='$(GCC_MAJOR)' tools/toolchain/build --print 2>/dev/null)
RH850_CC ?= $(firstword $(addsuffix /v850-elf-gcc,$(CACHED_TOOLCHAIN)) \
  $(if $(GCC_MAJOR),,$(shell command -v v850-elf-gcc || command -v v850-unknown-elf-gcc)))

.PHONY: check check-gc check-verified unit-tests rh850-plugin

# Another part adds to these: the archives that unit tests link, and the libraries those need.
.SECONDEXPANSION:
$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $$(TEST_ARCHIVES) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcmocka $(TEST_LIBS) -o $@

.SECONDARY: $(UNIT_TESTS:$(BUILD)/%=$(BUILD)/obj/%.o)
unit-tests: $(UNIT_TESTS)

rh850-plugin: $(CORE_LIBRARY)
	@[ -z '$(RH850_CC)' ] || $(MAKE) --no-print-directory plugin TARGET_CC='$(RH850_CC)'

check: all unit-tests rh850-plugin ## run the tests; REQUIRE_RH850=1 fails without an RH850 GCC
	@BUILD='$(BUILD)' RH850_CC='$(RH850_CC)' REQUIRE_RH850='$(REQUIRE_RH850)' \
	  UNIT_TESTS='$(UNIT_TESTS)' testsuite/run '$(TARGET_CC)'

check-gc: ## run the tests with a collection wherever GCC allows one
	@$(MAKE) --no-print-directory check UNIT_TESTS= \
	  TEST_FLAGS='--param=ggc-min-expand=0 --param=ggc-min-heapsize=0 $(TEST_FLAGS)'

check-verified: ## run the tests with GCC's verifiers on (-fchecking)
	@$(MAKE) --no-print-directory check UNIT_TESTS= TEST_FLAGS='-fchecking $(TEST_FLAGS)'
