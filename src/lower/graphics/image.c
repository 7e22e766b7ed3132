/* Image intrinsics.  A name spells the opcode and the dimension, and the ISA table says which
 * addresses the opcode takes.  The operands are, where they apply:
 *
 *     data, compare, dmask, offset, bias, depth, gradients, coordinates, level,
 *     image, sampler, unorm, status control, cache policy
 *
 * Source: IntrinsicsAMDGPU.td, and the "Image Opcodes" tables of the ISA manuals.
 */
#include "isa/codes.h"
#include "lower/graphics/graphics.h"
#include "plan/spelled_opcodes.h"

enum { STATUS_TFE = 1, STATUS_LWE = 2, LARGEST_EXACT_TUPLE = 12, LARGEST_TUPLE = 16 };

typedef struct {
    Lowering *l;
    IrValue *call;
    ImageName name;
    Opcode opcode;
    TargetCall access;
    IrValue **next; /* operand of the call */
    unsigned address_count;
    IrValue *addresses[LARGEST_TUPLE];
} Image;

static uint64_t constant_operand(const Image *image, const IrValue *operand)
{
    if (operand->op != IR_CONST)
        build_fail(&image->l->builder,
                   "the dmask, unorm, status and cache arguments of @%.*s must be constants",
                   STR_ARGS(image->call->global->name));
    return operand->bits;
}

static bool is_16_bit(const Image *image, const IrValue *operand)
{
    return scalar_bits(image->l, operand->type) == 16;
}

/* 16-bit values share dwords. */
static void add_addresses(Image *image, unsigned count, IrValue *const *parts, bool are_halves)
{
    for (unsigned i = 0; i < count; i += 1 + are_halves)
        image->addresses[image->address_count++] =
            are_halves && i + 1 < count ? build_pack(&image->l->builder, parts[i], parts[i + 1])
                                        : parts[i];
}

/* Returns whether they have 16 bits. */
static bool take_addresses(Image *image, unsigned count)
{
    IrValue *parts[5];
    bool are_halves = count && is_16_bit(image, *image->next);
    for (unsigned i = 0; i < count; i++) {
        IrValue *operand = *image->next++;
        if (type_bits(image->l, operand->type) != (are_halves ? 16 : 32) ||
            type_lanes(image->l->types, operand->type) != 1)
            build_fail(&image->l->builder,
                       "image coordinates must be scalars, all of 16 or all of 32 bits");
        parts[i] = part_of(image->l, operand);
    }
    add_addresses(image, count, parts, are_halves);
    return are_halves;
}

static void choose_address_width(Image *image, bool has_gradients, bool is_g16, bool is_a16)
{
    Builder *b = &image->l->builder;
    bool has_g16 = isa_has_opcode(b->target, OP_IMAGE_SAMPLE_D_G16);
    if (is_a16 || is_g16)
        build_require_feature(b, FEATURE_IMAGE_A16, "16-bit image addressing");
    if (has_gradients && is_g16 != is_a16 && !has_g16)
        build_fail(b, "on %s, gradients and coordinates must have the same width", b->target->name);
    if (is_g16 && has_g16)
        image->opcode = find_image_opcode(image->name.operation, STR("_g16"));
    image->access.form.modifiers.flags |= is_a16 ? MODIFIER_A16 : 0;
}

/* The last `count` addresses that were taken: gradients and coordinates. */
static void check_coordinate_types(const Image *image, unsigned count)
{
    bool are_floats = takes_sampler(image->call);
    for (IrValue **operand = image->next - count; operand < image->next; operand++) {
        if (type_info(image->l->types, (*operand)->type)->kind !=
            (are_floats ? KIND_FLOAT : KIND_INTEGER))
            build_fail(&image->l->builder, "the coordinates of @%.*s must be %s",
                       STR_ARGS(image->call->global->name),
                       are_floats ? "float or half" : "integers");
    }
}

static void gather_addresses(Image *image)
{
    Builder *b = &image->l->builder;
    const IrValue *call = image->call;
    uint64_t rules = isa_signature(b->target, image->opcode)->rules;
    unsigned extras = count_ones(rules & (RULE_TEXEL_OFFSET | RULE_BIAS | RULE_DEPTH_COMPARE));
    unsigned gradients = rules & RULE_GRADIENTS ? image->name.dimension->gradients : 0;
    unsigned coordinates = (rules & RULE_NO_COORDINATES ? 0 : image->name.dimension->coordinates) +
                           ((rules & RULE_LOD) != 0);
    unsigned expected = (unsigned)(image->next - call->operands) + extras + 2 * gradients +
                        coordinates + trailing_operands(call);
    if (call->operand_count != expected)
        build_fail(b, "@%.*s takes %u arguments, not %u", STR_ARGS(call->global->name), expected,
                   call->operand_count);
    for (unsigned i = 0; i < extras; i++)
        take_addresses(image, 1);
    bool is_g16 = take_addresses(image, gradients);
    if (take_addresses(image, gradients) != is_g16)
        build_fail(b, "all gradients must have the same width");
    choose_address_width(image, gradients, is_g16, take_addresses(image, coordinates));
    check_coordinate_types(image, 2 * gradients + coordinates);
}

