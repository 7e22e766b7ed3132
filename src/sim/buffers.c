/* Buffer instructions: descriptors, range checks, swizzling and formats.
 * Source: "Buffer Addressing" and "Buffer Resource" in AMD's manuals.
 *
 * Out of the descriptor's range a load gives zero and a store does nothing, a dword at a time.
 * Within it, an address outside every allocation is a fault like any other.
 */
#include "sim/checks/checks.h"
#include "sim/formats.h"
#include "sim/integers.h"

enum {
    BASE_BITS = 48,
    STRIDE_AT = 16, /* in the second dword */
    STRIDE_BITS = 14,
    FORMAT_AT = 12, /* these in the fourth */
    DATA_FORMAT_AT = 15,
    ELEMENT_SIZE_AT = 19,
    INDEX_STRIDE_AT = 21,
    ADD_LANE_AT = 23,
    BOUNDS_CHECK_AT = 28,
    FORMAT_32_UINT = 20,
};

/* Before GFX10, adding the lane turns the format's bits into more of the stride. */
static bool has_format(Generation generation, uint32_t dword)
{
    if (generation >= GFX10)
        return unsigned_field(dword, FORMAT_AT, generation == GFX10 ? 7 : 6);
    return unsigned_field(dword, DATA_FORMAT_AT, 4) || dword >> ADD_LANE_AT & 1;
}

enum {
    WIDE_BASE_BITS = 57, /* the range follows */
    WIDE_RANGE_BITS = 45,
    WIDE_STRIDE_AT = 12, /* these in the fourth dword */
    STRIDE_SCALE_AT = 26,
    WIDE_SWIZZLE_AT = 28,
    WIDE_BOUNDS_CHECK_AT = 29,
};

static BufferDescriptor read_wide_descriptor(const Wave *wave, unsigned reg)
{
    static const uint8_t STRIDE_SCALES[4] = {1, 4, 8, 32};
    uint64_t low = wave_pair(wave, reg), high = wave_pair(wave, reg + 2);
    uint32_t last = wave->sgprs[reg + 3];
    if (last >> WIDE_SWIZZLE_AT & 1 && wave->step->unit != UNIT_SCALAR_MEMORY)
        sim_refuse(wave, "has a swizzled descriptor, which is not simulated on this processor");
    unsigned scale =
        wave->step->unit == UNIT_SCALAR_MEMORY ? 1 : STRIDE_SCALES[last >> STRIDE_SCALE_AT & 3];
    return (BufferDescriptor){
        .base = low & low_mask(WIDE_BASE_BITS),
        .records =
            (low >> WIDE_BASE_BITS | high << (64 - WIDE_BASE_BITS)) & low_mask(WIDE_RANGE_BITS),
        .stride = (uint32_t)unsigned_field(last, WIDE_STRIDE_AT, STRIDE_BITS) * scale,
        .check = last >> WIDE_BOUNDS_CHECK_AT & 1 ? BOUNDS_BYTES_AND_OFFSET : BOUNDS_BYTES,
    };
}

/* The swizzle field is one bit, until GFX11 makes it two that also give the element's size. */
BufferDescriptor sim_read_descriptor(const Wave *wave, const Step *step)
{
    Generation generation = wave->dispatch->target.generation;
    const Scalar *base = &step->scalars[SLOT_BASE];
    if (base->kind != SCALAR_PAIR)
        return (BufferDescriptor){.is_unbound = true};
    if (target_has(&wave->dispatch->target, FEATURE_WIDE_BUFFER_RANGES))
        return read_wide_descriptor(wave, base->reg);
    const uint32_t *dwords = &wave->sgprs[base->reg];
    unsigned swizzle = dwords[1] >> (generation >= GFX11 ? 30 : 31);
    unsigned element = generation >= GFX11  ? swizzle
                       : generation <= GFX8 ? dwords[3] >> ELEMENT_SIZE_AT & 3
                                            : 1;
    return (BufferDescriptor){
        .base = wave_pair(wave, base->reg) & low_mask(BASE_BITS),
        .stride = (uint32_t)unsigned_field(dwords[1], STRIDE_AT, STRIDE_BITS),
        .records = dwords[2],
        .element_bytes = 2u << element,
        .index_stride = 8u << (dwords[3] >> INDEX_STRIDE_AT & 3),
        .is_swizzled = swizzle,
        .adds_lane = dwords[3] >> ADD_LANE_AT & 1,
        .is_unbound = !has_format(generation, dwords[3]),
        .check = dwords[3] >> BOUNDS_CHECK_AT & 3,
        .last_dword = dwords[3],
    };
}

