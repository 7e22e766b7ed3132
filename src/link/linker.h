/* The parts of the linker.
 *
 * Each file is read into a module of its own, but all share the program's types.  The inputs'
 * definitions are kept.  Whatever a kept global refers to is then looked up by name, read if it is
 * a library's, and kept too.  Controls are folded first, so dead branches pull nothing in.
 */
#ifndef WAVEC_LINK_LINKER_H
#define WAVEC_LINK_LINKER_H

#include "link/link.h"
#include "read/read.h"

typedef struct {
    Reader *reader;
    IrModule *module;
    bool is_library;
} LinkedFile;

typedef struct {
    IrGlobal *global;
    const LinkedFile *file; /* NULL for a control that the linker defines */
    Location first_use;
} LinkSymbol;

typedef struct {
    Job *job;
    Arena *arena;
    IrModule *program;
    VEC(LinkedFile) files;   /* the inputs, the members that are taken, and then the libraries */
    VEC(LinkedFile) members; /* of static libraries; one that is taken has no reader here */
    Buffer assembly;         /* that of the inputs, outside functions */
    NameTable names;         /* to index in `symbols` + 1 */
    VEC(LinkSymbol) symbols;
    VEC(LinkSymbol) kept;
    const IrGlobal *leader; /* the function whose target and modes the libraries' ones take */
    LinkTarget target;
} Linker;

/* link.c */
LinkedFile open_file(Linker *linker, const Source *source, bool is_library);
void add_input(Linker *linker, const Source *source);

/* members.c */
void index_archive(Linker *linker, const Source *archive);
void take_members(Linker *linker);

/* symbols.c */
/* Whether it is a definition that other files may use. */
bool is_offered(const IrGlobal *global);
/* Whether it needs a definition that no input has so far. */
bool is_wanted(const Linker *linker, const IrGlobal *global);
/* Enters an input's definition, unless an earlier one prevails. */
void offer_definition(Linker *linker, const LinkedFile *file, IrGlobal *global);
/* The definition in an input, or else in the first library that has one; no global if none. */
LinkSymbol find_definition(Linker *linker, Str name);
/* What a global of `file` stands for in the program.  Fails if their types clash. */
LinkSymbol resolve_symbol(Linker *linker, const LinkedFile *file, IrGlobal *global);
/* Lists the kept globals in the program, under names that differ. */
void list_kept_globals(Linker *linker);

/* controls.c */
void choose_leader(Linker *linker);
void follow_leader(Linker *linker, IrGlobal *function);
/* A definition for an undefined __oclc_* variable; NULL for any other global. */
IrGlobal *default_control(Linker *linker, const IrGlobal *declaration);
void fold_controls(Linker *linker, const LinkedFile *file, IrFunc *func);

/* prune.c: `replacements` has, by id, the constants that some instructions turn out to be. */
void prune_function(IrFunc *func, IrValue **replacements);

/* maths.c: turns intrinsics that have no instruction into calls, where ocml is linked. */
void call_library_maths(Linker *linker, IrFunc *func);

#endif
