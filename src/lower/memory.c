/* Loads, stores, atomics and fences, cut into the pieces that an address space and an alignment
 * allow. */
#include "analysis/alignment.h"
#include "lower/lowering.h"

void require_flat_access(Lowering *l)
{
    if (reaches_global_by_buffer(l->builder.target))
        build_fail(&l->builder,
                   "%s cannot reach memory through a generic pointer, which needs gfx700 or later; "
                   "give the pointer an address space",
                   l->builder.target->name);
}

Place place_of(Lowering *l, IrValue *pointer, IrAccess access, uint32_t flags)
{
    Place place = {.address = address_of(l, pointer),
                   .space = type_info(l->types, pointer->type)->address_space,
                   .alignment_log2 = access.alignment_log2,
                   .flags = flags,
                   .ordering = access.ordering,
                   .scope = access.scope,
                   .pointer = pointer};
    if (place.space == SPACE_BUFFER_FAT_POINTER)
        return place;
    if (type_bits(l, pointer->type) > 64)
        build_fail(&l->builder,
                   "memory cannot be reached through a pointer in address space %u; use the buffer "
                   "intrinsics",
                   place.space);
    if (place.space == SPACE_REGION)
        build_require_feature(&l->builder, FEATURE_GDS, "GDS (address space 2)");
    if (place.space == SPACE_FLAT)
        require_flat_access(l);
    if (place.space == SPACE_PRIVATE) /* No other lane can see it. */
        place.ordering = ORDERING_NOT_ATOMIC;
    if (place.space == SPACE_LOCAL) { /* Its addresses are numbers that are known here. */
        uint32_t may_be_set = (place.address.narrow ? ~known_bits(place.address.narrow).zeros : 0) |
                              (uint32_t)place.address.offset;
        place.alignment_log2 = MAX(place.alignment_log2, trailing_zeros(may_be_set | 16));
    }
    if (place.space == SPACE_CONSTANT_32BIT) {
        Address address = place.address;
        address.offset = MIN(address.offset, 0);
        IrValue *wide = cast_address_space(l, address_value(l, address, false), place.space,
                                           SPACE_CONSTANT, true);
        place.address = (Address){.offset = place.address.offset - address.offset};
        *(wide->is_divergent ? &place.address.wide : &place.address.scalar) = wide;
    }
    if (place.space == SPACE_CONSTANT || place.space == SPACE_CONSTANT_32BIT)
        place.flags |= IR_INVARIANT;
    if (place.space == SPACE_CONSTANT || place.space >= SPACE_CONSTANT_32BIT)
        place.space = SPACE_GLOBAL;
    return place;
}

static Place advanced(Place place, uint64_t bytes)
{
    place.address.offset = (int64_t)((uint64_t)place.address.offset + bytes);
    place.alignment_log2 = MIN(place.alignment_log2, trailing_zeros(bytes));
    return place;
}

static MemoryAccess access_at(Place place)
{
    return (MemoryAccess){.space = place.space,
                          .alignment_log2 = place.alignment_log2,
                          .ordering = place.ordering,
                          .scope = place.scope};
}

IrValue *build_access(Lowering *l, IrOp op, TypeId type, Place place, unsigned bytes,
                      bool is_scalar, uint32_t data_count, IrValue *const *data)
{
    MemoryAccess *access = arena_new(l->builder.arena, MemoryAccess);
    *access = access_at(place);
    access->bytes = bytes;
    access->is_scalar = is_scalar;
    IrValue *operands[ACCESS_SECOND_DATA + 1];
    place_address(l, place.address, access, operands);
    for (uint32_t i = 0; i < data_count; i++)
        operands[ACCESS_DATA + i] = data[i];
    IrValue *value = build_effect(&l->builder, op, type, ACCESS_DATA + data_count, operands);
    value->detail = access;
    value->flags = place.flags;
    value->is_divergent |= op == IR_ATOMICRMW || place.guard || place.space == SPACE_PRIVATE ||
                           place.space == SPACE_FLAT;
    return value;
}

