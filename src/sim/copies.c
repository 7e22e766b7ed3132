/* gfx1250's copies between global memory and LDS, which pass through no register: asynchronous
 * loads and stores, a few bytes for each lane, and tensor instructions, a tile for the wave.
 *
 * A copy happens at once.  races.c then holds what it wrote until a wait covers it.  A load that is
 * shared within a cluster is an ordinary load here, since each work-group asks for the data itself.
 * Source: "Asynchronous Memory Load and Store" and "Tensor Data Mover" in AMD's CDNA5 manual.
 */
#include "sim/checks/checks.h"
#include "sim/memory.h"

static void fill_lds(Wave *wave, unsigned lane, uint32_t offset, const void *data, unsigned bytes)
{
    Access store = {.kind = ACCESS_STORE, .bytes = (uint8_t)bytes, .flags = ACCESS_TO_LDS};
    uint8_t *slot = sim_lds_pointer(wave, lane, &store, offset);
    if (wave->worker->lds_history)
        sim_note_lds_access(wave, lane, LDS_FILL, offset, bytes, data);
    if (wave->watch)
        watch_store(wave, lane % MAX_LANES, slot, data, bytes);
    memcpy(slot, data, bytes);
}

static const uint8_t *watch_load(Wave *wave, unsigned lane, const Access *load, uint8_t *pointer)
{
    wave->worker->pointers[lane % MAX_LANES] = pointer;
    if (wave->watch)
        watch_access(wave, load, wave->worker->pointers, UINT64_C(1) << lane % MAX_LANES);
    return pointer;
}

/* `access` is what happens in global memory. */
static void copy(Wave *wave, unsigned lane, const Access *access, uint64_t address, uint32_t offset)
{
    uint8_t *global = sim_global_pointer(wave, lane, access, address);
    if (access->kind == ACCESS_LOAD) {
        fill_lds(wave, lane, offset, watch_load(wave, lane, access, global), access->bytes);
        return;
    }
    Access load = {.kind = ACCESS_LOAD, .bytes = access->bytes};
    const uint8_t *data = watch_load(wave, lane, &load, sim_lds_pointer(wave, lane, &load, offset));
    if (wave->watch)
        watch_store(wave, lane % MAX_LANES, global, data, access->bytes);
    memcpy(global, data, access->bytes);
}

static void begin_copy(Wave *wave, const Access *access)
{
    sim_keep_lds_history(wave->worker);
    if (access->flags & ACCESS_COHERENT)
        sim_take_turn(wave->worker);
}

/* The instruction's offset is added to both addresses. */
static void execute_asynchronous(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    int32_t offset = step->inst[0].modifiers.offset;
    uint64_t addresses[MAX_LANES];
    begin_copy(wave, access);
    sim_read_vector_addresses(wave, step, addresses);
    each_lane (lane, wave_exec(wave))
        copy(wave, lane, access, addresses[lane] + (uint64_t)offset,
             wave_row(wave, access->data)[lane] + (uint32_t)offset);
    sim_issue(wave, 1u << step->load_stream, 0);
}

/* ---- Barriers in LDS ---- */

/* The low dword holds the arrivals that are still due, less one, below a phase.  The manual leaves
 * the width of the count open; this is the one that AMD's compilers assume. */
static uint64_t arrive(Wave *wave, unsigned lane, uint32_t offset, uint32_t count)
{
    enum { COUNT_BITS = 29, INITIAL_COUNT_BITS = 16 };
    Access access = {.kind = ACCESS_ATOMIC, .bytes = 8, .flags = ACCESS_TO_LDS};
    uint8_t *pointer = sim_lds_pointer(wave, lane, &access, offset);
    uint64_t old;
    memcpy(&old, pointer, sizeof old);
    uint32_t state = (uint32_t)old - count;
    if (count > (old & low_mask(COUNT_BITS)))
        state = (state & ~low_mask(COUNT_BITS)) | (old >> 32 & low_mask(INITIAL_COUNT_BITS));
    memcpy(pointer, &state, sizeof state);
    wave->worker->has_changed_memory = wave->worker->has_lds_barrier = true;
    return old;
}

