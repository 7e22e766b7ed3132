/* The state in which a wave starts: what its descriptor asks for, and junk everywhere else.
 * Source: LLVM's AMDGPUUsage, "Initial Kernel Execution State".
 */
#include "sim/memory.h"

enum {
    TTMP_CLUSTER = REG_TTMP0 + 6,
    TTMP_GROUP_ID_YZ = REG_TTMP0 + 7,
    TTMP_WAVE_ID = REG_TTMP0 + 8,
    TTMP_GROUP_ID_X = REG_TTMP0 + 9,
    WAVE_ID_SHIFT = 25,
    PACKED_ID_BITS = 10,
    SCRATCH_GRANULE = 1024,
};

typedef struct {
    Wave *wave;
    const uint32_t *fields;
    unsigned next;
} SgprWriter;

/* Marsaglia's xorshift; any fixed noise would do. */
const uint32_t *sim_make_junk(Arena *arena)
{
    uint32_t *junk = arena_array_raw(arena, uint32_t, JUNK_DWORDS);
    uint32_t state = 0xdeadbeef;
    for (size_t i = 0; i < JUNK_DWORDS; i++) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        junk[i] = state;
    }
    return junk;
}

void sim_fill_with_junk(const Dispatch *dispatch, void *memory, size_t bytes, size_t seed)
{
    const size_t half = JUNK_DWORDS / 2;
    const uint32_t *junk = dispatch->junk + seed * 67 % half;
    for (size_t done = 0; done < bytes; done += half * sizeof *junk)
        memcpy((char *)memory + done, junk, MIN(bytes - done, half * sizeof *junk));
}

void sim_work_item_id(const Wave *wave, unsigned lane, uint32_t id[3])
{
    const uint32_t *size = wave->worker->group_size;
    uint32_t flat = wave->index * wave->size + lane;
    id[0] = flat % size[0];
    id[1] = flat / size[0] % size[1];
    id[2] = flat / size[0] / size[1];
}

void sim_locate_group(const Dispatch *dispatch, uint64_t group, uint32_t id[3], uint32_t size[3])
{
    const Launch *launch = dispatch->launch;
    uint32_t member = (uint32_t)(group % MAX(dispatch->cluster_groups, 1));
    uint64_t cluster = group / MAX(dispatch->cluster_groups, 1);
    for (unsigned i = 0; i < 3; i++) {
        uint32_t members = MAX(dispatch->cluster_size[i], 1),
                 clusters = dispatch->group_counts[i] / members;
        id[i] = (uint32_t)(cluster % clusters) * members + member % members;
        cluster /= clusters;
        member /= members;
        size[i] = MIN(launch->workgroup[i], launch->grid[i] - id[i] * launch->workgroup[i]);
    }
}

/* Never zero, so that a prologue which forgets to add it is caught. */
uint32_t sim_scratch_offset(const Wave *wave)
{
    uint64_t bytes = (uint64_t)wave->dispatch->scratch_bytes * wave->size;
    return (uint32_t)((wave->index + 1) * align_up(bytes + 1, SCRATCH_GRANULE));
}

uint64_t sim_flat_scratch_base(const Wave *wave)
{
    enum { WAVE_SHIFT = 22, GROUP_BITS = 20 };
    return GLOBAL_SCRATCH_APERTURE | (wave->worker->group & low_mask(GROUP_BITS)) << 32 |
           (wave->index + 1) << WAVE_SHIFT;
}

static void put(SgprWriter *writer, DescriptorField field, uint64_t value, unsigned dwords)
{
    for (unsigned i = 0; writer->fields[field] && i < dwords; i++)
        writer->wave->sgprs[writer->next++] = (uint32_t)(value >> 32 * i);
}

static void preload_arguments(SgprWriter *writer)
{
    const Dispatch *dispatch = writer->wave->dispatch;
    const Region *kernarg = &dispatch->regions.data[dispatch->kernarg_address >> SLOT_BITS];
    uint64_t offset = UINT64_C(4) * writer->fields[KD_USER_SGPR_KERNARG_PRELOAD_OFFSET];
    for (unsigned i = 0; i < writer->fields[KD_USER_SGPR_KERNARG_PRELOAD_LENGTH]; i++) {
        if (offset + 4 <= kernarg->size && writer->next < writer->fields[KD_USER_SGPR_COUNT])
            memcpy(&writer->wave->sgprs[writer->next++], kernarg->data + offset, 4);
        offset += 4;
    }
}