void sim_scratch_descriptor(const Target *target, uint32_t *dwords)
{
    dwords[0] = (uint32_t)SCRATCH_ADDRESS;
    dwords[1] = (uint32_t)(SCRATCH_ADDRESS >> 32) | 1u << (target->generation >= GFX11 ? 30 : 31);
    dwords[2] = UINT32_MAX;
    dwords[3] = (target->wave_size == 64 ? 3u : 2u) << INDEX_STRIDE_AT | 1u << ADD_LANE_AT;
    if (target->generation <= GFX8)
        dwords[3] |= 1u << ELEMENT_SIZE_AT;
    if (target->generation >= GFX10)
        dwords[3] |= (uint32_t)BOUNDS_NOT_EMPTY << BOUNDS_CHECK_AT | FORMAT_32_UINT << FORMAT_AT;
}

/* GFX8 counts bytes even where there are records. */
void sim_write_descriptor(const Target *target, uint64_t address, uint32_t bytes, uint32_t stride,
                          TexelFormat format, uint32_t *dwords)
{
    dwords[0] = (uint32_t)address;
    if (target_has(target, FEATURE_WIDE_BUFFER_RANGES)) {
        dwords[1] = (uint32_t)(address >> 32) | bytes << (WIDE_BASE_BITS - 32);
        dwords[2] = bytes >> (64 - WIDE_BASE_BITS);
        dwords[3] = stride << WIDE_STRIDE_AT;
        return;
    }
    dwords[1] = (uint32_t)(address >> 32) | stride << STRIDE_AT;
    dwords[2] = !stride                      ? bytes
                : target->generation == GFX8 ? bytes - bytes % stride
                                             : bytes / stride;
    dwords[3] = format_plain_selects(format);
    if (!target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS))
        dwords[3] |= (uint32_t)format.number << FORMAT_AT | (uint32_t)format.data << DATA_FORMAT_AT;
    else
        dwords[3] |= format_to_unified(target, format) << FORMAT_AT |
                     (uint32_t)(stride ? BOUNDS_INDEX : BOUNDS_RAW) << BOUNDS_CHECK_AT;
}

typedef struct {
    Wave *wave;
    BufferDescriptor descriptor;
    uint32_t scalar_offset;
    bool has_addresses; /* addr64: the offsets have 64 bits, and there is no range to check */
    Row indexes;
    uint64_t offsets[MAX_LANES];
} BufferAccess;

/* Before GFX10 the descriptor has no field for it. */
static BoundsCheck implied_check(const BufferDescriptor *descriptor, Generation generation,
                                 bool has_index)
{
    if (descriptor->adds_lane && !has_index && generation == GFX9)
        return BOUNDS_NOT_EMPTY;
    bool counts_records = generation == GFX8 ? descriptor->is_swizzled : has_index;
    if (!descriptor->stride || !counts_records)
        return BOUNDS_RAW;
    return descriptor->is_swizzled ? BOUNDS_INDEX_AND_OFFSET : BOUNDS_INDEX;
}

static bool is_in_range(const BufferAccess *buffer, uint32_t index, uint64_t end)
{
    const BufferDescriptor *descriptor = &buffer->descriptor;
    bool is_structured = descriptor->is_swizzled && descriptor->stride;
    if (descriptor->is_unbound)
        return false;
    if (buffer->has_addresses)
        return true;
    if (descriptor->check >= BOUNDS_BYTES)
        return (uint64_t)index * descriptor->stride + buffer->scalar_offset + end <=
                   descriptor->records &&
               (descriptor->check == BOUNDS_BYTES ||
                buffer->scalar_offset + end <= descriptor->stride);
    if (descriptor->check == BOUNDS_NOT_EMPTY)
        return descriptor->records;
    if (descriptor->check == BOUNDS_INDEX)
        return index < descriptor->records;
    if (descriptor->check == BOUNDS_INDEX_AND_OFFSET || is_structured)
        return index < descriptor->records && end <= descriptor->stride;
    if (buffer->wave->dispatch->target.generation == GFX8)
        end += (uint64_t)index * descriptor->stride;
    return end + buffer->scalar_offset <= descriptor->records;
}

