# SPDX-License-Identifier: 0BSD
LINK_OPTIONS = --startup --noinit=backup.bss \
  -start=.text,.const,.data/100000 \
  -start=.data.R,.bss/FEBD0000,backup.bss/FEBFFF00 \
  -rom=.data=.data.R

include ../common.mk
