/* Does the HSA runtime's part of a launch: checks the grid and arguments against the kernel, and
 * builds the kernel arguments, the dispatch packet and the queue.
 *
 * Layouts: LLVM's AMDGPUUsage, and hsa_kernel_dispatch_packet_t and amd_queue_t of the runtime.
 */
#include "sim/device/device.h"
#include "sim/parts.h"

enum {
    KERNARG_ALIGNMENT = 16,
    MAX_KERNARG_BYTES = 1 << 20,
    DYNAMIC_LDS_ALIGNMENT = 16,
    QUEUE_BYTES = 256,
    QUEUE_SHARED_APERTURE_AT = 0x40,
    QUEUE_PRIVATE_APERTURE_AT = 0x44,
    PACKET_KERNEL_DISPATCH = 2,
};

typedef struct {
    uint16_t header;
    uint16_t dimensions;
    uint16_t workgroup[3];
    uint16_t reserved;
    uint32_t grid[3];
    uint32_t private_segment_bytes;
    uint32_t group_segment_bytes;
    uint64_t kernel_object;
    uint64_t kernarg_address;
    uint64_t unused[2];
} DispatchPacket;

/* What a cooperative launch gives the device library's grid barrier. */
typedef struct {
    uint64_t other_grids;
    uint32_t grid, grid_count;
    uint64_t earlier_items, all_items;
    uint32_t barrier[2];
    uint32_t group_count;
} GridSync;

/* A place in the kernel arguments. */
typedef struct {
    Str kind; /* the metadata's .value_kind; empty if there is no metadata */
    uint64_t offset, size, pointee_alignment;
} Parameter;

typedef struct {
    Job *job;
    Dispatch *dispatch;
    const Launch *launch;
    Location location;
    VEC(Parameter) explicit, hidden;
    uint64_t kernarg_bytes;
    uint64_t lds_bytes;
} Setup;

static void check_required_workgroup(const Setup *setup)
{
    const Tree *required = tree_get(setup->dispatch->metadata, ".reqd_workgroup_size");
    if (!required || required->kind != TREE_ARRAY || required->items.count != 3)
        return;
    for (unsigned i = 0; i < 3; i++) {
        const Tree *size = required->items.data[i];
        if (size->kind == TREE_INTEGER && size->integer != setup->launch->workgroup[i])
            fail(setup->job, setup->location,
                 "the kernel requires work-groups of size %lld in %c, not %u",
                 (long long)size->integer, (char)('X' + i), setup->launch->workgroup[i]);
    }
}

static void shape_grid(const Setup *setup)
{
    Dispatch *dispatch = setup->dispatch;
    const Launch *launch = setup->launch;
    uint64_t items = 1;
    dispatch->group_count = 1;
    for (unsigned i = 0; i < 3; i++) {
        if (!launch->grid[i] || !launch->workgroup[i])
            fail(setup->job, NOWHERE, "the sizes of the grid and work-group must be at least 1");
        items *= MIN(launch->workgroup[i], LARGEST_WORKGROUP + 1);
        dispatch->group_counts[i] = (uint32_t)divide_up(launch->grid[i], launch->workgroup[i]);
        if (__builtin_mul_overflow(dispatch->group_count, dispatch->group_counts[i],
                                   &dispatch->group_count))
            fail(setup->job, NOWHERE, "the grid has more than 2^64 work-groups");
    }
    uint64_t limit = (uint64_t)tree_get_integer(dispatch->metadata, ".max_flat_workgroup_size",
                                                LARGEST_WORKGROUP);
    limit = MIN(limit, LARGEST_WORKGROUP);
    if (items > limit)
        fail(setup->job, setup->location,
             "a work-group of %u,%u,%u is larger than the kernel's limit of %u work-items",
             launch->workgroup[0], launch->workgroup[1], launch->workgroup[2], (unsigned)limit);
    check_required_workgroup(setup);
    dispatch->group_waves = (unsigned)divide_up(items, dispatch->target.wave_size);
    if (launch->trace && launch->traced_wave / dispatch->group_waves >= dispatch->group_count)
        fail(setup->job, NOWHERE, "there is no wave %llu to trace; the last is %llu",
             (unsigned long long)launch->traced_wave,
             (unsigned long long)(dispatch->group_count * dispatch->group_waves - 1));
}

static void add_parameter(Setup *setup, Parameter parameter)
{
    if (parameter.offset > MAX_KERNARG_BYTES || parameter.size > MAX_KERNARG_BYTES)
        fail(setup->job, setup->location, "the kernel's arguments pass the limit of 1 MiB");
    setup->kernarg_bytes = MAX(setup->kernarg_bytes, parameter.offset + parameter.size);
    if (str_starts_with(parameter.kind, STR("hidden_")))
        vec_push(&setup->job->arena, &setup->hidden, parameter);
    else
        vec_push(&setup->job->arena, &setup->explicit, parameter);
}

