/* SPDX-License-Identifier: 0BSD */
/* The start-up code of a CS+ project calls this, and few projects define it. */
void hdwinit(void)
{
}
