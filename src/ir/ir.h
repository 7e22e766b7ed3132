/* The SSA form of a module.
 *
 * As read, it is LLVM's IR with few differences: getelementptr is a chain of IR_PTRADD, aggregate
 * accesses take one index at a time, and a phi's operands follow the order of its block's
 * predecessors.  Lowering rebuilds each function in the legal form that legal/legal.h describes.
 *
 * A value that is in no block is a constant, an argument or a constant expression.  Values belong
 * to one function, and their dense ids index side tables.  There are no use lists.
 */
#ifndef WAVEC_IR_IR_H
#define WAVEC_IR_IR_H

#include "base/memory_order.h"
#include "ir/debug.h"
#include "ir/ops.h"
#include "ir/predicates.h"

typedef struct IrValue IrValue;
typedef struct IrBlock IrBlock;
typedef struct IrLoop IrLoop;
typedef struct IrFunc IrFunc;
typedef struct IrGlobal IrGlobal;
typedef struct IrModule IrModule;

typedef enum {
    ATOMIC_XCHG,
    ATOMIC_ADD,
    ATOMIC_SUB,
    ATOMIC_AND,
    ATOMIC_NAND,
    ATOMIC_OR,
    ATOMIC_XOR,
    ATOMIC_MAX,
    ATOMIC_MIN,
    ATOMIC_UMAX,
    ATOMIC_UMIN,
    ATOMIC_FADD,
    ATOMIC_FSUB,
    ATOMIC_FMAX,
    ATOMIC_FMIN,
    ATOMIC_UINC_WRAP,
    ATOMIC_UDEC_WRAP,
    ATOMIC_USUB_COND,
    ATOMIC_USUB_SAT,
    ATOMIC_FMAXIMUM,
    ATOMIC_FMINIMUM,
    ATOMIC_KIND_COUNT
} AtomicKind;

static inline bool atomic_is_float(unsigned kind)
{
    return kind == ATOMIC_FADD || kind == ATOMIC_FSUB || kind == ATOMIC_FMAX ||
           kind == ATOMIC_FMIN || kind == ATOMIC_FMAXIMUM || kind == ATOMIC_FMINIMUM;
}

enum {
    IR_NUW = 1 << 0,
    IR_NSW = 1 << 1, /* also nusw and inbounds on IR_PTRADD */
    IR_EXACT = 1 << 2,
    IR_DISJOINT = 1 << 3,
    IR_NNEG = 1 << 4, /* also samesign */
    IR_NNAN = 1 << 5,
    IR_NINF = 1 << 6,
    IR_NSZ = 1 << 7,
    IR_ARCP = 1 << 8,
    IR_CONTRACT = 1 << 9,
    IR_AFN = 1 << 10,
    IR_REASSOC = 1 << 11,
    IR_WITHIN_1_ULP = 1 << 12, /* !fpmath allows at least this error */
    IR_WITHIN_2_ULP = 1 << 13,
    IR_WITHIN_2_5_ULP = 1 << 14,
    IR_VOLATILE = 1 << 15,
    IR_NONTEMPORAL = 1 << 16,
    IR_INVARIANT = 1 << 17,              /* !invariant.load */
    IR_NO_FINE_GRAINED_MEMORY = 1 << 18, /* these three are !amdgpu.* on atomics */
    IR_NO_REMOTE_MEMORY = 1 << 19,
    IR_IGNORE_DENORMAL_MODE = 1 << 20,
    IR_NOT_PRIVATE = 1 << 21, /* !noalias.addrspace rules out address space 5 */
    IR_LAST_USE = 1 << 22,    /* !amdgpu.last.use */
    IR_CLAMP = 1 << 23,       /* legal form only */
    IR_KEEP_SCALAR = 1 << 24, /* legal form only: if uniform, move the result to an SGPR */
    IR_UNCLOBBERED = 1 << 25, /* !amdgpu.noclobber: no earlier store of this work-item overlaps */
    IR_MAY_WIDEN = 1 << 26, /* legal form only: a buffer load that may merge with its neighbours */
    /* A bit for each of LDS_SCOPE_COUNT alias scopes: that which a load to LDS is in, or those that
     * a read of LDS is apart from. */
    IR_FIRST_ALIAS_SCOPE = 1 << 28,
    IR_ALIAS_SCOPES = ((1 << LDS_SCOPE_COUNT) - 1) * IR_FIRST_ALIAS_SCOPE,

