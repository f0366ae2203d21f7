# SPDX-License-Identifier: GPL-3.0-or-later
# ccrh, asrh and rlink, in a folder that is laid out as builds expect of Renesas' installation.
# lib/host/kit.c finds the rest from there.

KIT_PLACE := share/ccrh-gcc/cc-rh
KIT := $(BUILD)/$(KIT_PLACE)
COMMAND_MAINS := $(wildcard tools/driver/main.c tools/asrh/main.c tools/rlink/main.c)
COMMANDS := $(patsubst tools/%/main.c,$(KIT)/bin/%,$(subst /driver/,/ccrh/,$(COMMAND_MAINS)))
# ccrh-link knows these by name, and never opens them. They exist for builds that depend on them.
STANDARD_LIBRARIES := $(patsubst %,lib/v850e3v5/%.lib,rhf4n rhf4z rhf8n rhf8z rhs4n rhs8n \
  libmalloc secure/libmalloc libsetjmp ep/fix/libsetjmp libc libm libmf softfloat/libm softfloat/libmf)
# Prints the kit's file "compiler". $(1) are further options for the realpath of GCC.
describe_compiler = { realpath -ms $(1) "$$(command -v $(firstword $(TARGET_CC)))" && \
  printf '%s\n' $(call quoted,$(wordlist 2,$(words $(TARGET_CC)),$(TARGET_CC))); }

.PHONY: commands kit rh850-commands print-ccrh cmake-deps

tools: $(COMMANDS) $(BUILD)/include/ccrh-gcc/builtin.h $(STANDARD_LIBRARIES:%=$(KIT)/%)

$(KIT)/bin/ccrh: $(BUILD)/obj/tools/driver/main.o
$(KIT)/bin/asrh: $(BUILD)/obj/tools/asrh/main.o
$(KIT)/bin/rlink: $(BUILD)/obj/tools/rlink/main.o
$(COMMANDS): $(BUILD)/obj/libtools.a $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) -lelf -o $@

$(STANDARD_LIBRARIES:%=$(KIT)/%):
	@mkdir -p $(@D)
	@echo 'A placeholder: for this name, rlink links the C library of ccrh-gcc.' >$@

# For editors, at the place that it has in an installation.
$(BUILD)/include/ccrh-gcc/builtin.h: include/builtin.h
	@mkdir -p $(@D)
	cp $< $@

# There is one kit, and it serves the RH850 GCC that was named last.
kit: plugin tools
	@mkdir -p $(KIT)/plugin
	@ln -sfnr $(PLUGIN) $(KIT)/plugin/ccrh.so
	@ln -sfnr $(PLUGIN_DIR)/ccrh-include $(KIT)/plugin/ccrh-include
	@ln -sfn plugin/ccrh-include $(KIT)/inc
	@$(describe_compiler) >$(KIT)/compiler.new && mv $(KIT)/compiler.new $(KIT)/compiler

rh850-commands: tools rh850-libraries
	@[ -z '$(RH850_CC)' ] || $(MAKE) --no-print-directory kit TARGET_CC='$(RH850_CC)'

ifneq ($(filter v850%,$(TARGET_MACHINE)),)
all: kit
commands: kit libraries ## build all that ccrh, asrh, rlink and ccrh-build need, like libraries
check: commands
else
commands: rh850-commands
	@$(if $(RH850_CC),,$(error no RH850 GCC was found; run 'make toolchain', or name yours with TARGET_CC))
check: rh850-commands
endif

print-ccrh: ## build the commands if needed, and print the folder of ccrh, asrh and rlink
	@$(MAKE) --no-print-directory commands >&2
	@echo '$(abspath $(KIT))/bin'

cmake-deps: ## install CMake 4 into the user's cache, for the test of its Renesas modules
	@scripts/conda-cmake >/dev/null
