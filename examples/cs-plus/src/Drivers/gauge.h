/* SPDX-License-Identifier: 0BSD */
#ifndef CCRH_EXAMPLES_CS_PLUS_SRC_DRIVERS_GAUGE_H
#define CCRH_EXAMPLES_CS_PLUS_SRC_DRIVERS_GAUGE_H

double gauge_litres(unsigned reading);

#endif
