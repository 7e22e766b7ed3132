/* Creates legal values: value numbering and placement. */
#include "legal/build.h"

#include "analysis/dominators.h"

/* Value numbering tells values apart by these flags.  Others, such as nsw, are dropped unless both
 * values have them. */
enum { IDENTIFYING_FLAGS = IR_CLAMP | IR_KEEP_SCALAR };

typedef struct {
    uint32_t index, hash; /* with a hash of 0, `index` is into Builder.first_users */
    IrValue *value;       /* NULL if the slot is empty */
} TableSlot;

static void create_table(Builder *b, uint32_t capacity)
{
    b->table_capacity = capacity;
    b->hashes = arena_array(&b->func->job->brief, uint32_t, capacity);
    b->table = arena_array_raw(&b->func->job->brief, IrValue *, capacity);
}

void builder_init(Builder *b, Legal *legal, uint32_t expected_values)
{
    IrFunc *func = legal->func;
    *b = (Builder){.legal = legal,
                   .func = func,
                   .arena = &func->job->arena,
                   .target = legal->target,
                   .block = func->blocks.data[0],
                   .location = NO_OFFSET,
                   .first_user_count = expected_values + expected_values / 2};
    b->first_users = arena_array(&func->job->brief, IrValue *, b->first_user_count);
    create_table(b, 1u << bit_width(expected_values / 2 + 64));
}

void build_fail(const Builder *b, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vreport(b->func->job, SEVERITY_ERROR, ir_location(b->func, &(IrValue){.location = b->location}),
            format, arguments);
    va_end(arguments);
    job_abandon(b->func->job);
}

const char *build_owners(const Builder *b, bool (*test)(const Target *, void *), void *context)
{
    Str owners = target_list_processors(b->arena, test, context);
    if (!owners.size)
        return "";
    return str_copy(b->arena, str_format(b->arena, "; it exists on %.*s", STR_ARGS(owners))).data;
}

static _Noreturn void fail_for_lack(const Builder *b, Str what, const char *owners)
{
    Str user =
        b->intrinsic ? str_format(b->arena, "@%.*s", STR_ARGS(b->intrinsic->name)) : STR("this");
    build_fail(b, "%.*s needs %.*s, which %s does not have%s", STR_ARGS(user), STR_ARGS(what),
               b->target->name, owners);
}

static bool has_opcode(const Target *target, void *opcode)
{
    return isa_has_opcode(target, *(Opcode *)opcode);
}

static bool has_feature(const Target *target, void *feature)
{
    return target_has(target, *(Feature *)feature);
}

static bool has_dpp(const Target *target, void *unused)
{
    (void)unused;
    return isa_has_encoding(target, OP_V_MOV_B32, ENCODING_DPP);
}

void build_require(const Builder *b, Opcode opcode)
{
    if (!isa_has_opcode(b->target, opcode))
        fail_for_lack(b, isa_name(opcode), build_owners(b, has_opcode, &opcode));
}

void build_require_feature(const Builder *b, Feature feature, const char *what)
{
    if (!target_has(b->target, feature))
        fail_for_lack(b, str_from(what), build_owners(b, has_feature, &feature));
}

static uint32_t hash_of(Recipe recipe, uint64_t bits)
{
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = (bits * multiplier >> 20) + bits + (recipe.op | recipe.kind << 8);
    for (uint32_t i = 0; i < recipe.count; i++)
        hash = hash * multiplier + recipe.operands[i]->id;
    return (uint32_t)(hash * multiplier >> 32) | UINT32_C(1) << 31;
}

static bool is_made_by(const IrValue *value, Recipe recipe, uint64_t bits)
{
    if (value->op != recipe.op || value->type != recipe.type || value->kind != recipe.kind ||
        value->operand_count != recipe.count || (value->flags ^ recipe.flags) & IDENTIFYING_FLAGS)
        return false;
    for (uint32_t i = 0; i < recipe.count; i++) {
        if (value->operands[i] != recipe.operands[i])
            return false;
    }
    return recipe.op != IR_CONST || value->bits == bits;
}

static inline TableSlot find_slot(const Builder *b, Recipe recipe, uint64_t bits)
{
    uint32_t mask = b->table_capacity - 1, hash = hash_of(recipe, bits), index = hash & mask;
    for (; b->hashes[index]; index = (index + 1) & mask) {
        if (b->hashes[index] == hash && is_made_by(b->table[index], recipe, bits))
            return (TableSlot){index, hash, b->table[index]};
    }
    return (TableSlot){index, hash, NULL};
}

/* Looks a recipe up.  Most values have one user, so the first user of the newest operand is tried
 * before the hash table, which saves a cache miss. */
static inline TableSlot find_user(const Builder *b, Recipe recipe)
{
    uint32_t newest = 0;
    for (uint32_t i = 0; i < recipe.count; i++)
        newest = MAX(newest, recipe.operands[i]->id);
    if (newest >= b->first_user_count)
        return find_slot(b, recipe, 0);
    IrValue *user = b->first_users[newest];
    return !user || is_made_by(user, recipe, 0) ? (TableSlot){newest, 0, user}
                                                : find_slot(b, recipe, 0);
}

static void grow_table(Builder *b)
{
    Builder old = *b;
    create_table(b, 2 * old.table_capacity);
    for (uint32_t i = 0, mask = b->table_capacity - 1; i < old.table_capacity; i++) {
        if (!old.hashes[i])
            continue;
        uint32_t index = old.hashes[i] & mask;
        while (b->hashes[index])
            index = (index + 1) & mask;
        b->hashes[index] = old.hashes[i];
        b->table[index] = old.table[i];
    }
}

