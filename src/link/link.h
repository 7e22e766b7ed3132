/* Links modules of LLVM IR, and what they need from libraries, into one program. */
#ifndef WAVEC_LINK_LINK_H
#define WAVEC_LINK_LINK_H

#include "ir/ir.h"

/* What ROCm's device libraries ask about the target. */
typedef struct {
    uint32_t isa_version; /* 9010 for gfx90a, 11000 for gfx1100 */
    uint32_t wave_size;
    uint32_t code_object_version;
} LinkTarget;

typedef struct {
    const Source *inputs;
    size_t input_count;
    const Source *const *libraries; /* of IR, or static libraries with members of IR */
    size_t library_count;
    DebugLevel debug_level;
    bool allows_undefined; /* or the caller reports the undefined functions that are still used */
    /* Called once, when the inputs are read.  `function` is NULL if they define none. */
    LinkTarget (*target_of)(void *user, IrModule *program, const IrGlobal *function);
    void *user;
    unsigned threads;
} LinkRequest;

/* As read_module(), which is all that it does for one input without libraries. */
IrModule *link_program(Job *job, const LinkRequest *request);
/* For a program that no other object joins, so that nothing else can see what is hidden.
 * Returns whether that may leave functions unused. */
bool link_internalize_hidden(IrModule *program);
/* For a module into which clang has linked ROCm's libraries: drops their code for other processors.
 * Returns whether there was any, which may leave whole functions unused. */
bool link_fold_isa_version(IrModule *module);
/* Adds the kernels that run global constructors and destructors, if there are any. */
void link_constructors(IrModule *program);
/* Reports an error, which says where such a function is usually found. */
void link_report_undefined(Job *job, Location location, Str function);

#endif
