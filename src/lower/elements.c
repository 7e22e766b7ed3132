/* Access to the elements of vectors and the members of aggregates.  Only a variable index makes
 * any code: an indexed move where the hardware can do that, or else a select for each element.
 */
#include "analysis/uniformity.h"
#include "lower/lowering.h"

enum { FEWEST_TO_READ_INDEXED = 6, FEWEST_TO_WRITE_INDEXED = 4 }; /* dwords */

static IrValue **copy_of_parts(Lowering *l, IrValue *value)
{
    return arena_copy(&l->builder.func->job->brief, parts_of(l, value),
                      part_count(l, value->type) * sizeof(IrValue *));
}

static bool is_insertion(const IrValue *value)
{
    return value->op == IR_INSERTVALUE || value->op == IR_INSERTELEMENT;
}

static bool extracts_one_part(const Lowering *l, const IrValue *user)
{
    return (user->op == IR_EXTRACTVALUE || user->op == IR_EXTRACTELEMENT) &&
           kind_is(type_info(l->types, user->type)->kind, SCALAR_KINDS);
}

enum { ONLY_READ, TAKEN_OVER, SHARED };

/* An insertion can take over the parts of the insertion that it builds on, if it is that one's last
 * use and the others, all in their block, only read single parts. */
static uint8_t *find_chains(Lowering *l)
{
    const IrFunc *func = l->builder.func;
    uint8_t *states = arena_array(&func->job->brief, uint8_t, l->input_value_count);
    for (uint32_t i = 0; i < func->blocks.count; i++) {
        for (const IrValue *user = l->clobbers.first_values[i]; user; user = user->next) {
            for (uint32_t k = 0; k < user->operand_count; k++) {
                const IrValue *value = user->operands[k];
                if (!is_insertion(value))
                    continue;
                bool is_local = !k && value->block == user->block && states[value->id] == ONLY_READ;
                states[value->id] = is_local && is_insertion(user)           ? TAKEN_OVER
                                    : is_local && extracts_one_part(l, user) ? ONLY_READ
                                                                             : SHARED;
            }
        }
    }
    return states;
}

/* Copying them each time would make a chain of insertions quadratic. */
static IrValue **parts_to_change(Lowering *l, IrValue *whole)
{
    enum { FEW_PARTS = 32 };
    if (!is_insertion(whole) || !whole->block || part_count(l, whole->type) <= FEW_PARTS)
        return copy_of_parts(l, whole);
    if (!l->chains)
        l->chains = find_chains(l);
    return l->chains[whole->id] == TAKEN_OVER ? parts_of(l, whole) : copy_of_parts(l, whole);
}

static IrValue *index_of(Lowering *l, IrValue *index)
{
    return integer_resize(&l->builder, part_of(l, index), type_bits(l, index->type), 32, false);
}

/* The elements that an index can name: `first`, and then every so many.  It names the one whose
 * number among them is `step`. */
typedef struct {
    IrValue *step;
    uint32_t first, stride;
} Reach;

/* A field in an array of structures has an index of the form `x * stride + constant`. */
static Reach reach_of(Lowering *l, const IrValue *access, IrValue *index)
{
    uint32_t count = part_count(l, access->operands[0]->type);
    const IrValue *term = access->operands[access->operand_count - 1];
    Reach whole = {index, 0, 1};
    uint64_t constant = 0, amount;
    for (; term->type == TYPE_I32 && has_constant(term, IR_ADD, &amount); term = term->operands[0])
        constant += amount;
    bool is_scaled = term->type == TYPE_I32 && term->flags & IR_NSW &&
                     (has_constant(term, IR_MUL, &amount) || has_constant(term, IR_SHL, &amount));
    if (!is_scaled || !amount || amount >= count || constant >= count)
        return whole;
    IrValue *x = term->operands[0];
    if (x->block && ir_divergent_loop_between(x->block, access->block)) /* It was not kept. */
        return whole;
    uint32_t stride = term->op == IR_MUL ? (uint32_t)amount : 1u << MIN(amount, 31);
    IrValue *step = build_with(&l->builder, IR_ADD, part_of(l, x), constant / stride);
    return (Reach){step, (uint32_t)constant % stride, stride};
}

