/* The state of legalisation, shared by the files that lower each kind of instruction.
 *
 * A value of the input becomes a list of parts: one legal value for each scalar in it, however
 * deep in vectors and aggregates.  Moving elements around therefore costs nothing.
 */
#ifndef WAVEC_LOWER_LOWERING_H
#define WAVEC_LOWER_LOWERING_H

#include "analysis/memory.h"
#include "ir/resource_operands.h"
#include "lower/lower.h"
#include "lower/scalar/scalar.h"

/* A pointer, as a sum that has not been added up.  Any term may be NULL. */
typedef struct {
    IrValue *scalar; /* uniform; for a 32-bit pointer only ever the frame or the stack's top */
    IrValue *wide;   /* a divergent pair */
    IrValue *narrow; /* an unsigned dword */
    int64_t offset;
    MemoryObject object;
} Address;

typedef struct {
    IrValue **parts;
    union {
        IrValue *only;    /* where `parts` points if there is one part */
        Address *address; /* while `parts` is NULL */
    };
} Lowered;

typedef struct {
    struct Earlier **buckets; /* NULL until they are needed */
    uint32_t mask;
} Repeats;

/* Within each group of 32 lanes, a lane reads lane `(lane & kept) ^ flipped`. */
typedef struct {
    const IrValue *address; /* of the ds_bpermute that does so */
    unsigned kept, flipped;
} Shuffle;

typedef struct {
    Builder builder;
    const TypeTable *types;
    Lowered *values; /* by the id of the input's value */
    IrValue ***kept; /* likewise: its pieces as seen after a divergent loop */
    uint8_t *chains; /* likewise, or NULL; see elements.c */
    uint32_t input_value_count;
    Clobbers clobbers;
    Repeats repeats;
    IrValue *result_address;     /* where a result too large for registers goes */
    IrValue *variable_arguments; /* a flat pointer, in a function that has them */
    IrValue *callers_lanes;      /* in a called function that sets exec */
    const IrValue *tail_call;
    const IrBlock *m0_block; /* where inline assembly last named m0 without declaring it */
    IrValue **lds_addresses; /* in a called function, by their column in the table */
    Shuffle shuffles[8];     /* the latest that were found */
    unsigned shuffle_count;
    NameTable variable_slots; /* from the bytes of IrVariable.slot, to 1 + its index */
    bool has_variable_slots;
} Lowering;

/* values.c */
uint32_t part_count(Lowering *l, TypeId type);
IrValue **new_parts(Lowering *l, uint32_t count);
IrValue **parts_of(Lowering *l, IrValue *value);
void set_parts(Lowering *l, const IrValue *value, IrValue **parts);
void set_part(Lowering *l, const IrValue *value, IrValue *part);
/* The legal type of one scalar's part. */
TypeId part_type(Lowering *l, TypeId scalar);
/* The format of a float or of a vector's elements.  Fails for one that the hardware lacks. */
TypeId float_type(Lowering *l, TypeId type);
/* Whether that is fp128, which scalar/quad.c computes in.  Fails if rounding is dynamic. */
bool is_quad_type(Lowering *l, TypeId type);
/* Calls `visit` for each scalar or vector in a type, with its offset in memory. */
typedef void LeafVisitor(Lowering *l, TypeId leaf, uint64_t offset, void *data);
void each_leaf(Lowering *l, TypeId type, uint64_t offset, LeafVisitor *visit, void *data);

static inline IrValue *part_of(Lowering *l, IrValue *value)
{
    return parts_of(l, value)[0];
}

static inline unsigned scalar_bits(const Lowering *l, TypeId type)
{
    return type_info(l->types, type_scalar(l->types, type))->bits;
}

static inline bool is_quad(Lowering *l, TypeId type)
{
    return type >= TYPE_PREDEFINED_COUNT && is_quad_type(l, type);
}

static inline unsigned type_bits(const Lowering *l, TypeId type)
{
    return type_info(l->types, type)->bits;
}

/* packing.c: a scalar or vector as the dwords that hold it in memory, and back. */
IrValue **pack_parts(Lowering *l, TypeId type, IrValue *const *parts);
IrValue **unpack_parts(Lowering *l, TypeId type, IrValue *const *dwords, uint64_t first_bit);
IrValue *tuple_of(Lowering *l, IrValue *value);
void set_tuple(Lowering *l, const IrValue *value, IrValue *tuple);

