# SPDX-License-Identifier: 0BSD
PLUGIN_OPTIONS = Xep=fix access=short
ASSEMBLER_OPTIONS = -Xep=fix
LINK_OPTIONS = -subcommand=layout.clnk --prove-stack --task=produce=producer_stack
SIZE_OPTIONS = --stack
MEMORY = -cpu=ROM=0-fffff,RAM=febd0000-febfffff

include ../common.mk