static void execute_arrival(Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    bool returns = operand_is_vector(inst->operands[SLOT_DST]);
    each_lane (lane, wave_exec(wave)) {
        uint32_t offset = wave_row(wave, inst->operands[SLOT_ADDRESS].value)[lane];
        uint64_t old = arrive(wave, lane, offset + (uint32_t)inst->modifiers.offset,
                              returns ? wave_row(wave, inst->operands[SLOT_DATA].value)[lane] : 1);
        for (unsigned i = 0; returns && i < 2; i++)
            wave_row(wave, inst->operands[SLOT_DST].value + i)[lane] = (uint32_t)(old >> 32 * i);
    }
    sim_issue(wave, 1u << step->load_stream, 1u << step->load_stream);
}

/* ---- Tensors ---- */

enum { TENSOR_AXES = 5, DESCRIPTOR_DWORDS = 20 };
enum { GROUP1 = 4 * 32, GROUP2 = 12 * 32, GROUP3 = 16 * 32 }; /* where each starts, in bits */

typedef struct {
    uint32_t dwords[DESCRIPTOR_DWORDS + 2];
} TensorDescriptor;

/* Sizes and strides count elements. */
typedef struct {
    Access access; /* of one element */
    uint64_t address;
    uint32_t lds_offset;
    uint32_t sizes[TENSOR_AXES], tile[TENSOR_AXES];
    uint64_t strides[TENSOR_AXES];
    uint32_t pad_interval, pad_bytes;
    unsigned row_index_bits; /* 0 unless the descriptor lists the rows */
} Tile;

static uint64_t field(const TensorDescriptor *descriptor, unsigned at, unsigned width)
{
    uint64_t bits;
    memcpy(&bits, (const char *)descriptor->dwords + at / 8, sizeof bits);
    return bits >> at % 8 & low_mask(width);
}

static TensorDescriptor read_descriptor(const Wave *wave, const Inst *inst)
{
    TensorDescriptor descriptor = {0};
    uint32_t *next = descriptor.dwords;
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC3; next += inst->operands[slot++].size)
        memcpy(next, &wave->sgprs[inst->operands[slot].value], 4u * inst->operands[slot].size);
    return descriptor;
}

/* A tile has only the axes whose size it gives. */
static Tile read_tile(const TensorDescriptor *descriptor, const Access *access)
{
    static const struct {
        uint16_t size, tile, stride;
    } AXES[TENSOR_AXES] = {
        {GROUP1 + 48, GROUP1 + 112, 0},       {GROUP1 + 80, GROUP1 + 128, GROUP1 + 160},
        {GROUP2, GROUP1 + 144, GROUP1 + 208}, {GROUP2 + 32, GROUP2 + 112, GROUP2 + 64},
        {GROUP3 + 48, GROUP3 + 80, GROUP3},
    };
    Tile tile = {
        .access = *access,
        .address = field(descriptor, 64, 57),
        .lds_offset = descriptor->dwords[1],
        .row_index_bits = field(descriptor, 31, 1) ? 16u << field(descriptor, 30, 1) : 0,
    };
    tile.access.bytes = (uint8_t)(1 << field(descriptor, GROUP1 + 16, 2));
    if (access->kind == ACCESS_LOAD && field(descriptor, GROUP1 + 20, 1)) {
        tile.pad_interval = 8u << field(descriptor, GROUP1 + 22, 3);
        tile.pad_bytes = 4 * ((uint32_t)field(descriptor, GROUP1 + 25, 7) + 1);
    }
    for (unsigned axis = 0; axis < TENSOR_AXES; axis++) {
        uint32_t size = (uint32_t)field(descriptor, AXES[axis].tile, 16);
        bool is_used = !axis || (tile.row_index_bits ? axis == 1 : size != 0);
        tile.tile[axis] = is_used ? size : 1;
        tile.sizes[axis] = is_used ? (uint32_t)field(descriptor, AXES[axis].size, 32) : 1;
        tile.strides[axis] = axis ? field(descriptor, AXES[axis].stride, 48) : 1;
    }
    return tile;
}