    IR_FAST_MATH = IR_NNAN | IR_NINF | IR_NSZ | IR_ARCP | IR_CONTRACT | IR_AFN | IR_REASSOC,
};

/* Each is 0, or 1 + an index in the module's table. */
typedef struct {
    uint16_t type, scopes;
} IrAliasTags;

typedef struct {
    uint8_t alignment_log2;
    uint8_t ordering; /* MemoryOrdering; for cmpxchg, the join of its two */
    uint8_t scope;    /* MemoryScope, perhaps with SCOPE_ONE_ADDRESS_SPACE */
    IrAliasTags tags;
} IrAccess;

/* LLVM's numbers. */
typedef enum {
    CONVENTION_C = 0,
    CONVENTION_FAST = 8,
    CONVENTION_COLD = 9,
    CONVENTION_VS = 87,
    CONVENTION_GS = 88,
    CONVENTION_PS = 89,
    CONVENTION_CS = 90,
    CONVENTION_KERNEL = 91, /* also spir_kernel */
    CONVENTION_HS = 93,
    CONVENTION_LS = 95,
    CONVENTION_ES = 96,
    CONVENTION_GFX = 100,
    CONVENTION_CS_CHAIN = 104,
    CONVENTION_CS_CHAIN_PRESERVE = 105,
    CONVENTION_GFX_WHOLE_WAVE = 124,
} Convention;

/* A kernel or a shader that the hardware starts. */
static inline bool convention_is_launched(Convention convention)
{
    switch (convention) {
    case CONVENTION_VS:
    case CONVENTION_GS:
    case CONVENTION_PS:
    case CONVENTION_CS:
    case CONVENTION_KERNEL:
    case CONVENTION_HS:
    case CONVENTION_LS:
    case CONVENTION_ES:
        return true;
    default:
        return false;
    }
}

static inline bool convention_is_chained(Convention convention)
{
    return convention == CONVENTION_CS_CHAIN || convention == CONVENTION_CS_CHAIN_PRESERVE;
}

/* Whether it has amdgpu_gfx's registers. */
static inline bool convention_is_gfx(Convention convention)
{
    return convention == CONVENTION_GFX || convention == CONVENTION_GFX_WHOLE_WAVE;
}

/* A function that shaders call or jump to. */
static inline bool convention_serves_shaders(Convention convention)
{
    return convention_is_gfx(convention) || convention_is_chained(convention);
}

/* C's convention, which amdgpu_gfx differs from only in its registers, under any of its names. */
static inline bool convention_is_callable(Convention convention)
{
    return convention == CONVENTION_C || convention == CONVENTION_FAST ||
           convention == CONVENTION_COLD || convention == CONVENTION_GFX;
}

enum {
    PARAM_INREG = 1 << 0,
    PARAM_ZEROEXT = 1 << 1,
    PARAM_SIGNEXT = 1 << 2,
    PARAM_BYVAL = 1 << 3,
    PARAM_BYREF = 1 << 4,
    PARAM_SRET = 1 << 5,
    PARAM_NOALIAS = 1 << 6,
    PARAM_READONLY = 1 << 7,
    PARAM_WRITEONLY = 1 << 8, /* readnone is both */
    PARAM_NONNULL = 1 << 9,
    PARAM_HIDDEN = 1 << 10, /* "amdgpu-hidden-argument" */
};

/* A parameter or a result. */
typedef struct {
    TypeId type;
    TypeId pointee;     /* of byval, byref and sret */
    uint16_t flags;     /* PARAM_* */
    uint32_t alignment; /* 0 if not given */
    Str name;
} IrParam;

typedef struct {
    Convention convention;
    bool is_variadic;
    uint32_t fixed_count; /* parameters before the "..." */
    uint32_t param_count; /* at a call, all arguments */
    IrParam result;
    IrParam *params;
} IrSignature;

enum {
    FUNCTION_NOINLINE = 1 << 0,
    FUNCTION_ALWAYSINLINE = 1 << 1,
    FUNCTION_OPTNONE = 1 << 2,
    FUNCTION_CONVERGENT = 1 << 3,
    FUNCTION_NORECURSE = 1 << 4,
    FUNCTION_NORETURN = 1 << 5,
    FUNCTION_READS_NOTHING = 1 << 6,
    FUNCTION_WRITES_NOTHING = 1 << 7,
    FUNCTION_STRICTFP = 1 << 8,
    FUNCTION_OPTSIZE = 1 << 9,
    FUNCTION_MUSTPROGRESS = 1 << 10,
};

typedef struct {
    Str key, value;
} IrStringAttribute;

