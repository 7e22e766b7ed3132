/* Reads a module of LLVM IR. */
#ifndef WAVEC_READ_READ_H
#define WAVEC_READ_READ_H

#include "ir/ir.h"

/* Takes the text of LLVM 14 to 22, or fails with a location.  The module borrows names from the
 * source.  Its functions are verified, have no unreachable blocks and have their dominators set. */
IrModule *read_module(Job *job, const Source *source);

#endif
