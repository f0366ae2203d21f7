/* SPDX-License-Identifier: 0BSD */
/* Returns the total distance in metres. */
unsigned add_revolutions(unsigned count);
