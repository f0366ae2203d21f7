# SPDX-License-Identifier: 0BSD
LINK_OPTIONS = --startup \
  -start=.text,.const,.data,flash.text,flash.const/100000 \
  -start=flash.text.R,flash.const.R,.data.R,.bss/FEBD0000 \
  -rom=.data=.data.R,flash.*=flash.*.R \
  --self-contained=flash.*

# RAM is further from ROM than a jarl reaches.
TARGET_FLAGS = -mv850e3v5 -msoft-float -Os -g -Wall -Wextra -mlong-calls

include ../common.mk
