# SPDX-License-Identifier: GPL-3.0-or-later
# The commands, one for each folder of tools/. They serve every compiler, so they are built once.

HOST_CFLAGS += -Itools
TOOLS := $(patsubst tools/%/main.c,$(BUILD)/bin/ccrh-%,$(filter-out $(COMMAND_MAINS),$(wildcard tools/*/main.c)))
TOOLS_SOURCES := $(filter-out %/main.c,$(wildcard tools/*/*.c tools/*/*/*.c))
TOOLS_LIBRARY := $(BUILD)/obj/libtools.a
# ccrh-link looks for these relative to itself, so the build folder is laid out like an installation.
RUNTIME_FILES := $(patsubst %,$(BUILD)/share/ccrh-gcc/%,$(wildcard runtime/*))

TEST_ARCHIVES += $(TOOLS_LIBRARY)
TEST_LIBS += -lelf

.PHONY: tools

all: tools
tools: $(TOOLS) $(RUNTIME_FILES)

# From an archive, one tool would silently get another's function of the same name. The partial link
# refuses such twins.
$(TOOLS_LIBRARY): $(TOOLS_SOURCES:%.c=$(BUILD)/obj/%.o)
	$(CC) -r -nostdlib $^ -o $@
	rm -f $@
	$(AR) rcs $@ $^

$(TOOLS): $(BUILD)/bin/ccrh-%: $(BUILD)/obj/tools/%/main.o $(TOOLS_LIBRARY) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lelf $(TOOL_LIBS) -o $@

$(RUNTIME_FILES): $(BUILD)/share/ccrh-gcc/%: %
	@mkdir -p $(@D)
	cp $< $@
