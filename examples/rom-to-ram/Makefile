# SPDX-License-Identifier: 0BSD
PLUGIN_OPTIONS = Xep=fix access=short
LINK_OPTIONS = --startup --heap=8K -subcommand=layout.clnk

include ../common.mk
