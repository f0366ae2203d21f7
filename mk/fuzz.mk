# SPDX-License-Identifier: GPL-3.0-or-later
# Each fuzz/NAME_fuzz.c is a libFuzzer target, with seeds in fuzz/seeds/NAME and perhaps the
# dictionary fuzz/NAME.dict.

FUZZ_CC ?= clang
FUZZERS ?= $(patsubst fuzz/%_fuzz.c,%,$(wildcard fuzz/*_fuzz.c))
# related_pragma is an older name for these two.
FUZZ_NAMES = $(sort $(patsubst related_pragma,function_pragma layout_pragma,$(FUZZERS)))
FUZZ_DIR := $(BUILD)/fuzz
FUZZ_CFLAGS = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZED_SOURCES := $(CORE_SOURCES) $(filter-out %/main.c,$(wildcard tools/*/*.c tools/*/*/*.c))

.PHONY: fuzz fuzz-deps

fuzz-deps:
	@scripts/deps fuzz

$(FUZZ_DIR)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) $(HOST_CFLAGS) $(CPPFLAGS) $(FUZZ_CFLAGS) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

$(FUZZ_DIR)/obj/lib/asm/source.o: FUZZ_CFLAGS += -DLIMIT_DIVISOR=1000

$(FUZZ_DIR)/fuzzed.a: $(FUZZED_SOURCES:%.c=$(FUZZ_DIR)/obj/%.o)
	rm -f $@
	$(AR) rcs $@ $^

$(FUZZ_NAMES:%=$(FUZZ_DIR)/%_fuzz): $(FUZZ_DIR)/%: $(FUZZ_DIR)/obj/fuzz/%.o $(FUZZ_DIR)/fuzzed.a
	$(FUZZ_CC) $(FUZZ_CFLAGS) -fsanitize=fuzzer $^ -lelf -lxml2 -o $@

-include $(wildcard $(FUZZ_DIR)/obj/*/*.d $(FUZZ_DIR)/obj/*/*/*.d $(FUZZ_DIR)/obj/*/*/*/*.d)

fuzz: $(FUZZ_NAMES:%=$(FUZZ_DIR)/%_fuzz) ## fuzz each parser briefly; FUZZ_SECONDS=600 for a long run
	@FUZZ_SECONDS='$(FUZZ_SECONDS)' fuzz/run $^