static void read_parameters(Setup *setup)
{
    const Tree *list = tree_get(setup->dispatch->metadata, ".args");
    if (!list || list->kind != TREE_ARRAY)
        return;
    vec_each (item, &list->items) {
        Parameter parameter = {
            .kind = tree_get_string(*item, ".value_kind"),
            .offset = (uint64_t)tree_get_integer(*item, ".offset", 0),
            .size = (uint64_t)tree_get_integer(*item, ".size", 0),
            .pointee_alignment = (uint64_t)tree_get_integer(*item, ".pointee_align", 0),
        };
        add_parameter(setup, parameter);
    }
}

/* Without metadata, each argument follows the last at its natural alignment. */
static void infer_parameters(Setup *setup)
{
    for (size_t i = 0; i < setup->dispatch->arguments.count; i++) {
        const Argument *argument = &setup->dispatch->arguments.data[i];
        uint64_t size = argument->kind == ARGUMENT_BUFFER  ? sizeof(uint64_t)
                        : argument->kind == ARGUMENT_LOCAL ? sizeof(uint32_t)
                                                           : argument->size;
        uint64_t alignment = size ? MIN(size & -size, KERNARG_ALIGNMENT) : 1;
        uint64_t offset = align_up(setup->kernarg_bytes, alignment);
        add_parameter(setup, (Parameter){.offset = offset, .size = size});
    }
}

static void check_argument(const Setup *setup, size_t index)
{
    const Argument *argument = &setup->dispatch->arguments.data[index];
    const Parameter *parameter = &setup->explicit.data[index];
    bool wants_local = str_is(parameter->kind, "dynamic_shared_pointer");
    if (argument->kind == ARGUMENT_VGPR)
        fail(setup->job, setup->location, "argument %zu is a VGPR, which only a shader takes",
             index);
    if (wants_local && argument->kind == ARGUMENT_BUFFER)
        fail(setup->job, setup->location, "argument %zu points to LDS: give it as local:BYTES",
             index);
    if (argument->kind == ARGUMENT_LOCAL && parameter->size != sizeof(uint32_t))
        fail(setup->job, setup->location, "argument %zu is not a pointer to LDS", index);
    if (argument->kind == ARGUMENT_BUFFER && parameter->size != sizeof(uint64_t))
        fail(setup->job, setup->location, "argument %zu is a value of %u bytes, not a buffer",
             index, (unsigned)parameter->size);
    if (argument->kind == ARGUMENT_VALUE && parameter->size != argument->size)
        fail(setup->job, setup->location, "argument %zu has %u bytes, but %zu were given", index,
             (unsigned)parameter->size, argument->size);
}

static uint64_t allocate_lds(Setup *setup, uint64_t bytes, uint64_t alignment)
{
    if (!is_power_of_two(alignment) || alignment > UINT32_MAX)
        alignment = DYNAMIC_LDS_ALIGNMENT;
    uint64_t offset = align_up(setup->lds_bytes, alignment);
    setup->lds_bytes = offset + bytes;
    return offset;
}

static void write_argument(Setup *setup, size_t index, uint8_t *kernarg)
{
    const Argument *argument = &setup->dispatch->arguments.data[index];
    const Parameter *parameter = &setup->explicit.data[index];
    uint64_t pointer = 0;
    check_argument(setup, index);
    if (argument->kind == ARGUMENT_LOCAL) {
        pointer = allocate_lds(setup, argument->size, parameter->pointee_alignment);
    } else if (argument->kind == ARGUMENT_BUFFER) {
        pointer = sim_map_argument(setup->job, setup->dispatch, argument);
    }
    if (parameter->size)
        memcpy(kernarg + parameter->offset,
               argument->kind == ARGUMENT_VALUE ? argument->data : &pointer, parameter->size);
}

/* Source: MGSyncInfo of ROCm's runtime. */
static uint64_t map_grid_sync(const Setup *setup)
{
    Dispatch *dispatch = setup->dispatch;
    const uint32_t *grid = setup->launch->grid;
    GridSync *sync = arena_new(&setup->job->arena, GridSync);
    sync->grid_count = 1;
    sync->all_items = (uint64_t)grid[0] * grid[1] * grid[2];
    sync->group_count = (uint32_t)dispatch->group_count;
    return sim_map(setup->job, dispatch, "the grid's barrier", sync, sizeof *sync, true);
}

