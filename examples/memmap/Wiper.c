/* SPDX-License-Identifier: 0BSD */
#include "Wiper.h"

#define WIPER_START_SEC_CALIB
#include "MemMap.h"
const volatile unsigned char Wiper_RainThreshold = 40;
#define WIPER_STOP_SEC_CALIB
#include "MemMap.h"

#define WIPER_START_SEC_VAR
#include "MemMap.h"
unsigned Wiper_Sweeps;
unsigned Wiper_WasherLevel = 100;
#define WIPER_STOP_SEC_VAR
#include "MemMap.h"

#define WIPER_START_SEC_VAR_FAST
#include "MemMap.h"
unsigned char Wiper_Rain;
#define WIPER_STOP_SEC_VAR_FAST
#include "MemMap.h"

#define WIPER_START_SEC_CODE
#include "MemMap.h"
void Wiper_MainFunction(void)
{
  if (Wiper_Rain > Wiper_RainThreshold) {
    Wiper_Sweeps++;
    Wiper_WasherLevel--;
  }
}
#define WIPER_STOP_SEC_CODE
#include "MemMap.h"