/* A list of addresses needs no copies.  `shrink` shortens one whose registers happen to be in a
 * row. */
static bool lists_addresses(const Target *target, unsigned count)
{
    return count > 1 &&
           (target_has(target, FEATURE_VIMAGE) || count <= target->properties.longest_nsa_list);
}

static void place_addresses(Image *image)
{
    Builder *b = &image->l->builder;
    unsigned count = image->address_count;
    if (!lists_addresses(b->target, count)) {
        while (count > LARGEST_EXACT_TUPLE && count < LARGEST_TUPLE)
            image->addresses[count++] = build_undefined(b, TYPE_I32);
        target_operand(&image->access, SLOT_ADDRESS, IN_VGPR,
                       build_collect(b, count, image->addresses));
        return;
    }
    Inst inst = {.opcode = image->opcode, .modifiers = image->access.form.modifiers};
    AddressGroups groups = image_address_groups(b->target, &inst, count);
    for (unsigned i = 0, first = 0; i < groups.count; first += groups.sizes[i++])
        target_operand(&image->access, (Slot)TARGET_NEXT_ADDRESS, IN_VGPR,
                       build_collect(b, groups.sizes[i], image->addresses + first));
}

static void add_descriptor(Image *image, Slot slot, unsigned dwords)
{
    IrValue *descriptor = tuple_of(image->l, *image->next++);
    if (value_dwords(descriptor) != dwords)
        build_fail(&image->l->builder, "this descriptor must have %u bits", 32 * dwords);
    target_operand(&image->access, slot, IN_SGPR, descriptor);
}

static void add_descriptors(Image *image)
{
    const Target *target = image->l->builder.target;
    Modifiers *modifiers = &image->access.form.modifiers;
    bool is_short =
        type_bits(image->l, (*image->next)->type) == 128 && target_has(target, FEATURE_IMAGE_R128);
    bool is_unnormalised =
        !target_has(target, FEATURE_VIMAGE) || image->opcode == OP_IMAGE_MSAA_LOAD;
    add_descriptor(image, SLOT_BASE, is_short ? 4 : 8);
    if (takes_sampler(image->call)) {
        add_descriptor(image, SLOT_SAMPLER, 4);
        is_unnormalised = constant_operand(image, *image->next++);
    }
    modifiers->flags |= (is_short ? MODIFIER_R128 : 0) | (is_unnormalised ? MODIFIER_UNORM : 0);
    if (target_has(target, FEATURE_IMAGE_DIM))
        modifiers->dimension_or_format = (uint8_t)(image->name.dimension - image_dimensions);
    else if (image->name.dimension->is_array)
        modifiers->flags |= MODIFIER_DA;
}

/* Everything from the first address to the last operand. */
static void describe_access(Image *image, bool has_status)
{
    Builder *b = &image->l->builder;
    gather_addresses(image);
    build_require(b, image->opcode);
    place_addresses(image);
    add_descriptors(image);
    uint64_t status = constant_operand(image, *image->next++);
    if (status > (STATUS_TFE | STATUS_LWE) || (status != 0) != has_status)
        build_fail(b, "an image access returns a struct with a status if, and only if, it asks "
                      "for TFE (1) or LWE (2)");
    if (status == STATUS_LWE)
        build_fail(b, "LWE is supported only together with TFE");
    if (target_has(b->target, FEATURE_VIMAGE) && !takes_sampler(image->call))
        status &= STATUS_TFE; /* The encoding has no LWE. */
    image->access.form.modifiers.flags |=
        (status & STATUS_TFE ? MODIFIER_TFE : 0) | (status & STATUS_LWE ? MODIFIER_LWE : 0);
    set_cache_policy(b->target, &image->access.form, constant_operand(image, *image->next));
}

static Image begin_image(Lowering *l, IrValue *call, unsigned effects)
{
    Opcode opcode = spelled_opcode(l, call);
    return (Image){l,
                   call,
                   read_image_name(call->global),
                   opcode,
                   {.form = {.result = IN_VGPR, .effects = effects}},
                   .next = call->operands};
}