/* pieces.c: any value as masks and dwords, and back.  join_pieces() advances `*pieces`. */
void split_value(Lowering *l, IrValue *value, ValueVec *pieces);
IrValue **join_pieces(Lowering *l, TypeId type, IrValue ***pieces);
/* Adds a phi to the current block for each piece of the type. */
void add_phi_pieces(Lowering *l, TypeId type, ValueVec *pieces);

/* clang -O0 starts a function with one for each variable, and all would hold registers. */
static inline bool is_cast_of_variable(const IrValue *value)
{
    return value->op == IR_ADDRSPACECAST && value->operands[0]->op == IR_ALLOCA;
}

/* Each of these lowers one instruction, or one constant expression. */
void lower_instruction(Lowering *l, IrValue *value);
void lower_arithmetic(Lowering *l, IrValue *value);
void lower_compare(Lowering *l, IrValue *value);
void lower_cast(Lowering *l, IrValue *value);
void lower_select(Lowering *l, IrValue *value);
void lower_element_access(Lowering *l, IrValue *value);
void lower_shuffle(Lowering *l, IrValue *value);
void lower_member_access(Lowering *l, IrValue *value);
void lower_pointer_add(Lowering *l, IrValue *add);
/* At the start of a called function. */
void look_up_lds_addresses(Lowering *l);
void lower_global(Lowering *l, IrValue *value);
void lower_alloca(Lowering *l, IrValue *value);
void lower_load(Lowering *l, IrValue *load);
void lower_store(Lowering *l, IrValue *store);
void lower_atomic(Lowering *l, IrValue *atomic);
void lower_fence(Lowering *l, IrValue *fence);
void lower_call(Lowering *l, IrValue *source);
void lower_next_argument(Lowering *l, IrValue *value);
void lower_return(Lowering *l, IrValue *ret);
/* The m0 for a load to LDS; undefined if inline assembly has set it instead. */
IrValue *lds_destination(Lowering *l, IrValue *pointer);
/* intrinsics/memory.c: for any load to LDS, whose second operand is where it goes. */
void describe_load_to_lds(Lowering *l, IrValue *call, TargetForm *form);
void lower_assembly(Lowering *l, IrValue *source);
void lower_intrinsic(Lowering *l, IrValue *call);

/* arithmetic.c: a binary operation on one element of type `scalar`. */
IrValue *element_binary(Lowering *l, IrOp op, TypeId scalar, uint32_t flags, IrValue *x,
                        IrValue *y);
/* The same on whole vectors, two elements at a time where the target can.  Also IR_FMA. */
IrValue **vector_operation(Lowering *l, IrOp op, TypeId type, uint32_t flags,
                           IrValue **const *operands);

/* address.c */
Address address_of(Lowering *l, IrValue *pointer);
void set_address(Lowering *l, const IrValue *pointer, Address address);
IrValue *address_value(Lowering *l, Address address, bool is_wide);
/* Chooses the two address operands, and the offset, of an access. */
void place_address(Lowering *l, Address address, MemoryAccess *access, IrValue **operands);
/* The same for an intrinsic's instruction on flat or global memory, or LDS. */
void add_target_address(Lowering *l, TargetCall *call, IrValue *pointer, bool may_use_offset);
/* Whether the constant that is added to a buffer's offset may go in the instruction's field. */
bool buffer_offset_folds(const Builder *b, const IrValue *offset, uint64_t constant);
/* Space for `bytes` in this function's frame. */
Address allocate_frame(Lowering *l, uint64_t bytes, uint32_t alignment);

/* spaces.c */
IrValue *cast_address_space(Lowering *l, IrValue *pointer, AddressSpace from, AddressSpace to,
                            bool is_not_null);

/* memory.c */
typedef struct {
    Address address;
    uint32_t space;
    uint32_t alignment_log2;
    uint32_t flags; /* IR_VOLATILE, ... */
    uint8_t ordering, scope;
    IrValue *guard;         /* of a load, or NULL */
    const IrValue *pointer; /* of the input, or NULL */
} Place;

Place place_of(Lowering *l, IrValue *pointer, IrAccess access, uint32_t flags);
/* Fails where there are no flat instructions. */
void require_flat_access(Lowering *l);
IrValue **load_parts(Lowering *l, Place place, TypeId type);
void store_parts(Lowering *l, Place place, TypeId type, IrValue **parts);
/* Reads everything before it writes anything. */
void copy_bytes(Lowering *l, Place to, Place from, uint64_t size);
IrValue *build_access(Lowering *l, IrOp op, TypeId type, Place place, unsigned bytes,
                      bool is_scalar, uint32_t data_count, IrValue *const *data);
