/* SPDX-License-Identifier: 0BSD */
#define INERTIA 4