/* Returns how many components it selects.  The hardware takes an empty mask as the first. */
static unsigned take_dmask(Image *image, Texel texel)
{
    Builder *b = &image->l->builder;
    Modifiers *modifiers = &image->access.form.modifiers;
    uint64_t rules = isa_signature(b->target, image->opcode)->rules;
    uint64_t dmask = constant_operand(image, *image->next++) & 15;
    modifiers->dmask = dmask ? dmask : 1;
    modifiers->flags |= texel.is_16_bit ? MODIFIER_D16 : 0;
    if (texel.is_16_bit)
        build_require_feature(b, FEATURE_16_BIT_ALU, "16-bit data");
    if (texel.is_16_bit && rules & RULE_NO_D16)
        build_fail(b, "@%.*s has no 16-bit form", STR_ARGS(image->call->global->name));
    if (rules & RULE_GATHERS && !is_power_of_two(modifiers->dmask))
        build_fail(b, "the dmask of a gather has exactly one bit set");
    return rules & RULE_GATHERS ? 4 : count_ones(modifiers->dmask);
}

void intrinsic_image_load(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    Image image = begin_image(l, call, EFFECT_READS_MEMORY);
    Texel texel = describe_texel(l, call->type);
    unsigned components = take_dmask(&image, texel);
    describe_access(&image, texel.has_status);
    IrValue *tuple = NULL;
    if (call->operands[0]->bits || texel.has_status) {
        tuple = build_texel_load(b, image.opcode, &image.access, texel,
                                 texel_dwords(b->target, texel, components));
        tuple->is_divergent = call->is_divergent;
        b->legal->shader.loads_images = true;
    }
    set_texel(l, call, tuple, texel, tuple ? components : 0);
}

void intrinsic_image_store(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Image image = begin_image(l, call, EFFECT_WRITES_MEMORY);
    IrValue *data = *image.next++;
    Texel texel = describe_texel(l, data->type);
    unsigned components = take_dmask(&image, texel);
    describe_access(&image, false);
    target_operand(&image.access, SLOT_DATA, IN_VGPR, texel_to_store(l, data, texel, components));
    build_target(&l->builder, image.opcode, TYPE_VOID, &image.access);
}

void intrinsic_image_atomic(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    Image image = begin_image(l, call, EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY);
    bool compares = image.opcode == OP_IMAGE_ATOMIC_CMPSWAP;
    IrValue *data = atomic_data(l, image.next, compares);
    image.next += 1 + compares;
    image.access.form.modifiers.dmask = (uint8_t)low_mask(value_dwords(data));
    describe_access(&image, false);
    ask_for_old_value(b->target, &image.access.form);
    target_operand(&image.access, SLOT_DATA, IN_RESULT, data);
    set_tuple(l, call,
              build_target(b, image.opcode, type_of_dwords(value_dwords(data)), &image.access));
}

/* With 16 bits, GFX10 packs the two directions one after the other, and GFX11 side by side. */
static void add_directions(Image *image, IrValue **direction, IrValue **inverse, bool are_halves)
{
    bool interleaves =
        are_halves && target_has(image->l->builder.target, FEATURE_INTERLEAVED_RAY_DIRECTIONS);
    IrValue *parts[6];
    for (unsigned i = 0; i < 3; i++) {
        parts[interleaves ? 2 * i : i] = direction[i];
        parts[interleaves ? 2 * i + 1 : 3 + i] = inverse[i];
    }
    add_addresses(image, COUNT_OF(parts), parts, are_halves);
}

/* Node, extent, origin, direction, inverse direction and descriptor. */
void intrinsic_intersect_ray(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue **operands = call->operands;
    unsigned node_bits = type_bits(l, operands[0]->type), bits = scalar_bits(l, operands[3]->type);
    if ((node_bits != 32 && node_bits != 64) || scalar_bits(l, operands[2]->type) != 32 ||
        type_lanes(l->types, operands[2]->type) != 3 || (bits != 16 && bits != 32) ||
        type_lanes(l->types, operands[3]->type) != 3 || operands[3]->type != operands[4]->type)
        build_fail(b, "a ray has a node of 32 or 64 bits, and three vectors of three floats");
    Image image = {
        l, call,
        .opcode = node_bits == 64 ? OP_IMAGE_BVH64_INTERSECT_RAY : OP_IMAGE_BVH_INTERSECT_RAY,
        .access.form = {.result = IN_VGPR, .effects = EFFECT_READS_MEMORY}, .next = operands + 5};
    build_require(b, image.opcode);
    add_addresses(&image, node_bits / 32,
                  pack_parts(l, operands[0]->type, parts_of(l, operands[0])), false);
    add_addresses(&image, 1, parts_of(l, operands[1]), false);
    add_addresses(&image, 3, parts_of(l, operands[2]), false);
    IrValue **inverse = parts_of(l, operands[4]);
    add_directions(&image, parts_of(l, operands[3]), inverse, bits == 16);
    image.access.form.modifiers.flags = bits == 16 ? MODIFIER_A16 : 0;
    place_addresses(&image);
    add_descriptor(&image, SLOT_BASE, 4);
    IrValue *hits = build_target(b, image.opcode, type_of_dwords(4), &image.access);
    hits->is_divergent = call->is_divergent;
    set_tuple(l, call, hits);
}