static uint64_t address_of(const BufferAccess *buffer, uint64_t index, uint64_t offset)
{
    const BufferDescriptor *descriptor = &buffer->descriptor;
    uint64_t base = descriptor->base + buffer->scalar_offset;
    if (!descriptor->is_swizzled)
        return base + index * descriptor->stride + offset;
    uint64_t element = descriptor->element_bytes, group = descriptor->index_stride;
    return base + (index / group * descriptor->stride + offset / element * element) * group +
           index % group * element + offset % element;
}

static void access_part(const BufferAccess *buffer, const Access *part, unsigned dword)
{
    Wave *wave = buffer->wave;
    uint8_t **pointers = wave->worker->pointers;
    each_lane (lane, wave_exec(wave)) {
        uint32_t index = buffer->indexes[lane];
        uint64_t offset = buffer->offsets[lane] + 4 * dword;
        if (is_in_range(buffer, index, offset + part->bytes))
            pointers[lane] =
                sim_global_pointer(wave, lane, part, address_of(buffer, index, offset));
        else
            pointers[lane] = memset(wave->worker->staging[lane], 0, part->bytes);
    }
    sim_finish_vector_access(wave, part, pointers, dword);
}

static void access_memory(const BufferAccess *buffer, const Access *access)
{
    if (access->flags & ACCESS_COHERENT && wave_exec(buffer->wave))
        sim_take_turn(buffer->wave->worker);
    if (access->kind == ACCESS_ATOMIC) {
        access_part(buffer, access, 0);
        return;
    }
    for (unsigned dword = 0; 4 * dword < access->bytes; dword++) {
        Access part = sim_access_dword(access, dword);
        access_part(buffer, &part, dword);
    }
}

static void access_scratch(const BufferAccess *buffer, const Access *access)
{
    Wave *wave = buffer->wave;
    const BufferDescriptor *descriptor = &buffer->descriptor;
    if (!descriptor->is_swizzled || !descriptor->adds_lane || descriptor->element_bytes != 4 ||
        descriptor->index_stride != wave->size || descriptor->stride || descriptor->is_unbound)
        sim_fault(wave, WHOLE_WAVE,
                  "reaches scratch through a descriptor that does not interleave "
                  "the dwords of the wave's lanes");
    uint8_t **pointers = wave->worker->pointers;
    each_lane (lane, wave_exec(wave))
        pointers[lane] =
            sim_scratch_pointer(wave, lane, access, descriptor->base + buffer->scalar_offset,
                                (int64_t)buffer->offsets[lane]);
    sim_finish_vector_access(wave, access, pointers, 0);
}

/* Up to GFX8 the range is checked before the sum of the offsets wraps around. */
static void read_positions(BufferAccess *buffer, const Inst *inst)
{
    const Wave *wave = buffer->wave;
    bool has_index = inst->modifiers.flags & MODIFIER_IDXEN;
    bool has_offset = inst->modifiers.flags & MODIFIER_OFFEN;
    uint64_t wrap = wave->dispatch->target.generation <= GFX8 ? UINT64_MAX : UINT32_MAX;
    unsigned reg = inst->operands[SLOT_ADDRESS].value;
    each_lane (lane, wave_exec(wave)) {
        uint64_t offset = has_offset ? wave_row(wave, reg + has_index)[lane] : 0;
        if (buffer->has_addresses)
            offset = wave_row(wave, reg)[lane] | (uint64_t)wave_row(wave, reg + 1)[lane] << 32;
        buffer->offsets[lane] = (offset + (uint32_t)inst->modifiers.offset) & wrap;
        buffer->indexes[lane] =
            (has_index ? wave_row(wave, reg)[lane] : 0) + (buffer->descriptor.adds_lane ? lane : 0);
    }
}

static void start_access(BufferAccess *buffer, Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    Generation generation = wave->dispatch->target.generation;
    buffer->wave = wave;
    buffer->descriptor = sim_read_descriptor(wave, step);
    buffer->scalar_offset = (uint32_t)step_read(wave, step, SLOT_SOFFSET);
    buffer->has_addresses = inst->modifiers.flags & MODIFIER_ADDR64;
    if (generation < GFX10)
        buffer->descriptor.check =
            implied_check(&buffer->descriptor, generation, inst->modifiers.flags & MODIFIER_IDXEN);
    read_positions(buffer, inst);
}