static void remember(Builder *b, TableSlot slot, IrValue *value)
{
    if (!slot.hash) {
        b->first_users[slot.index] = value;
        return;
    }
    b->table_count += !slot.value;
    b->hashes[slot.index] = slot.hash;
    b->table[slot.index] = value;
    if (4 * b->table_count > 3 * b->table_capacity)
        grow_table(b);
}

static IrValue *new_value(Builder *b, IrOp op, TypeId type, uint32_t operand_count)
{
    enum { MOST_VALUES = 2000000 };
    if (b->func->value_count > MOST_VALUES)
        build_fail(b, "this function expands to more than the limit of 2 million operations");
    return ir_new_value(b->func, op, type, operand_count);
}

static IrValue *create(Builder *b, IrBlock *block, Recipe recipe)
{
    IrValue *value = new_value(b, recipe.op, recipe.type, recipe.count);
    value->kind = recipe.kind;
    value->flags = recipe.flags;
    value->location = b->location;
    for (uint32_t i = 0; i < recipe.count; i++) {
        value->operands[i] = recipe.operands[i];
        value->is_divergent |= recipe.operands[i]->is_divergent;
    }
    bool is_ended = block->last && ir_op_is(block->last->op, IR_ENDS_BLOCK);
    ir_insert(block, b->before ? b->before : is_ended ? block->last : NULL, value);
    return value;
}

/* A shader's 32-bit pointer to its descriptors, with the constant that completes it. */
static bool is_completed_pointer(Recipe recipe)
{
    return recipe.op == IR_COLLECT && recipe.count == 2 && recipe.operands[0]->op == IR_INPUT &&
           !recipe.operands[0]->is_divergent && recipe.operands[1]->op == IR_CONST &&
           recipe.operands[1]->bits;
}

static IrBlock *outermost_place(const Builder *b, Recipe recipe)
{
    if (is_completed_pointer(recipe))
        return b->func->blocks.data[0];
    IrBlock *block = b->block;
    for (const IrLoop *loop = block->loop; loop; loop = loop->parent) {
        for (uint32_t i = 0; i < recipe.count; i++) {
            const IrBlock *definition = recipe.operands[i]->block;
            if (definition && ir_loop_contains(loop, definition))
                return block;
        }
        block = loop->preheader;
    }
    return block;
}

static bool is_within_reach(const Builder *b, const IrBlock *definition)
{
    if (b->is_local)
        return definition == b->block;
    return ir_dominates(definition, b->block) && ir_loop_contains(definition->loop, b->block);
}

IrValue *build_pure(Builder *b, Recipe recipe)
{
    if (b->before || (b->legal->mode.changes && may_depend_on_mode(recipe.op))) {
        IrValue *value = create(b, b->block, recipe);
        derive_known_bits(value);
        return value;
    }
    TableSlot slot = find_user(b, recipe);
    IrValue *found = slot.value;
    if (found && is_within_reach(b, found->block)) {
        found->flags &= recipe.flags;
        return found;
    }
    IrValue *value = create(b, b->is_local ? b->block : outermost_place(b, recipe), recipe);
    derive_known_bits(value);
    remember(b, slot, value);
    return value;
}

IrValue *build_effect(Builder *b, IrOp op, TypeId type, uint32_t count, IrValue *const *operands)
{
    return create(b, b->block,
                  (Recipe){.op = op, .type = type, .count = count, .operands = operands});
}

static IrValue *build_leaf(Builder *b, IrOp op, TypeId type, unsigned kind, uint64_t bits)
{
    TableSlot slot = find_slot(b, (Recipe){.op = op, .type = type, .kind = kind}, bits);
    if (slot.value)
        return slot.value;
    IrValue *value = new_value(b, op, type, 0);
    value->kind = kind;
    value->bits = bits;
    remember(b, slot, value);
    return value;
}

IrValue *build_const(Builder *b, TypeId type, uint64_t bits)
{
    if (type == TYPE_I1)
        return build_leaf(b, IR_CONST, TYPE_I1, 0, bits & 1);
    if (type_dwords(type) == 1)
        return build_leaf(b, IR_CONST, TYPE_I32, 0, (uint32_t)bits);
    return build_leaf(b, IR_CONST, TYPE_I64, 0, bits);
}

IrValue *build_undefined(Builder *b, TypeId type)
{
    return build_leaf(b, IR_UNDEF, type, 0, 0);
}

IrValue *build_input(Builder *b, unsigned kind, TypeId type)
{
    uint32_t first_new_id = b->func->value_count;
    IrValue *input = build_leaf(b, IR_INPUT, type, kind, 0);
    if (input->id == first_new_id) {
        input->is_divergent = kind >= REG_VGPR0 && kind < REG_COUNT;
        derive_known_bits(input);
        vec_push(b->arena, &b->legal->inputs, input);
    }
    return input;
}

void target_operand(TargetCall *call, Slot slot, Placement placement, IrValue *value)
{
    call->form.operands[call->count].slot = slot;
    call->form.operands[call->count].placement = placement;
    call->operands[call->count++] = value;
}

IrValue *build_target(Builder *b, unsigned opcode, TypeId type, const TargetCall *call)
{
    if (opcode < OPCODE_COUNT)
        build_require(b, opcode);
    if (call->form.encoding == ENCODING_DPP && !has_dpp(b->target, NULL))
        fail_for_lack(b, STR("DPP"), build_owners(b, has_dpp, NULL));
    IrValue *value = build_effect(b, IR_TARGET, type, call->count, call->operands);
    value->kind = opcode;
    value->detail = arena_copy(b->arena, &call->form, sizeof call->form);
    value->is_divergent = call->form.result != IN_SGPR;
    return value;
}