/* Node, extent, mask of instances, origin, direction, offsets and descriptor.  The ray is moved
 * into an instance's space in place, and follows the hits in the instruction's result. */
void intrinsic_intersect_and_move_ray(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    build_require(b, opcode);
    IrValue **operands = call->operands;
    const IrType *result = type_info(l->types, call->type);
    TypeId vector = operands[3]->type;
    unsigned hits = isa_operand_size(b->target, opcode, SLOT_DST);
    if (result->kind != KIND_STRUCT || result->count != 3 || result->fields[1] != vector ||
        result->fields[2] != vector || part_count(l, vector) != 3 || scalar_bits(l, vector) != 32 ||
        part_count(l, result->fields[0]) != hits || type_bits(l, result->fields[0]) != 32 * hits ||
        type_bits(l, operands[5]->type) != (call->kind == INTRINSIC_INTERSECT_8 ? 32 : 64))
        build_fail(b, "@%.*s is declared with the wrong types", STR_ARGS(call->global->name));
    IrValue *instances = integer_resize(b, part_of(l, operands[2]), 8, 32, false);
    IrValue *groups[] = {
        tuple_of(l, operands[0]), build_pair(b, part_of(l, operands[1]), instances),
        tuple_of(l, operands[3]), tuple_of(l, operands[4]), tuple_of(l, operands[5])};
    TargetCall query = {.form = {.result = IN_VGPR, .effects = EFFECT_READS_MEMORY}};
    for (unsigned i = 0; i < COUNT_OF(groups); i++)
        target_operand(&query, (Slot)TARGET_NEXT_ADDRESS, i == 2 || i == 3 ? IN_RESULT : IN_VGPR,
                       groups[i]);
    target_operand(&query, SLOT_BASE, IN_SGPR, tuple_of(l, operands[6]));
    unsigned dwords = hits + MOVED_RAY_DWORDS;
    IrValue *all = build_target(b, opcode, type_of_dwords(dwords), &query);
    all->is_divergent = call->is_divergent;
    IrValue **parts = new_parts(l, dwords);
    for (unsigned i = 0; i < dwords; i++)
        parts[i] = build_extract(b, all, i, 1);
    set_parts(l, call, parts);
}

/* The stack's address is updated in place, and is the last dword of the instruction's result. */
void intrinsic_ray_stack(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    build_require(b, opcode);
    unsigned popped = isa_operand_size(b->target, opcode, SLOT_DST);
    const TypeId *fields = type_info(l->types, call->type)->fields;
    IrValue *pushed = tuple_of(l, call->operands[2]);
    if (value_dwords(pushed) != isa_operand_size(b->target, opcode, SLOT_DATA1) ||
        fields[0] != type_of_dwords(popped) || fields[1] != TYPE_I32)
        build_fail(b, "@%.*s is declared with the wrong types", STR_ARGS(call->global->name));
    TargetCall stack = {
        .form = {.result = IN_VGPR,
                 .effects = EFFECT_ORDERED | EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY,
                 .modifiers.offset = (int32_t)(call->operands[3]->bits & 0xffff)}};
    target_operand(&stack, SLOT_ADDRESS, IN_RESULT, tuple_of(l, call->operands[0]));
    target_operand(&stack, SLOT_DATA, IN_VGPR, tuple_of(l, call->operands[1]));
    target_operand(&stack, SLOT_DATA1, IN_VGPR, pushed);
    IrValue *both = build_target(b, opcode, type_of_dwords(popped + 1), &stack);
    IrValue **parts = new_parts(l, 2);
    parts[0] = build_extract(b, both, 0, popped);
    parts[1] = build_extract(b, both, popped, 1);
    set_parts(l, call, parts);
}