/* A dword of constant memory at a uniform address. */
IrValue *load_constant(Lowering *l, IrValue *base, uint32_t offset);

/* repeats.c: these say where the dwords of a load, or the parts of an intrinsic's result, are kept.
 * What is there is NULL, for the caller to set, unless the block has done the same before.  They
 * return NULL for what cannot be shared. */
IrValue ***find_earlier_load(Lowering *l, const Place *place, uint64_t size);
IrValue ***find_earlier_call(Lowering *l, IrValue *call);

/* fat_pointers.c: an offset in the lowest dword, and a buffer descriptor in the other four. */
IrValue *fat_pointer(Builder *b, IrValue *descriptor, IrValue *offset);
IrValue *add_to_fat_pointer(Builder *b, IrValue *pointer, IrValue *bytes);

/* inputs.c */
void lower_kernel_arguments(Lowering *l);
IrValue *input_value(Lowering *l, Input input);
/* The three work-item ids as a callee gets them: ten bits each. */
IrValue *packed_workitem_ids(Lowering *l, uint32_t wanted_inputs);

/* clusters.c */
IrValue *architected_workgroup_id(Builder *b, unsigned dimension);

/* calls.c */
void lower_parameters(Lowering *l);
/* A value as the dwords in which it is passed, and back. */
uint32_t travelling_dwords(Lowering *l, TypeId type);
IrValue **to_dwords(Lowering *l, const IrParam *param, IrValue *value);
IrValue **from_dwords(Lowering *l, const IrParam *param, IrValue **dwords);

/* shader.c */
void lower_shader_arguments(Lowering *l);
void lower_shader_return(Lowering *l, IrValue *ret);

/* variadic.c: returns the flat pointer that stands for them. */
IrValue *store_variable_arguments(Lowering *l, const IrValue *call);
/* intrinsics/stack_pointer.c: INPUT_STACK_TOP, in a function that moves its stack pointer. */
IrValue *current_stack_top(Builder *b);

/* Gathers the operands of an IR_CALL, IR_RET or IR_ASM. */
typedef struct {
    Bindings bindings;
    ValueVec operands;
} BoundCall;

/* ANY_REGISTER is any SGPR.  An undefined value is left out. */
void bind_operand(Builder *b, BoundCall *call, unsigned reg, IrValue *value);
IrValue *build_bound(Builder *b, IrOp op, const BoundCall *call);
IrValue *build_result(Builder *b, IrValue *call, unsigned index);

/* state_intrinsics.c: the low bits of a hardware register. */
IrValue *build_get_register(Builder *b, unsigned id, unsigned low_bits);

/* lanes.c: a dword that is uniform from here on. */
IrValue *read_first_lane(Builder *b, IrValue *dword);
/* Between a mask and an integer with a bit for each lane of the wave. */
IrValue *build_ballot(Builder *b, IrValue *mask);
IrValue *build_as_mask(Builder *b, IrValue *bits);

/* graphics/buffer.c */
void set_cache_policy(const Target *target, TargetForm *form, uint64_t policy);
/* shuffles.c: a cheaper move that does what ds_bpermute would, or NULL. */
IrValue *fixed_shuffle(Lowering *l, const IrValue *address, IrValue *data);
/* graphics/live_lanes.c: enters or leaves a strict mode.  `inactive` is only for
 * TARGET_SET_INACTIVE. */
IrValue *build_mode_change(Builder *b, unsigned operation, IrValue *dword, IrValue *inactive);
/* Leaves only the live lanes in exec. */
void build_exact_mode(Builder *b);
/* An integer with a bit for each. */
IrValue *build_active_lanes(Builder *b);
/* Turns all lanes on, at a function's start.  Returns the mask of those that were on. */
IrValue *build_whole_wave(Builder *b);

/* The routines that ir/intrinsic_list.h names. */
#define DECLARE_ROUTINE(constant, name, signature, properties, routine, detail) \
    void intrinsic_##routine(Lowering *l, IrValue *call, unsigned detail_);
INTRINSICS(DECLARE_ROUTINE)

/* What the plan has found for an intrinsic whose name spells its opcode.  Fails if the target has
 * none. */
Opcode spelled_opcode(Lowering *l, const IrValue *call);
/* Such a name ends in the format of the intrinsic's input.  Fails unless `input` is of that. */
void require_spelled_input(Lowering *l, Opcode opcode, const IrValue *input);

#endif
