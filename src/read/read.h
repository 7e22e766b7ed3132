/* Reads a module of LLVM IR: the text or the bitcode of LLVM 14 to 22.
 *
 * Wrong input fails with a location.  A module borrows names from its source.  Its functions are
 * verified, have no unreachable blocks and have their dominators set.
 */
#ifndef WAVEC_READ_READ_H
#define WAVEC_READ_READ_H

#include "ir/ir.h"

IrModule *read_module(Job *job, const Source *source, DebugLevel debug_level);
/* The same module or the same messages, with up to so many threads. */
IrModule *read_module_in_parallel(Job *job, const Source *source, DebugLevel debug_level,
                                  unsigned threads);
bool is_bitcode(Str file);

/* The rest is for the linker. */
typedef struct Reader Reader;

/* Reads the source of `module` into it.  Types and source lines go to `program`.  What a library
 * defines may be left for read_definition(), and so may its globals for read_global(). */
Reader *read_file(IrModule *program, IrModule *module, bool is_library);
/* NULL if the file has none of this name. */
IrGlobal *read_global(Reader *reader, Str name);
/* Does nothing if it is already read. */
void read_definition(Reader *reader, IrGlobal *global);
/* For an intrinsic such as llvm.sin.f64, the "sin" of __ocml_sin_f64; empty if ocml has none. */
Str library_function_for(Str intrinsic);
/* Refuses a call of an intrinsic that is not known. */
_Noreturn void fail_for_intrinsic(Job *job, Location location, Str name);

#endif