static bool suits_scalar_unit(Place place)
{
    const Address *address = &place.address;
    bool is_uniform = !address->wide && !(address->narrow && address->narrow->is_divergent);
    return is_uniform && !place.guard && place.alignment_log2 >= 2;
}

/* Adds to a load's flags what is known of the stores around it.  Returns whether it can go through
 * the scalar cache, which does not see the launch's vector stores. */
static bool classify_load(Lowering *l, Place *place)
{
    if (place->space != SPACE_GLOBAL || place->ordering || place->flags & IR_VOLATILE)
        return false;
    bool is_suited = suits_scalar_unit(*place), is_unclobbered = place->flags & IR_UNCLOBBERED;
    /* A vector load gains only if there is a store for it to pass. */
    bool may_gain = is_suited || is_unclobbered || l->clobbers.written;
    if (place->flags & IR_INVARIANT || !place->pointer || !may_gain)
        return is_suited && place->flags & IR_INVARIANT;
    Objects objects = memory_objects(l->builder.func, place->pointer);
    if (clobbers_never_write(&l->clobbers, objects))
        place->flags |= IR_INVARIANT;
    else if (clobbers_have_not_written(&l->clobbers, objects, is_unclobbered))
        place->flags |= IR_UNCLOBBERED;
    else
        return false;
    return is_suited;
}

/* Scratch is interleaved by dwords, which GFX8's flat instructions do not know.  No atomic access
 * is split: another lane could not see it in scratch, so it is taken to be elsewhere, as by llc. */
static bool goes_by_dwords(const Legal *legal, Place place)
{
    return place.space == SPACE_FLAT && target_has(legal->target, FEATURE_FLAT_SCRATCH_BY_DWORDS) &&
           !place.ordering &&
           (legal->plan->needs_flat_scratch || !ir_is_entry_point(legal->func->global));
}

static unsigned piece_size(Lowering *l, Place place, bool is_scalar, uint64_t done, uint64_t size)
{
    MemoryAccess access = access_at(advanced(place, done));
    access.is_scalar = is_scalar;
    unsigned bytes = access_size_within(l->builder.target, &access, size - done);
    if (goes_by_dwords(l->builder.legal, place))
        bytes = MIN(bytes, 4);
    if (place.ordering && bytes != size)
        build_fail(&l->builder, "an atomic access of %u bytes with this alignment is not supported",
                   (unsigned)size);
    return done % 4 ? MIN(bytes, 1u << trailing_zeros(done)) : bytes;
}

/* The kernel arguments and the dispatch packet start on a dword. */
static bool is_in_aligned_segment(Place place, uint64_t size)
{
    const Address *address = &place.address;
    return address->scalar && address->scalar->op == IR_INPUT &&
           address->scalar->kind >= FIRST_NAMED_INPUT && !address->narrow && !address->wide &&
           place.space == SPACE_GLOBAL && place.flags & IR_INVARIANT &&
           !(place.flags & IR_VOLATILE) && !place.ordering && address->offset >= 0 &&
           address->offset % 4 + size <= 4 && size < 4;
}

/* A scalar load of less than a dword reads the whole one, which cannot cross a page. */
static IrValue **load_afresh(Lowering *l, Place place, uint64_t size)
{
    Builder *b = &l->builder;
    if (is_in_aligned_segment(place, size)) {
        IrValue **dword = new_parts(l, 1);
        *dword = load_constant(l, place.address.scalar, (uint32_t)place.address.offset & ~3u);
        *dword = build_with(b, IR_LSHR, *dword, 8 * (place.address.offset % 4));
        return dword;
    }
    bool is_scalar = classify_load(l, &place) && (size % 4 == 0 || place.flags & IR_INVARIANT);
    size = is_scalar ? align_up(size, 4) : size;
    IrValue **dwords = new_parts(l, (uint32_t)divide_up(size, 4));
    for (uint64_t done = 0, bytes; done < size; done += bytes) {
        bytes = piece_size(l, place, is_scalar, done, size);
        unsigned count = (unsigned)divide_up(bytes, 4);
        IrValue *piece = build_access(l, IR_LOAD, type_of_dwords(count), advanced(place, done),
                                      bytes, is_scalar, place.guard != NULL, &place.guard);
        IrValue **to = dwords + done / 4;
        if (done % 4) {
            IrValue *shifted = build_with(b, IR_SHL, piece, 8 * (done % 4));
            piece = build_binary(b, IR_OR, build_with(b, IR_AND, *to, low_mask(8 * (done % 4))),
                                 shifted);
        }
        for (unsigned i = 0; i < count; i++)
            to[i] = build_extract(b, piece, i, 1);
    }
    return dwords;
}

