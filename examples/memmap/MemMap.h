/* SPDX-License-Identifier: 0BSD */
/* Included once for each request, so it has no include guard. */
#define MEMMAP_ERROR

#if defined WIPER_START_SEC_CODE
#undef WIPER_START_SEC_CODE
#undef MEMMAP_ERROR
#pragma section text "WIPER"
#elif defined WIPER_STOP_SEC_CODE
#undef WIPER_STOP_SEC_CODE
#undef MEMMAP_ERROR
#pragma section text default

#elif defined WIPER_START_SEC_VAR
#undef WIPER_START_SEC_VAR
#undef MEMMAP_ERROR
#pragma section data r0_disp32 "WIPER"
#elif defined WIPER_STOP_SEC_VAR
#undef WIPER_STOP_SEC_VAR
#undef MEMMAP_ERROR
#pragma section data default

#elif defined WIPER_START_SEC_VAR_FAST
#undef WIPER_START_SEC_VAR_FAST
#undef MEMMAP_ERROR
#pragma section data gp_disp16 "WIPER"
#elif defined WIPER_STOP_SEC_VAR_FAST
#undef WIPER_STOP_SEC_VAR_FAST
#undef MEMMAP_ERROR
#pragma section data default

#elif defined WIPER_START_SEC_CALIB
#undef WIPER_START_SEC_CALIB
#undef MEMMAP_ERROR
#pragma section const const "CALIB"
#elif defined WIPER_STOP_SEC_CALIB
#undef WIPER_STOP_SEC_CALIB
#undef MEMMAP_ERROR
#pragma section const default
#endif

#ifdef MEMMAP_ERROR
#error "MemMap.h: unknown memory section"
#endif
