# SPDX-License-Identifier: 0BSD
PLUGIN_OPTIONS = Xmulti_level=1

# Each core has its code bank and its local RAM. The C library has no suffix, and is shared.
LINK_OPTIONS = --startup \
  -start=.text,.const,.data,*.cmn/100000,.text.pm1,.data.pm1/140000,.text.pm2,.data.pm2/180000 \
  -start=.data.R,.data.cmn.R,.bss,.bss.cmn/FEBD0000 \
  -start=.data.pm1.R,.bss.pm1/FEBE0000,.data.pm2.R,.bss.pm2/FEBF0000 \
  -rom=.data*=.data*.R

include ../common.mk
