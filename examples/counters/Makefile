# SPDX-License-Identifier: 0BSD
LINK_OPTIONS = --startup --gc-sections \
  -start=.text,.const,.data,counters.data/100000 \
  -start=.data.R,counters.data.R,.bss/FEBD0000 \
  -rom=*.data=*.data.R

include ../common.mk
