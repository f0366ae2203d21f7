/* SPDX-License-Identifier: 0BSD */
#ifndef WIPER_H
#define WIPER_H

#define WIPER_START_SEC_CALIB
#include "MemMap.h"
extern const volatile unsigned char Wiper_RainThreshold;
#define WIPER_STOP_SEC_CALIB
#include "MemMap.h"

#define WIPER_START_SEC_VAR
#include "MemMap.h"
extern unsigned Wiper_Sweeps;
extern unsigned Wiper_WasherLevel;
#define WIPER_STOP_SEC_VAR
#include "MemMap.h"

#define WIPER_START_SEC_VAR_FAST
#include "MemMap.h"
extern unsigned char Wiper_Rain;
#define WIPER_STOP_SEC_VAR_FAST
#include "MemMap.h"

void Wiper_MainFunction(void);

#endif
