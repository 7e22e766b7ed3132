/* gfx1250's memory instructions: asynchronous and tensor copies between memory and LDS, loads that
 * are shared with a cluster or monitored, prefetches, and barriers in LDS.
 *
 * Nothing waits for an asynchronous or a tensor copy but the program's own s.wait.asynccnt and
 * s.wait.tensorcnt, as with llc.  All of them keep their order among other accesses.
 */
#include "lower/lowering.h"

enum { UPDATES = EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY | EFFECT_ORDERED };

static void build_with_result(Lowering *l, IrValue *call, Opcode opcode, const TargetCall *access)
{
    Builder *b = &l->builder;
    unsigned dwords = call->type == TYPE_VOID ? 0 : isa_operand_size(b->target, opcode, SLOT_DST);
    IrValue *result = build_target(b, opcode, dwords ? type_of_dwords(dwords) : TYPE_VOID, access);
    if (dwords)
        set_tuple(l, call, result);
}

/* The last operand, if there is one at `position`, has a bit for each work-group that shares a
 * load. */
static void add_multicast_mask(Lowering *l, TargetCall *access, IrValue *call, uint32_t position)
{
    if (call->operand_count > position)
        target_operand(access, SLOT_COUNT, IN_M0,
                       read_first_lane(&l->builder, part_of(l, call->operands[position])));
}

/* The operands: a pointer and cache bits. */
void intrinsic_hinted_load(Lowering *l, IrValue *call, unsigned opcode)
{
    build_require(&l->builder, opcode);
    TargetCall access = {
        .form = {.result = IN_VGPR, .effects = EFFECT_READS_MEMORY | EFFECT_ORDERED}};
    add_target_address(l, &access, call->operands[0], true);
    set_cache_policy(l->builder.target, &access.form, call->operands[1]->bits);
    add_multicast_mask(l, &access, call, 2);
    build_with_result(l, call, opcode, &access);
}

/* LLVM's own, with a locality and a kind of cache as its last operands.  The scope of a compute
 * unit would fault on a bad address.  Source: AMDGPUUsage, "LLVM IR Intrinsics". */
void intrinsic_prefetch(Lowering *l, IrValue *call, unsigned unused)
{
    enum { SHADER_ENGINE = 1, SYSTEM = 3, DATA_CACHE = 1 };
    (void)unused;
    AddressSpace space = type_info(l->types, call->operands[0]->type)->address_space;
    Opcode opcode = space == SPACE_FLAT ? OP_FLAT_PREFETCH_B8 : OP_GLOBAL_PREFETCH_B8;
    if (!isa_has_opcode(l->builder.target, opcode) || call->operands[3]->bits != DATA_CACHE ||
        (space != SPACE_FLAT && space != SPACE_GLOBAL && space != SPACE_CONSTANT))
        return;
    TargetCall access = {.form.effects = EFFECT_ORDERED};
    access.form.modifiers.scope = SYSTEM - MIN(call->operands[2]->bits, SYSTEM - SHADER_ENGINE);
    add_target_address(l, &access, call->operands[0], true);
    build_target(&l->builder, opcode, TYPE_VOID, &access);
}

/* The operands: a global pointer, an LDS pointer, an offset for both, and cache bits. */
void intrinsic_async_copy(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    build_require(b, opcode);
    int64_t offset = sign_extend(call->operands[2]->bits, 32);
    OffsetRange range = isa_offset_range(b->target, opcode);
    if (offset < range.least || offset > range.most)
        build_fail(b, "the offset of an asynchronous copy must be from %d to %d", range.least,
                   range.most);
    TargetCall access = {.form = {.effects = UPDATES, .modifiers.offset = (int32_t)offset}};
    add_target_address(l, &access, call->operands[0], false);
    target_operand(&access, SLOT_DATA, IN_VGPR, part_of(l, call->operands[1]));
    set_cache_policy(b->target, &access.form, call->operands[3]->bits);
    add_multicast_mask(l, &access, call, 4);
    build_target(b, opcode, TYPE_VOID, &access);
}

/* The operands: two or four groups of the descriptor, which are taken to be uniform, and cache
 * bits. */
void intrinsic_tensor_copy(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    build_require(b, opcode);
    TargetCall access = {.form.effects = UPDATES};
    uint32_t groups = call->operand_count - 1;
    for (uint32_t i = 0; i < groups; i++) {
        IrValue *group = tuple_of(l, call->operands[i]);
        if (value_dwords(group) != isa_operand_size(b->target, opcode, SLOT_SRC0 + i))
            build_fail(b, "the second group of a tensor's descriptor has 8 dwords");
        target_operand(&access, SLOT_SRC0 + i, IN_SGPR, group);
    }
    set_cache_policy(b->target, &access.form, call->operands[groups]->bits);
    build_target(b, opcode, TYPE_VOID, &access);
}

void intrinsic_arrive(Lowering *l, IrValue *call, unsigned opcode)
{
    build_require(&l->builder, opcode);
    TargetCall access = {.form = {.result = IN_VGPR, .effects = UPDATES}};
    add_target_address(l, &access, call->operands[0], true);
    if (call->operand_count == 2)
        target_operand(&access, SLOT_DATA, IN_VGPR, tuple_of(l, call->operands[1]));
    build_with_result(l, call, opcode, &access);
}

/* An ordinary atomic access of up to 16 bytes, which lanes make together for 128 bytes in a row.
 * The last operands are an ordering, numbered as in C, and a scope's name. */
void intrinsic_cooperative_atomic(Lowering *l, IrValue *call, unsigned op)
{
    static const uint8_t orderings[] = {ORDERING_MONOTONIC,       ORDERING_ACQUIRE,
                                        ORDERING_ACQUIRE,         ORDERING_RELEASE,
                                        ORDERING_ACQUIRE_RELEASE, ORDERING_SEQUENTIAL};
    Builder *b = &l->builder;
    build_require_feature(b, FEATURE_CLUSTERS, "cooperative atomic access");
    IrValue *const *last = call->operands + call->operand_count - 2;
    unsigned bytes = type_bits(l, op == IR_LOAD ? call->type : call->operands[1]->type) / 8;
    TypeId pointer = call->operands[0]->type;
    IrAccess access = {.alignment_log2 = trailing_zeros(bytes | 16)};
    if (last[0]->bits >= COUNT_OF(orderings) || !read_memory_scope(*last[1]->text, &access.scope) ||
        (bytes != 4 && bytes != 8 && bytes != 16) ||
        (pointer != TYPE_POINTER + SPACE_FLAT && pointer != TYPE_POINTER + SPACE_GLOBAL))
        build_fail(b, "a cooperative atomic takes 4, 8 or 16 bytes of flat or global memory, one "
                      "of C's orderings, and the name of a scope");
    access.ordering = orderings[last[0]->bits];
    Place place = place_of(l, call->operands[0], access, 0);
    if (op == IR_STORE) {
        build_access(l, op, TYPE_VOID, place, bytes, false, VALUES(tuple_of(l, call->operands[1])));
        return;
    }
    IrValue *loaded = build_access(l, op, type_of_dwords(bytes / 4), place, bytes, false, 0, NULL);
    loaded->is_divergent = true;
    set_tuple(l, call, loaded);
}
