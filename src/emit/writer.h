/* The state of writing machine code from the allocated machine IR. */
#ifndef WAVEC_EMIT_WRITER_H
#define WAVEC_EMIT_WRITER_H

#include "emit/emit.h"

/* A register that a function saves for its caller. */
typedef struct {
    uint16_t reg;
    uint32_t slot; /* one for an SGPR, or an offset in the frame */
} Saved;

typedef VEC(Saved) SavedVec;

/* A label of inline assembly, or a branch to one of another statement. */
typedef struct {
    InlineLabel label;
    uint32_t block; /* that the label starts */
    Inst *branch;   /* NULL for a label */
} AssemblyLabel;

typedef struct {
    MirFunc *func;
    const Target *target;
    Arena *arena;
    Code *code;
    uint32_t location;
    VEC(CodeInst *) branches; /* whose targets are still machine-IR blocks */
    InlineScope assembly_scope;
    VEC(AssemblyLabel) labels; /* in the order of the code */

    IdVec lane_registers; /* the VGPRs whose lanes hold SGPRs */
    uint32_t lane_slots;  /* how many they have room for */
    SavedVec saved;
    SavedVec saved_where_inactive;        /* by a function that sets exec */
    SavedVec saved_around_calls;          /* in whole wave mode */
    unsigned spare_pair, spare_vgprs[2];  /* the latter only if there are AGPRs */
    uint32_t slot_offsets[BANK_COUNT];    /* in the frame */
    uint32_t agpr_slots, first_slot_agpr; /* the first VGPR slots may be AGPRs */
    uint32_t lane_offset;                 /* where the lane registers are saved */
    CodeInst *last_scratch_access;        /* that moved a register to or from the frame */
} Writer;

static const Operand none = {0};

static inline Operand sgpr(unsigned reg)
{
    return operand_register(reg, 1);
}

/* For its caller, or for the next shader, which may find arguments in any lane of any VGPR. */
static inline bool keeps_inactive_lanes(const MirFunc *func)
{
    return !func->is_entry || (func->is_chained && func->chains);
}

CodeInst *write_inst(Writer *w, unsigned opcode);
/* Any operand may be OPERAND_NONE. */
CodeInst *write_simple(Writer *w, unsigned opcode, Operand result, Operand first, Operand second);
void write_real(Writer *w, MirInst *source);
void start_block(Writer *w, uint32_t loop_depth);
Operand write_reference(Writer *w, Str symbol, RelocationType type, int64_t addend);

/* copies.c */
void write_copy(Writer *w, Operand to, Operand from);
void write_swap(Writer *w, Operand x, Operand y);
/* Returns how many of the instructions it has written, which may be two as one. */
unsigned write_copies(Writer *w, MirInst *const *insts, uint32_t count);
Operand spare_sgprs(Writer *w, unsigned size);

/* indexing.c */
void write_indexed_move(Writer *w, const MirInst *inst);

/* guards.c: writes the guarded load that is first, and perhaps more; returns how many. */
unsigned write_guarded_loads(Writer *w, MirInst **insts, uint32_t count);

/* scratch.c */
Operand stack_distance(const Writer *w, uint32_t bytes);
/* `pointer` is the SGPR that `offset` counts from, or NO_REGISTER. */
void write_frame_access(Writer *w, bool stores, unsigned reg, unsigned pointer, uint32_t offset);
void write_scratch_set_up(Writer *w);

/* frame.c */
void lay_out_frame(Writer *w);
void write_slot_access(Writer *w, bool stores, unsigned reg, uint32_t slot);
void write_scalar_access(Writer *w, bool stores, unsigned reg, uint32_t slot, unsigned pointer);

/* saves.c */
void write_prologue(Writer *w);
void write_epilogue(Writer *w);
void write_chain_epilogue(Writer *w, MirInst *chain);
void write_call(Writer *w, MirInst *call);

/* shader.c */
/* Loads PAL's scratch descriptor, or with two dwords only its address. */
void write_table_load(Writer *w, unsigned reg, unsigned dwords);
void write_implicit_buffer_address(Writer *w);
void write_descriptor_copy(Writer *w, unsigned to, unsigned from);
void write_chain(Writer *w, const MirInst *inst);
void write_end_if_dead(Writer *w, const MirInst *inst);

/* traps.c */
void write_trap(Writer *w, MirInst *inst);

/* assembly.c */
void write_assembly(Writer *w, const MirInst *inst);
/* Once all statements are written. */
void link_assembly_branches(Writer *w);

#endif
