# SPDX-License-Identifier: GPL-3.0-or-later
# Installing, and the source archive. Users' paths reach the shell through its environment, so they
# may hold any character.

PREFIX ?= /usr/local
# Where "-fplugin=ccrh" looks.
PLUGINDIR ?= $(GCC_PLUGIN_DIR)
INSTALL ?= install

VERSION := $(shell sed -n 's/.*CCRH_VERSION "\(.*\)"/\1/p' lib/base/version.h)
DIST := $(BUILD)/ccrh-gcc-$(VERSION).tar.gz
EXAMPLE_FILES = $(shell find examples \( -name build -o -name '*-gcc' \) -prune -o -type f -not -name '.*' -print)
# These stay beside the commands, where man finds them once their bin is on the PATH.
COMMAND_PAGES := $(wildcard $(patsubst %,man/%.1,$(notdir $(COMMANDS))))
OWN_FOLDERS := include/ccrh-gcc share/ccrh-gcc share/cmake/ccrh-gcc share/doc/ccrh-gcc

# Applies the function $(1) to a mode, each source file, and its place below PREFIX. $(2) names
# the files of the C library.
for_each_installed = \
  $(foreach file,$(TOOLS),$(call $(1),755,$(file),bin/$(notdir $(file)))) \
  $(foreach file,$(wildcard include/*.h),$(call $(1),644,$(file),include/ccrh-gcc/$(notdir $(file)))) \
  $(foreach file,$(wildcard runtime/*) $(EXAMPLE_FILES),$(call $(1),644,$(file),share/ccrh-gcc/$(file))) \
  $(foreach file,$(2),$(call $(1),644,$(LIBRARIES_DIR)/$(file),share/ccrh-gcc/libraries/$(file))) \
  $(foreach file,$(wildcard cmake/*),$(call $(1),644,$(file),share/cmake/ccrh-gcc/$(notdir $(file)))) \
  $(foreach file,$(filter-out $(COMMAND_PAGES),$(wildcard man/*.1)),$(call $(1),644,$(file),share/man/man1/$(notdir $(file)))) \
  $(foreach file,LICENSE $(wildcard *.md docs/*.md docs/*.png),$(call $(1),644,$(file),share/doc/ccrh-gcc/$(file)))
install_file = $(INSTALL) -D -m $(1) $(2) "$$ROOT/$(3)" &&
remove_file = rm -f "$$ROOT/$(3)" &&

INSTALL_GOALS := $(foreach part,plugin tools commands,install-$(part) uninstall-$(part))
.PHONY: install uninstall $(INSTALL_GOALS) dist check-install install-deps

$(INSTALL_GOALS): export ROOT = $(DESTDIR)$(PREFIX)
$(INSTALL_GOALS): export INSTALLED_PLUGIN = $(DESTDIR)$(shell realpath -ms $(call quoted,$(PLUGINDIR)))/ccrh.so
quoted = '$(subst ','\'',$(1))'

install: install-plugin install-tools $(if $(filter v850%,$(TARGET_MACHINE)),install-commands) ## install the plugin into TARGET_CC, and the tools under PREFIX
uninstall: uninstall-plugin uninstall-tools ## remove what install put there

install-plugin: plugin ## install only the plugin, for one more compiler
	@$(INSTALL) -D -m 755 $(PLUGIN) "$$INSTALLED_PLUGIN"
	@$(foreach file,$(if $(TARGET_IS_RH850),$(LIBRARY_HEADERS)), \
	  $(INSTALL) -D -m 644 libc/include/$(file) "$${INSTALLED_PLUGIN%.so}-include/$(file)" &&) \
	  echo "installed $$INSTALLED_PLUGIN"

# The C library is installed if it has been built, or is being built by the same command.
HAS_LIBRARIES = $(filter libraries,$(MAKECMDGOALS))$(wildcard $(LIBRARIES_DIR)/key)
install-tools: tools $(filter libraries,$(MAKECMDGOALS))
	@$(call for_each_installed,install_file,$(if $(HAS_LIBRARIES),$(LIBRARY_FILES))) \
	  echo "installed the tools in $$ROOT$(if $(HAS_LIBRARIES),,; for ccrh-build, ccrh and abi=ccrh, run 'make libraries' and install again)"

# The kit has its own copy of the plugin, and names a GCC below PREFIX by a relative path, so that
# PREFIX can be moved.
install-commands: export PREFIX_PATH = $(PREFIX)
install-commands: plugin install-tools
	@$(if $(TARGET_IS_RH850),,$(error ccrh needs a GCC for the RH850; name it with TARGET_CC))
	@$(foreach file,$(COMMANDS),$(call install_file,755,$(file),$(KIT_PLACE)/bin/$(notdir $(file)))) \
	  $(foreach file,$(STANDARD_LIBRARIES),$(call install_file,644,$(KIT)/$(file),$(KIT_PLACE)/$(file))) \
	  $(foreach file,$(COMMAND_PAGES),$(call install_file,644,$(file),$(KIT_PLACE)/man/man1/$(notdir $(file)))) \
	  $(foreach file,$(LIBRARY_HEADERS), \
	    $(call install_file,644,libc/include/$(file),$(KIT_PLACE)/plugin/ccrh-include/$(file))) \
	  $(call install_file,755,$(PLUGIN),$(KIT_PLACE)/plugin/ccrh.so) \
	  ln -sfn plugin/ccrh-include "$$ROOT/$(KIT_PLACE)/inc"
	@$(call describe_compiler,--relative-base="$${PREFIX_PATH:-/}" --relative-to="$$PREFIX_PATH/$(KIT_PLACE)") | \
	  $(call install_file,644,/dev/stdin,$(KIT_PLACE)/compiler) \
	  echo "installed ccrh, asrh and rlink in $$ROOT/$(KIT_PLACE)/bin"

uninstall-commands:
	@rm -rf "$$ROOT/$(KIT_PLACE)"

uninstall-plugin:
	@$(if $(PLUGINDIR),,$(error TARGET_CC '$(TARGET_CC)' not found; name the compiler that has the plugin))
	@rm -rf "$$INSTALLED_PLUGIN" "$${INSTALLED_PLUGIN%.so}-include"

uninstall-tools: uninstall-commands
	@$(call for_each_installed,remove_file,$(LIBRARY_FILES)) for folder in $(OWN_FOLDERS); do \
	  [ ! -d "$$ROOT/$$folder" ] || find "$$ROOT/$$folder" -type d -empty -delete || exit; done

dist: ## pack the latest commit into a source archive
	@mkdir -p $(BUILD)
	@git --git-dir=.git archive --prefix=ccrh-gcc-$(VERSION)/ --output=$(DIST) HEAD
	@echo $(DIST)

install-deps:
	@scripts/deps install

check-install: dist ## install the latest commit from an archive and from a clone, and run examples
	@testsuite/install $(DIST)