/* Functions and calls that name the same attribute group may share one of these. */
typedef struct {
    uint32_t flags; /* FUNCTION_* */
    VEC(IrStringAttribute) strings;
} IrAttributes;

typedef struct {
    IrSignature signature;
    const IrAttributes *attributes; /* never NULL */
    bool is_tail, must_tail;
} IrCall;

typedef struct {
    Str text, constraints;
    bool has_side_effects;
} IrAsm;

struct IrValue {
    uint8_t op; /* IrOp */
    bool is_divergent;
    TypeId type;
    uint16_t kind;
    uint8_t bank;      /* legal form only */
    uint8_t sign_bits; /* legal form only */
    uint32_t flags;
    uint32_t id;
    uint32_t location; /* an offset in the module's sources, or the number of an IrInlining */
    uint32_t operand_count;
    IrValue **operands;
    IrBlock *block;
    IrValue *prev, *next;
    union {
        uint64_t bits;
        const uint64_t *words;
        int64_t scale;
        uint32_t index;
        const int32_t *mask;
        const Str *text;
        IrGlobal *global;
        IrCall *call;
        const IrAsm *assembly;
        IrAccess access;
        void *detail; /* legal form only */
        struct {
            uint32_t size, alignment;
        } slot;
        struct {
            uint32_t zeros;   /* bits that are never set */
            uint32_t maximum; /* unsigned */
        } known;              /* legal form only, of a pure operation on dwords */
    };
};

typedef VEC(IrValue *) ValueVec;
typedef VEC(IrBlock *) BlockVec;

struct IrBlock {
    uint32_t index; /* in IrFunc.blocks */
    uint32_t
        unroll; /* from !llvm.loop on its branch: 0 unsaid, 1 never, UINT32_MAX fully, or a count */
    IrValue *first, *last;
    BlockVec predecessors; /* one entry for each edge */
    BlockVec successors;

    /* Set by ir_analyse_cfg(). */
    IrBlock *dominator;
    IrBlock *outer_dominator; /* the nearest dominator in no loop that this block is outside of */
    bool is_join; /* set by ir_analyse_uniformity(): lanes may arrive at different times */
    IrLoop *loop; /* the innermost, or NULL */
    uint32_t enter_time, leave_time; /* in a walk of the dominator tree */
};

/* With room for as many edges as most have. */
typedef struct {
    IrBlock block;
    IrBlock *predecessors[2], *successors[2];
} IrBlockWithEdges;

struct IrLoop {
    IrBlock *preheader, *header, *latch;
    IrLoop *parent;
    uint32_t depth;    /* from 1 */
    bool is_divergent; /* lanes may leave it at different times */
};

struct IrFunc {
    Job *job; /* whose arena new values come from */
    IrModule *module;
    IrGlobal *global;
    const Source *source;
    IrValue **arguments;
    BlockVec blocks;     /* the entry is first */
    VEC(IrLoop *) loops; /* set by ir_analyse_cfg() */
    uint32_t value_count;
    bool has_lane_addresses; /* the flat address of private memory differs between lanes */
    uint32_t spare_block_count;
    IrBlockWithEdges *spare_blocks;
};

typedef enum {
    LINKAGE_EXTERNAL,
    LINKAGE_PRIVATE,
    LINKAGE_INTERNAL,
    LINKAGE_WEAK,
    LINKAGE_LINKONCE,
    LINKAGE_COMMON,
    LINKAGE_EXTERN_WEAK,
    LINKAGE_AVAILABLE_EXTERNALLY,
    LINKAGE_APPENDING,
} Linkage;

/* ELF's numbers. */
typedef enum { VISIBILITY_DEFAULT = 0, VISIBILITY_HIDDEN = 2, VISIBILITY_PROTECTED = 3 } Visibility;

typedef enum { GLOBAL_VARIABLE, GLOBAL_FUNCTION, GLOBAL_ALIAS } GlobalKind;

/* An address within an initialiser, or what an alias stands for. */
typedef struct {
    uint64_t offset;
    IrGlobal *target;
    int64_t addend;
    uint8_t size;       /* 4 or 8; for a distance also 1 or 2 */
    bool is_subtracted; /* from the entry before, which has the same offset: they are a distance */
} IrPointerInit;

/* The kernel_arg_* metadata of an OpenCL kernel's parameter. */
typedef struct {
    Str name, type, base_type, type_qualifier, access_qualifier;
} IrKernelArgumentInfo;

