/* The bridge from an operation to the assembler. */
#ifndef WAVEC_DRIVER_ASSEMBLE_H
#define WAVEC_DRIVER_ASSEMBLE_H

#include "asm/asm.h"
#include "driver/context.h"

/* The operation's options and file reader, in the assembler's terms. */
AsmOptions assembler_options(Operation *operation);

#endif