/* Without a device, the pointers to its services are null. */
static uint64_t hidden_value(const Setup *setup, Str kind)
{
    const Launch *launch = setup->launch;
    Device *device = setup->dispatch->device;
    if (device && str_is(kind, "hidden_hostcall_buffer")) {
        setup->dispatch->is_serial = true; /* a call may change the device's allocations */
        return device_hostcall_buffer(setup->job, device);
    }
    if (device && str_is(kind, "hidden_printf_buffer"))
        return device_printf_buffer(setup->job, device);
    if (device && str_is(kind, "hidden_heap_v1"))
        return device_heap(setup->job, device);
    if (launch->is_cooperative && str_is(kind, "hidden_multigrid_sync_arg"))
        return map_grid_sync(setup);
    unsigned axis = sim_take_suffix(&kind, "_z") ? 2 : sim_take_suffix(&kind, "_y") ? 1 : 0;
    sim_take_suffix(&kind, "_x");
    const struct {
        const char *kind;
        uint64_t value;
    } values[] = {
        {"hidden_block_count", launch->grid[axis] / launch->workgroup[axis]},
        {"hidden_group_size", launch->workgroup[axis]},
        {"hidden_remainder", launch->grid[axis] % launch->workgroup[axis]},
        {"hidden_global_offset", launch->offset[axis]},
        {"hidden_grid_dims", launch->dimensions},
        {"hidden_dynamic_lds_size",
         setup->lds_bytes - setup->dispatch->descriptor.fields[KD_GROUP_SEGMENT_FIXED_SIZE]},
        {"hidden_private_base", PRIVATE_APERTURE >> 32},
        {"hidden_shared_base", SHARED_APERTURE >> 32},
        {"hidden_queue_ptr", setup->dispatch->queue_address},
    };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (str_is(kind, values[i].kind))
            return values[i].value;
    }
    return 0;
}

static void build_kernarg(Setup *setup)
{
    Dispatch *dispatch = setup->dispatch;
    if (dispatch->metadata)
        read_parameters(setup);
    else
        infer_parameters(setup);
    if (setup->explicit.count != setup->dispatch->arguments.count)
        fail(setup->job, setup->location, "kernel '%.*s' takes %u argument%s, not %u",
             STR_ARGS(setup->launch->kernel), setup->explicit.count,
             setup->explicit.count == 1 ? "" : "s", setup->dispatch->arguments.count);

    uint64_t declared = MIN(dispatch->descriptor.fields[KD_KERNARG_SIZE], MAX_KERNARG_BYTES);
    uint64_t bytes = align_up(MAX(setup->kernarg_bytes, declared), KERNARG_ALIGNMENT);
    uint8_t *kernarg = arena_alloc_raw(&setup->job->arena, bytes);
    sim_fill_with_junk(dispatch, kernarg, bytes, 0);
    for (size_t i = 0; i < setup->explicit.count; i++)
        write_argument(setup, i, kernarg);
    vec_each (parameter, &setup->hidden) {
        uint64_t value = hidden_value(setup, parameter->kind);
        memcpy(kernarg + parameter->offset, &value, MIN(parameter->size, sizeof value));
    }
    dispatch->kernarg_address =
        sim_map(setup->job, dispatch, "the kernel arguments", kernarg, bytes, false);
}

static void build_queue(const Setup *setup)
{
    uint32_t *queue = arena_alloc(&setup->job->arena, QUEUE_BYTES);
    queue[QUEUE_SHARED_APERTURE_AT / 4] = SHARED_APERTURE >> 32;
    queue[QUEUE_PRIVATE_APERTURE_AT / 4] = PRIVATE_APERTURE >> 32;
    setup->dispatch->queue_address =
        sim_map(setup->job, setup->dispatch, "the queue", queue, QUEUE_BYTES, false);
}

static void build_packet(const Setup *setup)
{
    Dispatch *dispatch = setup->dispatch;
    DispatchPacket *packet = arena_new(&setup->job->arena, DispatchPacket);
    packet->header = PACKET_KERNEL_DISPATCH;
    packet->dimensions = (uint16_t)setup->launch->dimensions;
    for (unsigned i = 0; i < 3; i++) {
        packet->workgroup[i] = (uint16_t)setup->launch->workgroup[i];
        packet->grid[i] = setup->launch->grid[i];
    }
    packet->private_segment_bytes = dispatch->scratch_bytes;
    packet->group_segment_bytes = dispatch->lds_bytes;
    packet->kernel_object = dispatch->descriptor_address;
    packet->kernarg_address = dispatch->kernarg_address;
    dispatch->packet_address =
        sim_map(setup->job, dispatch, "the dispatch packet", packet, sizeof *packet, false);
}