static void set_user_sgprs(Wave *wave)
{
    const Dispatch *dispatch = wave->dispatch;
    SgprWriter writer = {wave, dispatch->descriptor.fields, 0};
    if (writer.fields[KD_USER_SGPR_PRIVATE_SEGMENT_BUFFER]) {
        sim_scratch_descriptor(&dispatch->target, wave->sgprs);
        writer.next += BUFFER_DESCRIPTOR_DWORDS;
    }
    put(&writer, KD_USER_SGPR_DISPATCH_PTR, dispatch->packet_address, 2);
    put(&writer, KD_USER_SGPR_QUEUE_PTR, dispatch->queue_address, 2);
    put(&writer, KD_USER_SGPR_KERNARG_SEGMENT_PTR, dispatch->kernarg_address, 2);
    put(&writer, KD_USER_SGPR_DISPATCH_ID, 0, 2);
    /* GFX8 gets an offset from a hidden base, and a size. */
    uint64_t flat_scratch = dispatch->target.generation <= GFX8
                                ? (uint64_t)dispatch->scratch_bytes << 32
                                : SCRATCH_ADDRESS;
    put(&writer, KD_USER_SGPR_FLAT_SCRATCH_INIT, flat_scratch, 2);
    put(&writer, KD_USER_SGPR_PRIVATE_SEGMENT_SIZE, dispatch->scratch_bytes, 1);
    preload_arguments(&writer);
}

/* Turns the work-group's id into its cluster's.  Source: "Cluster State" in AMD's CDNA5 manual. */
static void set_place_in_cluster(Wave *wave, uint32_t id[3])
{
    enum { AXIS_BITS = 4, SIZES_AT = 12, COUNT_AT = 24 };
    const Dispatch *dispatch = wave->dispatch;
    uint32_t place = (dispatch->cluster_groups - 1) << COUNT_AT;
    for (unsigned i = 0; i < 3; i++) {
        uint32_t size = dispatch->cluster_size[i];
        place |= (id[i] % size | (size - 1) << SIZES_AT) << AXIS_BITS * i;
        id[i] /= size;
    }
    wave->sgprs[TTMP_CLUSTER] = place;
}

static void set_architected_sgprs(Wave *wave, const uint32_t *fields)
{
    uint32_t id[3];
    memcpy(id, wave->worker->group_id, sizeof id);
    if (wave->dispatch->cluster_groups)
        set_place_in_cluster(wave, id);
    if (fields[KD_SYSTEM_SGPR_WORKGROUP_ID_X])
        wave->sgprs[TTMP_GROUP_ID_X] = id[0];
    if (fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Z])
        wave->sgprs[TTMP_GROUP_ID_YZ] = (id[1] & 0xffff) | id[2] << 16;
    else if (fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Y])
        wave->sgprs[TTMP_GROUP_ID_YZ] = id[1] & 0xffff;
    wave->sgprs[TTMP_WAVE_ID] = wave->index << WAVE_ID_SHIFT;
}

