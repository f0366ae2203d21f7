# SPDX-License-Identifier: GPL-3.0-or-later
# ccrh.so. A plugin fits one build of GCC, so each TARGET_CC gets a folder of its own.

OBJCOPY ?= objcopy

TARGET_MACHINE := $(shell $(TARGET_CC) -dumpmachine 2>/dev/null)
TARGET_VERSION := $(shell $(TARGET_CC) -dumpfullversion 2>/dev/null)
TARGET_HASH := $(shell { $(TARGET_CC) -print-prog-name=cc1; \
  LC_ALL=C $(TARGET_CC) -v 2>&1 | grep -E '^(Configured|gcc version)'; } 2>/dev/null | cksum | cut -d' ' -f1)
# Not := , because "make deps" may install the headers after this line is read.
GCC_PLUGIN_DIR = $(shell $(TARGET_CC) -print-file-name=plugin 2>/dev/null)

PLUGIN_DIR := $(BUILD)/$(TARGET_MACHINE)-$(TARGET_VERSION)-$(TARGET_HASH)
PLUGIN := $(PLUGIN_DIR)/ccrh.so
PLUGIN_SOURCES := $(wildcard plugin/*.cc plugin/*/*.cc)
PLUGIN_CXXFLAGS = -std=gnu++14 -fno-rtti -fno-exceptions -Ilib -Iplugin -isystem '$(GCC_PLUGIN_DIR)/include' $(WARNINGS)

.PHONY: plugin print-plugin plugin-headers

all: plugin ## build the plugin for TARGET_CC, and the tools
plugin: $(PLUGIN)

print-plugin: ## build the plugin if needed, and print its path
	@$(MAKE) --no-print-directory plugin >&2
	@echo '$(abspath $(PLUGIN))'

plugin-headers:
	@scripts/check-plugin-headers '$(TARGET_CC)' '$(CXX) $(CPPFLAGS)'

$(PLUGIN_DIR)/%.o: %.cc | plugin-headers
	@mkdir -p $(@D)
	$(CXX) $(PLUGIN_CXXFLAGS) -fPIC -fvisibility=hidden $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

# References to GCC are made weak so that the plugin loads everywhere: into lto1, which has no C
# front end, and into the wrong compiler, where it can then say what is wrong. libgcc comes first,
# since a weak reference would take nothing from it.
$(PLUGIN): $(PLUGIN_SOURCES:%.cc=$(PLUGIN_DIR)/%.o) $(CORE_LIBRARY)
	$(CXX) -r -nostdlib $^ -lgcc -o $(@:.so=.o)
	$(OBJCOPY) --weaken $(@:.so=.o)
	$(CC) -shared -Wl,--no-as-needed,--version-script=plugin/exports.map $(LDFLAGS) $(@:.so=.o) -o $@
