/* From the legal form to the machine IR. */
#ifndef WAVEC_SELECT_SELECT_H
#define WAVEC_SELECT_SELECT_H

#include "legal/legal.h"
#include "mir/mir.h"
#include "object/descriptor.h"

/* Decides for each value whether it lives in SGPRs or VGPRs.  Nothing repairs that later. */
void select_banks(Legal *legal);
/* For an entry point, also sets the descriptor's inputs and modes. */
MirFunc *select_instructions(Legal *legal, Descriptor *descriptor);

#endif
