/* How pointers of the IR as read are known to be aligned. */
#ifndef WAVEC_ANALYSIS_ALIGNMENT_H
#define WAVEC_ANALYSIS_ALIGNMENT_H

#include "ir/ir.h"

/* What an alloca, a global or an argument promises; 1 for any other value. */
uint32_t declared_alignment(const IrFunc *func, const IrValue *root);
/* From that and the constant steps of a short chain of additions.  A stack frame holds dwords. */
unsigned pointer_alignment_log2(const IrFunc *func, const IrValue *pointer);
/* Raises the alignment of each load and store to what the whole of its address shows.  The blocks
 * must be in reverse postorder. */
void raise_alignments(IrFunc *func, Arena *scratch);

#endif
