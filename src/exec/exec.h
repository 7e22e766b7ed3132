/* The passes that decide which lanes run each instruction, in their order. */
#ifndef WAVEC_EXEC_EXEC_H
#define WAVEC_EXEC_EXEC_H

#include "mir/mir.h"

/* Gives VGPRs of their own to the values of whole wave mode and its kin. */
void exec_strict_modes(MirFunc *func);
/* Switches exec around what runs in other lanes than its block.  VGPRs are allocated by now. */
void exec_switch_lanes(MirFunc *func);
/* Turns the lanes' control flow into the wave's.  VGPRs are allocated by now, and SGPRs not yet. */
void exec_insert_masks(MirFunc *func);

#endif
