# SPDX-License-Identifier: GPL-3.0-or-later
# ccrh-build reads projects with libxml2.

# Not :=, because "make deps" may install it after this line is read.
HOST_CFLAGS += $(patsubst -I%,-isystem %,$(shell xml2-config --cflags 2>/dev/null))
TEST_LIBS += -lxml2

$(BUILD)/bin/ccrh-build: TOOL_LIBS = -lxml2