/* Halves the candidates with each bit of the index. */
static IrValue *choose(Builder *b, IrValue **candidates, uint32_t count, IrValue *index)
{
    for (uint32_t bit = 1; count > 1; bit *= 2, count = (count + 1) / 2) {
        IrValue *is_odd = build_compare_with(b, ICMP_NE, build_with(b, IR_AND, index, bit), 0);
        for (uint32_t i = 0; i < count; i += 2)
            candidates[i / 2] = i + 1 < count
                                    ? build_select(b, is_odd, candidates[i + 1], candidates[i])
                                    : candidates[i];
    }
    return candidates[0];
}

/* Registers can be indexed only for the whole wave at once, and must lie side by side.  For few
 * dwords the selects are as quick, and a uniform vector is better off with scalar ones. */
static bool can_index(Lowering *l, const IrValue *vector, const IrValue *index, unsigned fewest)
{
    enum { OTHER_VGPRS = 16 };
    const Legal *legal = l->builder.legal;
    unsigned bits = scalar_bits(l, vector->type), dwords = dwords_for(type_bits(l, vector->type));
    return legal->optimise && vector->is_divergent && !index->is_divergent && bits >= 8 &&
           is_power_of_two(bits) && dwords >= fewest && dwords <= MAX_TUPLE_DWORDS &&
           dwords + OTHER_VGPRS <= assured_vgprs(legal);
}

/* An index beyond the end gives poison, but must not reach other values' registers. */
static IrValue *bounded_index(Lowering *l, const IrValue *vector, IrValue *index)
{
    return build_with(&l->builder, IR_UMIN, index, part_count(l, vector->type) - 1);
}

/* Of dword `which` of that element. */
static IrValue *dword_index(Builder *b, IrValue *index, unsigned bits, unsigned which)
{
    return bits < 32 ? build_with(b, IR_LSHR, index, trailing_zeros(32 / bits))
                     : build_with(b, IR_ADD, build_with(b, IR_MUL, index, bits / 32), which);
}

/* Reads that dword, or with `data` gives the tuple in which it is replaced. */
static IrValue *move_indexed(Builder *b, IrValue *tuple, IrValue *index, IrValue *data)
{
    TargetCall move = {.form.result = IN_VGPR};
    target_operand(&move, SLOT_SRC0, data ? IN_RESULT : IN_VGPR, tuple);
    target_operand(&move, SLOT_SRC1, IN_SGPR_OR_INLINE, index);
    if (!data)
        return build_target(b, TARGET_READ_INDEXED, TYPE_I32, &move);
    target_operand(&move, SLOT_COUNT, IN_VGPR, data);
    return build_target(b, TARGET_WRITE_INDEXED, type_of_dwords(value_dwords(tuple)), &move);
}

static IrValue *extract_indexed(Lowering *l, IrValue *vector, IrValue *index)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, vector->type);
    IrValue *tuple = tuple_of(l, vector), *dwords[MAX_TUPLE_DWORDS];
    index = bounded_index(l, vector, index);
    for (unsigned i = 0; i < dwords_for(bits); i++)
        dwords[i] = move_indexed(b, tuple, dword_index(b, index, bits, i), NULL);
    return bits < 32 ? build_binary(b, IR_LSHR, dwords[0], build_with(b, IR_MUL, index, bits))
                     : build_collect(b, dwords_for(bits), dwords);
}

/* The dword that holds a short element, with that replaced. */
static IrValue *with_field(Builder *b, IrValue *dword, IrValue *index, unsigned bits,
                           IrValue *field)
{
    IrValue *first_bit = build_with(b, IR_MUL, index, bits);
    IrValue *mask = build_binary(b, IR_SHL, build_i32(b, low_mask(bits)), first_bit);
    return build_machine(b, OP_V_BFI_B32,
                         VALUES(mask, build_binary(b, IR_SHL, field, first_bit), dword));
}

static void insert_indexed(Lowering *l, IrValue *insert, IrValue *index)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, insert->type);
    IrValue *tuple = tuple_of(l, insert->operands[0]), *element = part_of(l, insert->operands[1]);
    index = bounded_index(l, insert, index);
    for (unsigned i = 0; i < dwords_for(bits); i++) {
        IrValue *at = dword_index(b, index, bits, i), *data = build_extract(b, element, i, 1);
        if (bits < 32)
            data = with_field(b, move_indexed(b, tuple, at, NULL), index, bits, data);
        tuple = move_indexed(b, tuple, at, data);
    }
    set_tuple(l, insert, tuple);
}