static IrValue **load_dwords(Lowering *l, Place place, uint64_t size)
{
    IrValue ***shared = find_earlier_load(l, &place, size);
    if (!shared)
        return load_afresh(l, place, size);
    return *shared ? *shared : (*shared = load_afresh(l, place, size));
}

static void store_dwords(Lowering *l, Place place, uint64_t size, IrValue *const *dwords)
{
    Builder *b = &l->builder;
    for (uint64_t done = 0, bytes; done < size; done += bytes) {
        bytes = piece_size(l, place, false, done, size);
        IrValue *data = build_collect(b, (uint32_t)divide_up(bytes, 4), dwords + done / 4);
        if (done % 4)
            data = build_with(b, IR_LSHR, data, 8 * (done % 4));
        if (bytes < 4)
            data = build_low_bits(b, data, 8 * bytes);
        build_access(l, IR_STORE, TYPE_VOID, advanced(place, done), bytes, false, VALUES(data));
    }
}

typedef struct {
    Place place;
    IrValue **next;
} Transfer;

/* Short elements that are reached one at a time need not be packed on the way. */
static TypeId unit_of_transfer(Lowering *l, TypeId leaf, Place place)
{
    unsigned bits = scalar_bits(l, leaf);
    MemoryAccess access = access_at(place);
    bool is_apart =
        (bits == 8 || bits == 16) && widest_access(l->builder.target, &access) <= bits / 8;
    return is_apart ? type_scalar(l->types, leaf) : leaf;
}

static void load_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    Transfer *transfer = data;
    TypeId unit = unit_of_transfer(l, leaf, advanced(transfer->place, offset));
    uint32_t count = type_lanes(l->types, unit);
    uint64_t size = divide_up(type_bits(l, unit), 8);
    for (uint32_t i = 0; i < type_lanes(l->types, leaf); i += count, offset += size) {
        IrValue **parts =
            unpack_parts(l, unit, load_dwords(l, advanced(transfer->place, offset), size), 0);
        memcpy(transfer->next, parts, count * sizeof(IrValue *));
        transfer->next += count;
    }
}

static void store_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    Transfer *transfer = data;
    TypeId unit = unit_of_transfer(l, leaf, advanced(transfer->place, offset));
    uint32_t count = type_lanes(l->types, unit), bits = type_bits(l, unit);
    uint64_t size = divide_up(bits, 8);
    for (uint32_t i = 0; i < type_lanes(l->types, leaf); i += count, offset += size) {
        IrValue **dwords = pack_parts(l, unit, transfer->next);
        if (bits % 8)
            dwords[bits / 32] =
                integer_clean(&l->builder, dwords[bits / 32], MAX(bits % 32, 2), false);
        store_dwords(l, advanced(transfer->place, offset), size, dwords);
        transfer->next += count;
    }
}

IrValue **load_parts(Lowering *l, Place place, TypeId type)
{
    IrValue **parts = new_parts(l, part_count(l, type));
    each_leaf(l, type, 0, load_leaf, &(Transfer){place, parts});
    return parts;
}

void store_parts(Lowering *l, Place place, TypeId type, IrValue **parts)
{
    each_leaf(l, type, 0, store_leaf, &(Transfer){place, parts});
}

