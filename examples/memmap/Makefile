# SPDX-License-Identifier: 0BSD
PLUGIN_OPTIONS = access=short

LINK_OPTIONS = --startup \
  -start=.text,.const,*.data,WIPER.text/100000,CALIB.const/180000 \
  -start=.data.R,.bss,WIPER.data.R,WIPER.bss,WIPER.sbss,.stack.bss/FEBD0000 \
  -rom=*.data=*.data.R

include ../common.mk
