; SPDX-License-Identifier: 0BSD
; System registers of group 0.
EIPC    .set    0
EIPSW   .set    1
PSW     .set    5
CTBP    .set    20
