/* The bridge from an operation to the assembler. */
#ifndef WAVEC_API_ASSEMBLE_H
#define WAVEC_API_ASSEMBLE_H

#include "api/context.h"
#include "asm/asm.h"

/* The operation's options and file reader, in the assembler's terms. */
AsmOptions assembler_options(Operation *operation);

#endif
