# SPDX-License-Identifier: 0BSD
# The loader is the image of common.mk. The application has a link of its own, before it.
SOURCES = loader.c application-symbols
LINK_OPTIONS = --startup -subcommand=loader.clnk
OUT ?= build
RUN_IMAGE = $(OUT)/flash.mot
SIMULATOR_FLAGS = --architecture v850e3v5 --memory-fill 0xa5 --memory-region 0xfebd0000,0x30000

include ../common.mk

all: $(OUT)/flash.mot

$(OUT)/application.mot: $(OUT)/application.o application.clnk
	$(CCRH_LINK) --cc '$(COMPILER)' $< $(MEMORY) -subcommand=application.clnk \
	  -output=$@=120000-120FFF

# That link has written application.fsy too.
$(OUT)/application-symbols.o: $(OUT)/application.mot
	$(TOOLS_PREFIX)ccrh-as --cc '$(TARGET_CC)' $(OUT)/application.fsy -o $@

$(OUT)/flash.mot: $(IMAGE) $(OUT)/application.mot
	$(CCRH_LINK) $^ -form=stype -output=$@