/* Outside the tensor a load gives zero, and a store does nothing. */
static void copy_element(Wave *wave, const TensorDescriptor *descriptor, const Tile *tile,
                         uint64_t number)
{
    uint64_t bytes = number * tile->access.bytes, elements = 0;
    uint64_t padding = tile->pad_interval ? bytes / tile->pad_interval * tile->pad_bytes : 0;
    uint32_t offset = tile->lds_offset + (uint32_t)(bytes + padding);
    bool is_inside = true;
    for (unsigned axis = 0; axis < TENSOR_AXES; number /= tile->tile[axis++]) {
        uint64_t index = number % tile->tile[axis];
        if (axis == 1 && tile->row_index_bits)
            index = field(descriptor, GROUP2 + (unsigned)index * tile->row_index_bits,
                          tile->row_index_bits);
        is_inside &= index < tile->sizes[axis];
        elements += index * tile->strides[axis];
    }
    if (is_inside)
        copy(wave, WHOLE_WAVE, &tile->access, tile->address + elements * tile->access.bytes,
             offset);
    else if (tile->access.kind == ACCESS_LOAD)
        fill_lds(wave, WHOLE_WAVE, offset, &(uint64_t){0}, tile->access.bytes);
}

static void copy_tile(Wave *wave, const TensorDescriptor *descriptor, const Access *access)
{
    Tile tile = read_tile(descriptor, access);
    uint64_t count = 1;
    for (unsigned axis = 0; axis < TENSOR_AXES; axis++)
        count = MIN(count * tile.tile[axis], UINT32_MAX);
    if (field(descriptor, GROUP1 + 19, 1) && !tile.row_index_bits)
        sim_refuse(wave, "has a descriptor that iterates, which is not simulated");
    if (count * tile.access.bytes > wave->worker->lds.size)
        sim_fault(wave, WHOLE_WAVE, "has a tile that is larger than the %llu bytes of LDS",
                  (unsigned long long)wave->worker->lds.size);
    if (tile.tile[1] * tile.row_index_bits > 32 * DESCRIPTOR_DWORDS - GROUP2)
        sim_fault(wave, WHOLE_WAVE, "gathers %u rows, more than its descriptor can list",
                  tile.tile[1]);
    for (uint64_t number = 0; number < count; number++)
        copy_element(wave, descriptor, &tile, number);
    if (field(descriptor, GROUP1 + 18, 1))
        arrive(wave, WHOLE_WAVE, 8 * (uint32_t)field(descriptor, GROUP1 + 32, 16), 1);
}

/* A descriptor whose count is zero stands for no tensor. */
static void execute_tensor(Wave *wave, const Step *step)
{
    TensorDescriptor descriptor = read_descriptor(wave, &step->inst[0]);
    begin_copy(wave, step->plan);
    if (field(&descriptor, 0, 2))
        copy_tile(wave, &descriptor, step->plan);
    sim_issue(wave, 1 << STREAM_TENSOR_IN_ORDER, 0);
}

bool sim_bind_copy(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    bool is_async = isa_traits(inst->opcode) & TRAIT_ASYNC;
    if (str_starts_with(name, STR("ds_atomic_"))) {
        step->execute = execute_arrival;
        step->unit = UNIT_LDS;
        step->load_stream = is_async ? STREAM_ASYNC_LOAD_IN_ORDER : STREAM_LDS_IN_ORDER;
        return true;
    }
    if (!is_async && isa_format(inst->opcode) != FORMAT_TENSOR)
        return false;

    Access access;
    bool loads = isa_traits(inst->opcode) & TRAIT_LOADS;
    Str words = str_format(arena, "%s_%s", loads ? "load" : "store",
                           is_async ? strrchr(str_copy(arena, name).data, '_') + 1 : "b8");
    sim_plan_access(target, inst, words, &access);
    step->execute = is_async ? execute_asynchronous : execute_tensor;
    step->plan = arena_copy(arena, &access, sizeof access);
    step->unit = UNIT_VECTOR_MEMORY;
    step->load_stream = !is_async ? STREAM_TENSOR_IN_ORDER
                        : loads   ? STREAM_ASYNC_LOAD_IN_ORDER
                                  : STREAM_ASYNC_STORE_IN_ORDER;
    return true;
}