static IrValue *choose_within(Lowering *l, IrValue *vector, Reach reach)
{
    IrValue **parts = copy_of_parts(l, vector);
    uint32_t count = 0;
    for (uint32_t i = reach.first; i < part_count(l, vector->type); i += reach.stride)
        parts[count++] = parts[i];
    return choose(&l->builder, parts, count, reach.step);
}

static IrValue *extract_variable(Lowering *l, const IrValue *extract, IrValue *index)
{
    Builder *b = &l->builder;
    IrValue *vector = extract->operands[0];
    unsigned bits = scalar_bits(l, vector->type), count = part_count(l, vector->type);
    if (can_index(l, vector, index, FEWEST_TO_READ_INDEXED))
        return extract_indexed(l, vector, index);
    if (bits != 8 && bits != 16)
        return choose_within(l, vector, reach_of(l, extract, index));
    IrValue *first_bit = build_with(b, IR_MUL, index, bits);
    IrValue **dwords = pack_parts(l, vector->type, parts_of(l, vector));
    IrValue *dword = choose(b, dwords, dwords_for(bits * count), dword_index(b, index, bits, 0));
    return build_binary(b, IR_LSHR, dword, first_bit);
}

void lower_element_access(Lowering *l, IrValue *value)
{
    Builder *b = &l->builder;
    IrValue *vector = value->operands[0],
            *index = index_of(l, value->operands[value->operand_count - 1]);
    uint32_t count = part_count(l, vector->type);
    if (value->op == IR_EXTRACTELEMENT) {
        bool is_fixed = index->op == IR_CONST;
        set_part(l, value,
                 is_fixed ? parts_of(l, vector)[index->bits % count]
                          : extract_variable(l, value, index));
        return;
    }
    if (index->op != IR_CONST && index->op != IR_UNDEF &&
        can_index(l, value, index, FEWEST_TO_WRITE_INDEXED)) {
        insert_indexed(l, value, index);
        return;
    }
    IrValue **parts = parts_to_change(l, vector), *element = part_of(l, value->operands[1]);
    if (index->op == IR_CONST) {
        parts[index->bits % count] = element;
    } else {
        Reach reach = reach_of(l, value, index);
        for (uint32_t i = reach.first; i < count; i += reach.stride) {
            IrValue *is_named = build_compare_with(b, ICMP_EQ, reach.step, i / reach.stride);
            parts[i] = build_select(b, is_named, element, parts[i]);
        }
    }
    set_parts(l, value, parts);
}

void lower_shuffle(Lowering *l, IrValue *value)
{
    IrValue **first = parts_of(l, value->operands[0]), **second = NULL;
    int32_t first_count = (int32_t)part_count(l, value->operands[0]->type);
    uint32_t count = part_count(l, value->type);
    IrValue **parts = new_parts(l, count), *undefined = first[0];
    if (scalar_bits(l, value->type) <= 64)
        undefined = build_undefined(&l->builder, part_type(l, type_scalar(l->types, value->type)));
    for (uint32_t i = 0; i < count; i++) {
        int32_t index = value->mask[i];
        if (index >= first_count && !second)
            second = parts_of(l, value->operands[1]);
        parts[i] = index < 0             ? undefined
                   : index < first_count ? first[index]
                                         : second[index - first_count];
    }
    set_parts(l, value, parts);
}

static uint32_t first_part_of_member(Lowering *l, TypeId aggregate, uint32_t index)
{
    const IrType *type = type_info(l->types, aggregate);
    if (type->kind == KIND_ARRAY)
        return index * part_count(l, type->element);
    uint32_t first = 0;
    for (uint32_t i = 0; i < index; i++)
        first += part_count(l, type->fields[i]);
    return first;
}

void lower_member_access(Lowering *l, IrValue *value)
{
    IrValue *aggregate = value->operands[0];
    uint32_t first = first_part_of_member(l, aggregate->type, value->index);
    if (extracts_one_part(l, value)) {
        set_part(l, value, parts_of(l, aggregate)[first]);
        return;
    }
    if (value->op == IR_EXTRACTVALUE) {
        set_parts(l, value, parts_of(l, aggregate) + first);
        return;
    }
    IrValue **parts = parts_to_change(l, aggregate), *member = value->operands[1];
    memcpy(parts + first, parts_of(l, member), part_count(l, member->type) * sizeof(IrValue *));
    set_parts(l, value, parts);
}
