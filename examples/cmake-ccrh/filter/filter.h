/* SPDX-License-Identifier: 0BSD */
#ifndef FILTER_H
#define FILTER_H

/* Moves the level a part of the way to READING, and returns it. */
int filter_step(int reading);

#endif
