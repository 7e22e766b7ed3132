/* Reads a module of LLVM IR. */
#ifndef WAVEC_READ_READ_H
#define WAVEC_READ_READ_H

#include "ir/ir.h"

/* Takes the text of LLVM 14 to 22, or fails with a location.  The module borrows names from the
 * source.  Its functions are verified, have no unreachable blocks and have their dominators set. */
IrModule *read_module(Job *job, const Source *source);

typedef struct Reader Reader;

/* Reads the source of `module` into it, with the types of `program`.  The bodies of a library's
 * functions are left for the reader's Format. */
Reader *open_text(IrModule *program, IrModule *module, bool is_library);

#endif
