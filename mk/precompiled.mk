# SPDX-License-Identifier: GPL-3.0-or-later
# Reading GCC's headers is most of the time that the plugin's build takes, so it is done once.

PRECOMPILED := $(PLUGIN_DIR)/precompiled.h
PLUGIN_OBJECTS := $(PLUGIN_SOURCES:%.cc=$(PLUGIN_DIR)/%.o)

# The compiler reads this text instead when the flags have changed since.
$(PRECOMPILED):
	@mkdir -p $(@D)
	@echo '#include "compat/gcc-common.h"' >$@

$(PRECOMPILED).gch: $(PRECOMPILED) | plugin-headers
	$(CXX) $(PLUGIN_CXXFLAGS) -fPIC -fvisibility=hidden $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -x c++-header $< -o $@

$(PLUGIN_OBJECTS): $(PRECOMPILED).gch
$(PLUGIN_OBJECTS): private PLUGIN_CXXFLAGS += -include $(PRECOMPILED)
