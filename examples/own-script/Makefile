# SPDX-License-Identifier: 0BSD
PLUGIN_OPTIONS = defaults=gcc access=short
LINK = $(COMPILER) -nostartfiles -T firmware.ld $(OBJECTS) $(OUT)/offsets.ld -o $@

include ../common.mk

$(IMAGE): firmware.ld $(OUT)/offsets.ld

$(OUT)/offsets.ld: $(OBJECTS)
	$(CCRH_LINK) --offsets $@ $^
