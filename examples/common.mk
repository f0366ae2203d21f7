# SPDX-License-Identifier: 0BSD
# "make" builds an example, "make run" runs it in the simulator and "make size" measures it.
# Its Makefile sets PLUGIN_OPTIONS, ASSEMBLER_OPTIONS and LINK_OPTIONS, and then includes this file.

SOURCES ?= $(wildcard *.c *.asm)
OUT ?= build
TARGET_FLAGS ?= -mv850e3v5 -msoft-float -Os -g -Wall -Wextra

# Inside the source tree, use what it builds. Elsewhere, use what is installed.
TREE := $(patsubst %/mk/tools.mk,%,$(realpath $(dir $(lastword $(MAKEFILE_LIST)))../mk/tools.mk))
ifneq ($(and $(TREE),$(if $(filter clean,$(MAKECMDGOALS)),,1)),)
  ifndef TARGET_CC
    TARGET_CC := $(addsuffix /,$(shell $(TREE)/tools/toolchain/build --print 2>/dev/null))v850-elf-gcc
  endif
  ifeq ($(shell command -v $(firstword $(TARGET_CC))),)
    $(error no $(TARGET_CC); run "make toolchain" in $(TREE), or set TARGET_CC)
  endif
  ifndef PLUGIN
    PLUGIN := $(shell $(MAKE) -s --no-print-directory -C $(TREE) tools print-plugin TARGET_CC='$(TARGET_CC)')
    $(if $(PLUGIN),,$(error the plugin could not be built))
  endif
  TOOLS_PREFIX ?= $(TREE)/build/bin/
endif
TARGET_CC ?= v850-elf-gcc
PLUGIN ?= ccrh
SIMULATOR ?= $(patsubst %gcc,%run,$(firstword $(TARGET_CC)))

CCRH_LINK = $(TOOLS_PREFIX)ccrh-link
COMPILER = $(TARGET_CC) $(TARGET_FLAGS) -fplugin=$(PLUGIN) $(PLUGIN_OPTIONS:%=-fplugin-arg-ccrh-%)
OBJECTS = $(patsubst %,$(OUT)/%.o,$(basename $(SOURCES)))
IMAGE = $(OUT)/image.abs
RUN_IMAGE ?= $(IMAGE)

# The simulator has its ROM at 0x100000. The RAM is an RH850's, and starts out dirty.
MEMORY ?= -cpu=ROM=100000-1fffff,RAM=febd0000-febfffff
SIMULATOR_FLAGS ?= --memory-fill 0xa5 --memory-region 0xfebd0000,0x30000
LINK ?= $(CCRH_LINK) --cc '$(COMPILER)' $(OBJECTS) $(MEMORY) $(LINK_OPTIONS) -output=$@

.DELETE_ON_ERROR:
.PHONY: all run size clean

all: $(IMAGE)

$(OUT)/%.o: %.c $(wildcard *.h) Makefile $(wildcard $(PLUGIN))
	@mkdir -p $(@D)
	$(COMPILER) -I"$$($(CCRH_LINK) --print-runtime)" -c $< -o $@

$(OUT)/%.o: %.asm $(wildcard *.inc) Makefile
	@mkdir -p $(@D)
	$(TOOLS_PREFIX)ccrh-as --cc '$(TARGET_CC)' -g $(ASSEMBLER_OPTIONS) $< -o $@

$(IMAGE): $(OBJECTS)
	$(LINK)

run: $(RUN_IMAGE)
	$(SIMULATOR) $(SIMULATOR_FLAGS) $<

size: $(IMAGE)
	$(TOOLS_PREFIX)ccrh-size $(MEMORY) $(SIZE_OPTIONS) $<

clean:
	rm -rf $(OUT)