void sim_execute_buffer(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    const Target *target = &wave->dispatch->target;
    if (access->bytes == 12 && !target_has(target, FEATURE_BUFFER_DWORDX3))
        sim_refuse(wave, "%s has no buffer access of three dwords", target->name);
    BufferAccess buffer;
    start_access(&buffer, wave, step);
    /* A base may lie a little before its region, and leave the rest to the offsets. */
    if ((buffer.descriptor.base + (UINT64_C(1) << (SLOT_BITS - 1))) >> SLOT_BITS == REGION_SCRATCH)
        access_scratch(&buffer, access);
    else
        access_memory(&buffer, access);
    unsigned stream = sim_vector_stream(wave, access);
    sim_issue(wave, stream, stream);
}

typedef struct {
    Access access;
    TexelRegisters registers;
    bool is_typed; /* the instruction gives the format, and not the descriptor */
} FormattedPlan;

static TexelFormat find_format(const BufferAccess *buffer, const Inst *inst, bool is_typed)
{
    const Target *target = &buffer->wave->dispatch->target;
    unsigned bits = target->generation >= GFX11 ? 6 : 7;
    unsigned code = is_typed
                        ? inst->modifiers.dimension_or_format
                        : (unsigned)unsigned_field(buffer->descriptor.last_dword, FORMAT_AT, bits);
    TexelFormat format = target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS)
                             ? format_from_unified(target, code)
                         : is_typed ? format_from_parts(code & 15, code >> 4)
                                    : format_from_parts(code >> 3, code & 7);
    if (!format.data && !buffer->descriptor.is_unbound && wave_exec(buffer->wave))
        sim_fault(buffer->wave, WHOLE_WAVE, "uses format %u, which %s does not have", code,
                  target->name);
    return format;
}

/* An element is in range or out of it as a whole. */
static void execute_formatted(Wave *wave, const Step *step)
{
    const FormattedPlan *plan = step->plan;
    BufferAccess buffer;
    start_access(&buffer, wave, step);
    TexelFormat format = find_format(&buffer, &step->inst[0], plan->is_typed);
    unsigned selects = plan->is_typed ? format_plain_selects(format) : buffer.descriptor.last_dword;
    Access access = plan->access;
    access.bytes = (uint8_t)format_bytes(format);
    if (buffer.descriptor.is_swizzled && access.bytes > buffer.descriptor.element_bytes)
        sim_refuse(wave, "has elements that swizzling splits, which is not simulated");
    if (access.flags & ACCESS_COHERENT)
        sim_take_turn(wave->worker);
    each_lane (lane, wave_exec(wave)) {
        uint32_t index = buffer.indexes[lane];
        uint8_t *bytes = NULL;
        if (is_in_range(&buffer, index, buffer.offsets[lane] + access.bytes))
            bytes = sim_global_pointer(wave, lane, &access,
                                       address_of(&buffer, index, buffer.offsets[lane]));
        if (access.kind == ACCESS_LOAD) {
            Texel texel = bytes ? texel_unpack(format, bytes) : (Texel){0};
            texel_to_registers(wave, lane, plan->registers, format,
                               texel_select(format, texel, selects));
        } else if (bytes) {
            Texel texel = texel_from_registers(wave, lane, plan->registers, format);
            texel_pack(format, texel_deselect(texel, selects), bytes);
            if (wave->watch)
                watch_store(wave, lane, bytes, NULL, access.bytes);
        }
    }
    unsigned stream = sim_vector_stream(wave, &access);
    sim_issue(wave, stream, stream);
}

bool sim_bind_formatted_buffer(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    FormattedPlan plan = {.is_typed = sim_take_prefix(&name, "t")};
    Access *access = &plan.access;
    uint8_t count = 0;
    while (sim_take_suffix(&name, "w") || sim_take_suffix(&name, "z") ||
           sim_take_suffix(&name, "y") || sim_take_suffix(&name, "x"))
        count++;
    if (!sim_take_prefix(&name, "buffer_") || !sim_take_suffix(&name, "_format_") ||
        !sim_plan_access(target, inst, name, access) || access->flags & ACCESS_TO_LDS)
        return false;
    plan.registers =
        (TexelRegisters){.reg = access->kind == ACCESS_LOAD ? access->result : access->data,
                         .count = count,
                         .first_half = (access->flags & ACCESS_HIGH_HALF) != 0,
                         .is_d16 = access->flags & ACCESS_HALF_REGISTER};
    step->execute = execute_formatted;
    step->plan = arena_copy(arena, &plan, sizeof plan);
    step->unit = UNIT_VECTOR_MEMORY;
    step->load_stream = STREAM_VECTOR_IN_ORDER;
    return true;
}
