/* Turns a module's finished functions and its variables into assembly text or an object. */
#ifndef WAVEC_OUTPUT_OUTPUT_H
#define WAVEC_OUTPUT_OUTPUT_H

#include "asm/asm.h"
#include "ir/ir.h"
#include "isa/abi.h"
#include "mir/code.h"
#include "object/descriptor.h"
#include "object/object.h"

/* What a function and everything that it calls need. */
typedef struct {
    uint32_t vgprs, agprs, sgprs; /* one past the highest used, without vcc and its kin */
    uint32_t stack_bytes;         /* for one work-item */
    uint32_t lds_bytes;
    uint32_t spilled_sgprs, spilled_vgprs; /* in this function alone */
    bool uses_vcc, uses_flat_scratch, has_dynamic_stack;
} Resources;

typedef struct {
    const uint32_t *offsets; /* of each parameter */
    uint32_t hidden_offset;  /* 0 bytes follow if no hidden argument is read */
    uint32_t size;           /* with the hidden arguments */
    uint32_t hidden_words;   /* see FunctionPlan */
    uint32_t alignment;
    uint32_t max_workgroup_size;
    bool uses_dynamic_lds, uses_queue_pointer;
} KernelLayout;

typedef struct {
    uint32_t offset;
    CodeReference reference; /* with the addend that its relocation has */
} CodeFixup;

typedef VEC(CodeFixup) FixupVec;

typedef struct {
    const IrGlobal *global;
    const Target *target;       /* attributes differ between functions */
    InlineScope assembly_scope; /* what its inline assembly starts with */
    Code *code;
    Str bytes; /* if it has been encoded already; `code` then has no blocks */
    FixupVec fixups;
    Str listing; /* likewise, for +DumpCode */
    Resources resources;
    uint32_t vgpr_limit, outgoing_bytes; /* for totalling resources over calls */
    bool may_keep_tail_frames;           /* likewise */
    unsigned frame_pointer;              /* its SGPR; entry points have their frames at 0 */
    LdsDemand lds_demand;
    /* Entry points.  Inputs and modes are set in the descriptor, for shaders too; sizes and
     * register counts are still to be taken from `resources` and `layout`. */
    Descriptor descriptor;
    KernelLayout layout;
    uint32_t pixel_inputs_enabled, pixel_inputs_addressed;
} CompiledFunction;

typedef struct {
    Job *job;
    const IrModule *module;
    const Target *target;
    Str triple; /* as given */
    unsigned code_object_version;
    CompiledFunction *functions;
    uint32_t function_count;
    const IrGlobal *const *lds_symbols; /* for the driver to place */
    uint32_t lds_symbol_count;
    bool strips_debug;
    bool needs_only_bytes; /* for an object with no line table and no module assembly */
} CompiledModule;

/* Reports each variable that holds an address which no relocation can give. */
void check_initialisers(const CompiledModule *compiled, Severity severity);
/* Both leave out the LDS variables of kernels, and lists such as llvm.used. */
Str output_assembly(const CompiledModule *compiled);
Object *output_object(const CompiledModule *compiled);

#endif