struct IrGlobal {
    Str name;       /* without "@" or escapes; "__unnamed_N" for a numbered one */
    uint32_t index; /* in IrModule.globals */
    Location location;
    GlobalKind kind;
    Linkage linkage;
    Visibility visibility;
    bool is_defined;
    bool is_odr;
    bool is_dso_local;
    bool is_from_library;
    uint32_t file; /* which of the linked files it is from, counting from 0 */
    uint32_t address_space;
    uint32_t alignment; /* 0 if not given */
    Str section;
    const DebugNode *debug; /* or NULL */

    /* Variables and aliases. */
    TypeId value_type;
    bool is_constant;
    bool is_externally_initialized;
    bool is_undefined_value;   /* initialised with undef or poison */
    bool has_absolute_address; /* !absolute_symbol */
    uint32_t absolute_address;
    const uint8_t *bytes;        /* the initialiser, as large as the type; NULL if all zero */
    VEC(IrPointerInit) pointers; /* by offset */

    /* Functions. */
    uint16_t intrinsic; /* Intrinsic; 0 for an ordinary function */
    IrSignature signature;
    const IrAttributes *attributes; /* never NULL */
    IrFunc *body;
    uint32_t required_workgroup_size[3]; /* zeros if not given */
    uint32_t workgroup_size_hint[3];
    bool has_lds_kernel_id; /* !llvm.amdgcn.lds.kernel.id */
    uint32_t lds_kernel_id;
    const IrGlobal *runtime_handle;      /* by which other kernels enqueue it, or NULL */
    Str vector_type_hint;                /* as OpenCL spells the type */
    IrKernelArgumentInfo *argument_info; /* NULL if not given */
    VEC(IrVariable) variables;
};

/* The location of an instruction that has a line, once a call that has one too is inlined.  Such
 * locations are numbered from FIRST_INLINED_LOCATION, and its two parts may be such themselves. */
typedef struct {
    uint32_t inner, call;
    uint32_t origin; /* where the instruction was read */
    uint32_t depth;  /* how many calls lead there */
} IrInlining;

#define FIRST_INLINED_LOCATION UINT32_C(0x80000000)
enum { MOST_INLINED_CALLS = 32 };

/* What type-based alias analysis knows of an access.  Each hash in the path stands for a type and
 * an offset in it: first the outermost structure, then the member there, and so on down to char. */
typedef struct {
    uint64_t root; /* a hash of the name of the type system */
    uint32_t length;
    const uint64_t *path;
} IrTypeTag;

/* An access does not overlap one of the same domain whose scopes it all avoids.  Each is a bit. */
typedef struct {
    const void *domain;
    uint32_t own, avoided;
} IrScopeTag;

struct IrModule {
    Job *job;
    const Source *source;
    TypeTable types;
    VEC(IrGlobal *) globals;
    NameTable global_names; /* to index + 1 */
    Str triple;
    Location triple_location;
    Str assembly;                 /* "module asm" */
    Str pal_metadata;             /* the MessagePack of !amdgpu.pal.metadata.msgpack */
    IdVec pal_registers;          /* the older !amdgpu.pal.metadata: numbers and values in turn */
    uint32_t code_object_version; /* 4, 5, 6, or 0 if not given */
    uint32_t opencl_version[2];
    VEC(Str) printf_formats;
    VEC(IrTypeTag) type_tags;
    VEC(IrScopeTag) scope_tags;
    SourceList sources;
    DebugLevel debug_level; /* what reading keeps */
    VEC(IrLine) lines;      /* by location */
    uint32_t debug_node_count;
    VEC(IrInlining) inlinings;
};

