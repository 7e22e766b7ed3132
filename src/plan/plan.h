/* What is decided for a module as a whole, before its functions are compiled one by one. */
#ifndef WAVEC_PLAN_PLAN_H
#define WAVEC_PLAN_PLAN_H

#include "ir/attributes.h"
#include "isa/abi.h"
#include "isa/isa.h"

enum { MOST_PRELOADED_DWORDS = 14 };

/* Hidden arguments are told apart in words of 8 bytes, with a bit for each. */
enum { HIDDEN_WORD_BYTES = 8, HIDDEN_QUEUE_OFFSET = 200 };
#define ALL_HIDDEN_WORDS UINT32_MAX

/* Values that the hardware or a caller provides. */
typedef enum {
    INPUT_DISPATCH,
    INPUT_QUEUE,
    INPUT_KERNEL_ARGUMENTS,
    INPUT_HIDDEN_ARGUMENTS,
    INPUT_DISPATCH_ID,
    INPUT_WORKGROUP_ID_X,
    INPUT_WORKGROUP_ID_Y,
    INPUT_WORKGROUP_ID_Z,
    INPUT_WORKITEM_ID_X,
    INPUT_WORKITEM_ID_Y,
    INPUT_WORKITEM_ID_Z,
    INPUT_LDS_KERNEL_ID,
    INPUT_FRAME,     /* the private address of a function's frame */
    INPUT_STACK_TOP, /* that of a callee's */
    INPUT_RETURN_ADDRESS,
    INPUT_PRELOADED, /* the first dword of a kernel's arguments; the next ones follow */
    INPUT_COUNT = INPUT_PRELOADED + MOST_PRELOADED_DWORDS
} Input;

/* Sets of them.  The ids of one kind follow one another, as x, y and z. */
enum {
    WORKGROUP_ID_INPUTS = 7 << INPUT_WORKGROUP_ID_X,
    WORKITEM_ID_INPUTS = 7 << INPUT_WORKITEM_ID_X,
    PAIR_INPUTS = 1 << INPUT_DISPATCH | 1 << INPUT_QUEUE | 1 << INPUT_KERNEL_ARGUMENTS |
                  1 << INPUT_HIDDEN_ARGUMENTS | 1 << INPUT_DISPATCH_ID | 1 << INPUT_RETURN_ADDRESS,
};

/* The first SGPR in which a called function gets an input, or 0. */
static inline unsigned callee_input_register(Input input)
{
    static const uint8_t registers[INPUT_COUNT] = {[INPUT_DISPATCH] = 4,
                                                   [INPUT_QUEUE] = 6,
                                                   [INPUT_HIDDEN_ARGUMENTS] = 8,
                                                   [INPUT_DISPATCH_ID] = 10,
                                                   [INPUT_WORKGROUP_ID_X] = 12,
                                                   [INPUT_WORKGROUP_ID_Y] = 13,
                                                   [INPUT_WORKGROUP_ID_Z] = 14,
                                                   [INPUT_LDS_KERNEL_ID] = 15,
                                                   [INPUT_RETURN_ADDRESS] = RETURN_ADDRESS};
    return registers[input];
}

typedef struct {
    const IrGlobal *variable;
    uint32_t address;
} LdsPlace;

/* How a called function finds an LDS variable. */
typedef struct {
    enum {
        LDS_NO_HOME,   /* no entry point of the module can reach it */
        LDS_FIXED,     /* `value` is its address */
        LDS_IN_TABLE,  /* `value` is its column */
        LDS_BY_DRIVER, /* a symbol, for entry points too */
    } kind;
    uint32_t value;
} LdsHome;

enum { NO_KERNEL_ID = UINT32_MAX };

typedef struct {
    VEC(const IrGlobal *) callees;
    VEC(const IrGlobal *) variables; /* the LDS variables that it names itself */
    VEC(const IrValue *) assembly;   /* its statements of inline assembly */
    bool calls_indirectly;
    bool has_address_taken;
    bool is_returned_from; /* some caller goes on afterwards */
    bool marks_lifetimes;
    bool has_dynamic_rounding;
    bool may_change_lanes; /* has something for prepare_lane_modes() to look at */
    bool has_d16_erratum;  /* an image access that the hardware takes for unpacked */

    /* These include everything that it may call. */
    uint32_t inputs;         /* a bit for each Input */
    uint32_t hidden_words;   /* those that it may read */
    bool needs_flat_scratch; /* may reach the stack through a flat pointer */
    bool changes_float_mode;
    bool may_kill;
    bool uses_dynamic_lds;
    LdsDemand lds_demand;

    /* Entry points. */
    VEC(LdsPlace) lds_places; /* all that it can reach, in the order of the module's globals */
    uint32_t lds_bytes;
    uint32_t named_barriers;
    uint32_t driver_lds_bytes; /* the least that the driver adds to those */
    uint32_t lds_kernel_id;    /* its row in a table of LDS addresses, or NO_KERNEL_ID */
    uint32_t *argument_offsets;
    uint32_t preloaded_dwords;
    uint32_t hidden_offset, argument_bytes, argument_alignment;

    uint16_t opcode; /* of an intrinsic whose name spells it */
} FunctionPlan;

enum { NO_LDS_ADDRESS = UINT32_MAX };

typedef struct {
    IrModule *module;
    unsigned code_object_version;
    FunctionPlan *functions;   /* by the index of the global */
    LdsHome *lds_homes;        /* likewise */
    const IrGlobal *lds_table; /* of addresses, with a row for each kernel that needs one */
    uint32_t lds_table_columns;
    bool indirect_calls_may_kill;
    VEC(const IrGlobal *) lds_symbols; /* the variables that the driver is told of */
} ModulePlan;

ModulePlan *plan_module(Job *job, IrModule *module, const Target *target,
                        unsigned code_object_version);
/* Part of plan_module(). */
void plan_lds(Job *job, ModulePlan *plan, const Target *target);
/* Likewise: the hidden words that are read through these results of llvm.amdgcn.implicitarg.ptr. */
uint32_t plan_hidden_words(const IrFunc *func, const ValueVec *pointers);
/* Whether the function's aborting traps pass the queue's address to the handler. */
bool trap_takes_queue(const Target *target, const IrGlobal *function);
/* NULL unless the function is an entry point that can reach the variable. */
LdsPlace *plan_lds_place(const FunctionPlan *entry, const IrGlobal *variable);
/* The inputs that a call has to pass.  `callee` is NULL for an indirect one. */
uint32_t plan_call_inputs(const ModulePlan *plan, const IrGlobal *callee,
                          const IrAttributes *attributes);
/* Whether it is only ever the last thing that a kernel does, and so need preserve no VGPRs. */
bool plan_ends_kernels(const ModulePlan *plan, const IrGlobal *function);
/* Whether lanes may be missing from exec when the call returns. */
bool plan_call_may_kill(const ModulePlan *plan, const IrValue *call);
/* The function that a call names, through aliases, or NULL. */
const IrGlobal *plan_callee(const IrValue *call);

/* Whether it has 64 bits and a flat address that may be private. */
static inline bool is_wide_flat_atomic(const IrFunc *func, const IrValue *atomic)
{
    return atomic->operands[0]->type == TYPE_POINTER + SPACE_FLAT &&
           ir_type(func, atomic->operands[1]->type)->bits == 64 &&
           !(atomic->flags & IR_NOT_PRIVATE);
}

#endif
