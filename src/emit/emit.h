/* From the allocated machine IR to machine code. */
#ifndef WAVEC_EMIT_EMIT_H
#define WAVEC_EMIT_EMIT_H

#include "asm/asm.h"
#include "mir/mir.h"

/* Replaces what is not an instruction: copies, spills, calls, inline assembly and the frame. */
Code *emit_code(MirFunc *func, const Source *source, InlineScope assembly_scope);

#endif
