/* From the legal form to the machine IR, and from there to machine code. */
#ifndef WAVEC_SELECT_SELECT_H
#define WAVEC_SELECT_SELECT_H

#include "asm/asm.h"
#include "lower/legal.h"
#include "mir/mir.h"
#include "object/descriptor.h"

/* Decides for each value whether it lives in SGPRs or VGPRs.  Nothing repairs that later. */
void select_banks(Legal *legal);
/* For an entry point, also sets the descriptor's inputs and modes. */
MirFunc *select_instructions(Legal *legal, Descriptor *descriptor);
/* Gives VGPRs of their own to the values of whole wave mode and its kin. */
void select_strict_modes(MirFunc *func);
/* Switches exec around what runs in other lanes than its block.  VGPRs are allocated by now. */
void select_lane_switches(MirFunc *func);
/* Turns the lanes' control flow into the wave's.  VGPRs are allocated by now, and SGPRs not yet. */
void select_exec_masks(MirFunc *func);
/* Replaces what is not an instruction: copies, spills, calls, inline assembly and the frame. */
Code *select_write_code(MirFunc *func, const Source *source, InlineScope assembly_scope);

#endif
