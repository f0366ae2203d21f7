# SPDX-License-Identifier: GPL-3.0-or-later
# The plugin embeds the header of the intrinsics, which the compiler's dependency list leaves out.

$(PLUGIN_DIR)/plugin/preprocess/intrinsics.o: include/builtin.h
