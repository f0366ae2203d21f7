# SPDX-License-Identifier: GPL-3.0-or-later
# The C library for abi=ccrh. The plugin looks for its headers beside itself, and ccrh-link for its
# archives beside the runtime.

LIBRARY_HEADERS := $(patsubst libc/include/%,%,$(wildcard libc/include/*.h libc/include/*/*.h))
LIBRARIES_DIR := $(BUILD)/share/ccrh-gcc/libraries
LIBRARY_FILES := COPYING.NEWLIB $(foreach variant,rhs8 rhf8 rhs4 rhf4,$(variant)/libc.a $(variant)/libm.a)
TARGET_IS_RH850 := $(filter v850%,$(TARGET_MACHINE))

.PHONY: libraries rh850-libraries libraries-deps

plugin: $(if $(TARGET_IS_RH850),$(LIBRARY_HEADERS:%=$(PLUGIN_DIR)/ccrh-include/%))

$(PLUGIN_DIR)/ccrh-include/%: libc/include/%
	@mkdir -p $(@D)
	@cp $< $@

libraries-deps:
	@scripts/deps libraries

ifneq ($(TARGET_IS_RH850),)
libraries: plugin ## build the C library for abi=ccrh with TARGET_CC, or else the cached RH850 GCC
	@libc/build '$(TARGET_CC)' $(PLUGIN) $(LIBRARIES_DIR)
else
libraries: rh850-libraries
	@$(if $(RH850_CC),,$(error no RH850 GCC was found; run 'make toolchain', or name yours with TARGET_CC))
endif

rh850-libraries: rh850-plugin
	@[ -z '$(RH850_CC)' ] || $(MAKE) --no-print-directory libraries TARGET_CC='$(RH850_CC)'

check check-torture: $(if $(TARGET_IS_RH850),libraries,rh850-libraries)