static void set_system_sgprs(Wave *wave)
{
    const Target *target = &wave->dispatch->target;
    const Worker *worker = wave->worker;
    const uint32_t *fields = wave->dispatch->descriptor.fields;
    SgprWriter writer = {wave, fields, fields[KD_USER_SGPR_COUNT]};
    if (target_has(target, FEATURE_ARCHITECTED_SGPRS)) {
        set_architected_sgprs(wave, fields);
    } else {
        put(&writer, KD_SYSTEM_SGPR_WORKGROUP_ID_X, worker->group_id[0], 1);
        put(&writer, KD_SYSTEM_SGPR_WORKGROUP_ID_Y, worker->group_id[1], 1);
        put(&writer, KD_SYSTEM_SGPR_WORKGROUP_ID_Z, worker->group_id[2], 1);
    }
    uint32_t info = (uint32_t)(wave->index == 0) << 31 | wave->index << 6 | worker->wave_count;
    put(&writer, KD_SYSTEM_SGPR_WORKGROUP_INFO, info, 1);

    if (!target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        put(&writer, KD_ENABLE_PRIVATE_SEGMENT, sim_scratch_offset(wave), 1);
    else if (fields[KD_ENABLE_PRIVATE_SEGMENT])
        wave_set_pair(wave, REG_FLAT_SCRATCH, SCRATCH_ADDRESS + sim_scratch_offset(wave));
}

static void set_work_item_ids(Wave *wave)
{
    unsigned last_axis = MIN(wave->dispatch->descriptor.fields[KD_SYSTEM_VGPR_WORKITEM_ID], 2);
    bool is_packed = target_has(&wave->dispatch->target, FEATURE_PACKED_WORKITEM_IDS);
    each_lane (lane, wave_exec(wave)) {
        uint32_t id[3];
        sim_work_item_id(wave, lane, id);
        wave->vgprs[0][lane] = id[0];
        for (unsigned axis = 1; axis <= last_axis; axis++) {
            if (is_packed)
                wave->vgprs[0][lane] |= id[axis] << PACKED_ID_BITS * axis;
            else
                wave->vgprs[axis][lane] = id[axis];
        }
    }
}

static uint32_t initial_mode(const uint32_t *fields)
{
    return fields[KD_FLOAT_ROUND_MODE_32] << MODE_ROUND_32_SHIFT |
           fields[KD_FLOAT_ROUND_MODE_16_64] << MODE_ROUND_16_64_SHIFT |
           fields[KD_FLOAT_DENORM_MODE_32] << MODE_DENORM_32_SHIFT |
           fields[KD_FLOAT_DENORM_MODE_16_64] << MODE_DENORM_16_64_SHIFT |
           (fields[KD_DX10_CLAMP] ? MODE_DX10_CLAMP : 0) | (fields[KD_IEEE_MODE] ? MODE_IEEE : 0) |
           (fields[KD_FP16_OVERFLOW] ? MODE_FP16_OVERFLOW : 0);
}

static void fill_registers_with_junk(Wave *wave)
{
    const Dispatch *dispatch = wave->dispatch;
    sim_fill_with_junk(dispatch, wave->sgprs, sizeof wave->sgprs, wave->index + 1);
    sim_fill_with_junk(dispatch, wave_row(wave, REG_VGPR0), dispatch->vgpr_count * sizeof(Row),
                       wave->index + 7);
    sim_fill_with_junk(dispatch, wave_row(wave, REG_AGPR0), dispatch->agpr_count * sizeof(Row),
                       wave->index + 13);
    wave->sgprs[REG_SCC] &= 1;
    /* Where M0 bounds LDS addresses, large junk would work by luck. */
    if (target_has(&dispatch->target, FEATURE_LDS_NEEDS_M0))
        wave->sgprs[REG_M0] = 0;
}

void sim_start_wave(Wave *wave)
{
    const uint32_t *size = wave->worker->group_size;
    unsigned items_left = size[0] * size[1] * size[2] - wave->index * wave->size;
    wave->step = NULL;
    wave->pc = wave->dispatch->entry_address;
    wave->state = WAVE_RUNNING;
    wave->mode = initial_mode(wave->dispatch->descriptor.fields);
    wave->barriers_signalled = wave->barriers_passed = wave->worker->barriers_completed;
    memset(wave->released, 0, sizeof wave->released);
    wave->time = wave->grid_barrier = wave->malloc_return = 0;
    wave->polls = (CycleFinder){0};
    wave->repeated_polls = wave->call_depth = 0;
    wave->scratch_used = 0;
    wave->cluster_barriers_passed = wave->named_barrier = 0;
    wave->is_named_barrier_complete = false;
    sim_reset_waits(&wave->waits);
    fill_registers_with_junk(wave);
    wave_set_pair(wave, REG_FLAT_SCRATCH_BASE, sim_flat_scratch_base(wave));
    if (wave->dispatch->launch->is_shader) {
        sim_start_shader(wave);
        return;
    }
    wave_set_pair(wave, REG_EXEC, low_mask(MIN(items_left, wave->size)));
    set_user_sgprs(wave);
    set_system_sgprs(wave);
    set_work_item_ids(wave);
}