#define ir_each_block(block, func)                                                          \
    for (IrBlock **block##_at = (func)->blocks.data, *block;                                \
         block##_at != (func)->blocks.data + (func)->blocks.count && (block = *block##_at); \
         block##_at++)

/* The body may remove the current value, or insert before it. */
#define ir_each(value, block)                            \
    for (IrValue *value = (block)->first, *value##_next; \
         value && (value##_next = value->next, true); value = value##_next)
#define ir_each_reverse(value, block)                   \
    for (IrValue *value = (block)->last, *value##_prev; \
         value && (value##_prev = value->prev, true); value = value##_prev)
#define ir_each_phi(phi, block)                      \
    for (IrValue *phi = (block)->first, *phi##_next; \
         phi && phi->op == IR_PHI && (phi##_next = phi->next, true); phi = phi##_next)

IrModule *ir_new_module(Job *job, const Source *source);
/* NULL if there is none. */
IrGlobal *ir_find_global(const IrModule *module, Str name);
IrGlobal *ir_new_global(IrModule *module, Str name, Location location);
/* Appends a global that was made elsewhere, and renumbers it. */
void ir_list_global(IrModule *module, IrGlobal *global);
/* A body without blocks, with a value for each parameter of the global's signature. */
IrFunc *ir_new_func(Job *job, IrModule *module, IrGlobal *global, const Source *source);
/* One that the function does not list yet. */
IrBlock *ir_new_loose_block(IrFunc *func);
/* Appended to the function's blocks. */
IrBlock *ir_new_block(IrFunc *func);
/* The value of a string attribute; its data is NULL if there is none. */
Str ir_attribute(const IrAttributes *attributes, Str key);

/* For IrAliasTags.scopes; 0 if the table is full. */
uint16_t ir_add_scope_tag(IrModule *module, IrScopeTag tag);

/* NULL if none was kept for this location. */
const IrLine *ir_find_line(const IrModule *module, uint32_t location);
/* The location for a copy of an instruction at `inner`, in the place of a call that has a line. */
uint32_t ir_inlined_location(IrModule *module, uint32_t inner, uint32_t call);

/* NULL for a location that was read. */
static inline const IrInlining *ir_find_inlining(const IrModule *module, uint32_t location)
{
    uint32_t index = location - FIRST_INLINED_LOCATION;
    return index < module->inlinings.count ? &module->inlinings.data[index] : NULL;
}

static inline uint32_t ir_origin(const IrModule *module, uint32_t location)
{
    const IrInlining *inlining = ir_find_inlining(module, location);
    return inlining ? inlining->origin : location;
}

extern const IrAttributes ir_no_attributes;

/* In no block, and with its operands not yet set. */
static inline IrValue *ir_new_value(IrFunc *func, IrOp op, TypeId type, uint32_t operand_count)
{
    IrValue *value =
        arena_alloc_raw(&func->job->arena, sizeof(IrValue) + operand_count * sizeof(IrValue *));
    *value = (IrValue){.op = op,
                       .type = type,
                       .id = func->value_count++,
                       .location = NO_OFFSET,
                       .operand_count = operand_count,
                       .operands = (IrValue **)(value + 1)};
    return value;
}

static inline IrValue *ir_new_const(IrFunc *func, TypeId type, uint64_t bits)
{
    IrValue *value = ir_new_value(func, IR_CONST, type, 0);
    value->bits = bits;
    return value;
}

/* At the end of the block if `before` is NULL. */
static inline void ir_insert(IrBlock *block, IrValue *before, IrValue *value)
{
    value->block = block;
    value->next = before;
    value->prev = before ? before->prev : block->last;
    *(value->prev ? &value->prev->next : &block->first) = value;
    *(before ? &before->prev : &block->last) = value;
}

static inline void ir_remove(IrValue *value)
{
    *(value->prev ? &value->prev->next : &value->block->first) = value->next;
    *(value->next ? &value->next->prev : &value->block->last) = value->prev;
    value->block = NULL;
}

static inline const IrType *ir_type(const IrFunc *func, TypeId type)
{
    return type_info(&func->module->types, type);
}

/* Whether the entry after this one of the global's is subtracted from it. */
static inline bool ir_is_distance(const IrGlobal *global, const IrPointerInit *pointer)
{
    return pointer + 1 < global->pointers.data + global->pointers.count && pointer[1].is_subtracted;
}

static inline Location ir_location(const IrFunc *func, const IrValue *value)
{
    return value->location == NO_OFFSET ? func->global->location
                                        : (Location){func->source, value->location};
}

/* Lets static allocas of at least that size share memory, where their lifetime markers allow. */
void ir_share_allocas(IrFunc *func, uint64_t least_bytes);
/* Either form of a function, as text for people. */
void ir_print_func(const IrFunc *func, Buffer *out);

/* The block in which operand `index` is read: for a phi, the predecessor. */
static inline IrBlock *ir_block_of_use(const IrValue *user, uint32_t index)
{
    return user->op == IR_PHI ? user->block->predecessors.data[index] : user->block;
}

static inline bool ir_is_entry_point(const IrGlobal *function)
{
    Convention convention = function->signature.convention;
    return convention_is_launched(convention) || convention_is_chained(convention);
}

static inline bool ir_is_shader(const IrGlobal *function)
{
    return ir_is_entry_point(function) && function->signature.convention != CONVENTION_KERNEL;
}

#endif