static void size_segments(const Setup *setup)
{
    Dispatch *dispatch = setup->dispatch;
    const uint32_t *fields = dispatch->descriptor.fields;
    if (setup->lds_bytes > dispatch->target.max_lds_bytes)
        fail(setup->job, setup->location, "the launch needs %llu bytes of LDS, but %s has %u",
             (unsigned long long)setup->lds_bytes, dispatch->target.name,
             dispatch->target.max_lds_bytes);
    dispatch->lds_bytes = (uint32_t)setup->lds_bytes;

    uint64_t scratch = fields[KD_PRIVATE_SEGMENT_FIXED_SIZE];
    if (fields[KD_USES_DYNAMIC_STACK])
        scratch += setup->launch->stack_bytes;
    if (scratch > MAX_SCRATCH_BYTES)
        fail(setup->job, setup->location,
             "the launch needs %llu bytes of scratch for each work-item; the limit is %u",
             (unsigned long long)scratch, MAX_SCRATCH_BYTES);
    dispatch->scratch_bytes =
        fields[KD_ENABLE_PRIVATE_SEGMENT] ? (uint32_t)align_up(scratch, 4) : 0;
}

static void shape_clusters(const Setup *setup)
{
    Dispatch *dispatch = setup->dispatch;
    const Tree *sizes = tree_get(dispatch->metadata, ".cluster_dims");
    if (!sizes || sizes->kind != TREE_ARRAY || sizes->items.count != 3 ||
        !target_has(&dispatch->target, FEATURE_CLUSTERS))
        return;
    dispatch->cluster_groups = 1;
    for (unsigned i = 0; i < 3; i++) {
        int64_t size =
            sizes->items.data[i]->kind == TREE_INTEGER ? sizes->items.data[i]->integer : 0;
        if (size < 1 || size > MAX_CLUSTER_GROUPS / dispatch->cluster_groups)
            fail(setup->job, setup->location,
                 ".cluster_dims must make a cluster of 1 to %d work-groups", MAX_CLUSTER_GROUPS);
        if (dispatch->group_counts[i] % size)
            fail(setup->job, setup->location,
                 "the kernel has clusters of %d work-groups in %c, and the grid has %u", (int)size,
                 (char)('X' + i), dispatch->group_counts[i]);
        dispatch->cluster_size[i] = (uint32_t)size;
        dispatch->cluster_groups *= (unsigned)size;
    }
    dispatch->cluster_barriers =
        arena_array(&setup->job->arena, ClusterBarrier, MAX_RESIDENT_GROUPS + 1);
}

static void count_registers(Dispatch *dispatch)
{
    const Target *target = &dispatch->target;
    const uint32_t *fields = dispatch->descriptor.fields;
    unsigned total = fields[KD_NEXT_FREE_VGPR], file_size = NAMED_VGPRS;
    dispatch->vgpr_count = target_has(target, FEATURE_VGPR_MSB) ? total : MIN(total, file_size);
    if (target_has(target, FEATURE_UNIFIED_VGPRS)) {
        unsigned first_agpr = MIN(dispatch->vgpr_count, fields[KD_ACCUM_OFFSET]);
        dispatch->agpr_count = MIN(total - first_agpr, file_size);
        dispatch->agpr_overlap = REG_AGPR0 - REG_VGPR0 - first_agpr;
    } else if (target_has(target, FEATURE_AGPRS)) {
        dispatch->agpr_count = dispatch->vgpr_count;
    }
    /* From GFX10 on, every wave has all the SGPRs. */
    dispatch->sgpr_count =
        target->generation >= GFX10 ? REG_VCC : MIN(fields[KD_NEXT_FREE_SGPR], REG_VCC);
}

void sim_prepare_dispatch(Job *job, Dispatch *dispatch)
{
    Setup setup = {
        .job = job,
        .dispatch = dispatch,
        .launch = dispatch->launch,
        .location = {dispatch->object->source, NO_OFFSET},
        .lds_bytes = dispatch->descriptor.fields[KD_GROUP_SEGMENT_FIXED_SIZE],
    };
    /* A kernel finds this part right after its own LDS, so it comes before the arguments'. */
    setup.lds_bytes += dispatch->launch->extra_lds_bytes;
    dispatch->is_serial |= dispatch->launch->seed != 0;
    sim_resolve_arguments(job, dispatch);
    shape_grid(&setup);
    shape_clusters(&setup);
    build_queue(&setup);
    build_kernarg(&setup);
    size_segments(&setup);
    build_packet(&setup);
    count_registers(dispatch);
}