void copy_bytes(Lowering *l, Place to, Place from, uint64_t size)
{
    store_dwords(l, to, size, load_dwords(l, from, size));
}

IrValue *load_constant(Lowering *l, IrValue *base, uint32_t offset)
{
    Place place = {.address = {.scalar = base, .offset = offset},
                   .space = SPACE_GLOBAL,
                   .alignment_log2 = 2,
                   .flags = IR_INVARIANT};
    return load_dwords(l, place, 4)[0];
}

void lower_load(Lowering *l, IrValue *load)
{
    Place place = place_of(l, load->operands[0], load->access, load->flags);
    if (load->operand_count > 1)
        place.guard = part_of(l, load->operands[1]);
    set_parts(l, load, load_parts(l, place, load->type));
}

void lower_store(Lowering *l, IrValue *store)
{
    IrValue *value = store->operands[1];
    IrValue **parts = parts_of(l, value);
    store_parts(l, place_of(l, store->operands[0], store->access, store->flags), value->type,
                parts);
}

/* A compare-and-swap that prepare_expand() made gives only the old value. */
void lower_atomic(Lowering *l, IrValue *atomic)
{
    Builder *b = &l->builder;
    TypeId type = atomic->operands[1]->type;
    if (!has_atomic_instruction(b->legal, atomic))
        build_fail(b, "atomic operations on %s are not supported",
                   type_name(b->arena, l->types, type));
    Place place = place_of(l, atomic->operands[0], atomic->access, atomic->flags);
    unsigned bytes = type_bits(l, type) / 8, count = atomic->operand_count - 1;
    if (1u << place.alignment_log2 < bytes)
        build_fail(b, "an atomic operation must be aligned to its size");
    IrValue *data[] = {tuple_of(l, atomic->operands[count]), tuple_of(l, atomic->operands[1])};
    IrValue *old = build_access(l, IR_ATOMICRMW, atomic_type(b->func, atomic), place, bytes, false,
                                count, data);
    old->kind = atomic_kind(atomic);
    if (atomic->type == type) {
        set_tuple(l, atomic, old);
        return;
    }
    IrValue **parts = new_parts(l, 2);
    parts[0] = old;
    parts[1] = build_compare(b, ICMP_EQ, old, data[1]);
    set_parts(l, atomic, parts);
}

void lower_fence(Lowering *l, IrValue *fence)
{
    MemoryAccess access = {.ordering = fence->access.ordering, .scope = fence->access.scope};
    build_effect(&l->builder, IR_FENCE, TYPE_VOID, 0, NULL)->detail =
        arena_copy(l->builder.arena, &access, sizeof access);
}

/* prepare_expand() has left only short ones of constant length. */
static Place place_of_operand(Lowering *l, IrValue *call, unsigned index)
{
    IrAccess access = {.alignment_log2 =
                           pointer_alignment_log2(l->builder.func, call->operands[index])};
    uint64_t promised = MAX(call->operands[COPY_ALIGNMENTS + index]->bits, 1);
    access.alignment_log2 = MAX(access.alignment_log2, trailing_zeros(promised));
    return place_of(l, call->operands[index], access, call->operands[3]->bits ? IR_VOLATILE : 0);
}

void intrinsic_copy(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Place source = place_of_operand(l, call, 1);
    copy_bytes(l, place_of_operand(l, call, 0), source, call->operands[2]->bits);
}

void intrinsic_fill(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    uint64_t size = call->operands[2]->bits;
    IrValue **dwords = new_parts(l, (uint32_t)divide_up(size, 4));
    IrValue *pattern = build_with(
        b, IR_MUL, build_with(b, IR_AND, part_of(l, call->operands[1]), 0xff), 0x01010101);
    for (uint64_t i = 0; 4 * i < size; i++)
        dwords[i] = pattern;
    store_dwords(l, place_of_operand(l, call, 0), size, dwords);
}
