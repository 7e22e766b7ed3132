/* The ways to launch a kernel, and questions about one. */
#include "hip/hip.h"

enum { EXTRA_BUFFER = 1, EXTRA_SIZE = 2, MOST_CONFIGURATIONS = 16 };

/* `extra` holds pairs of a key and a value. */
static hipError_t unpack_extra(Command *command, void **extra)
{
    const void *buffer = NULL;
    uint32_t size = UINT32_MAX; /* programs give the address of an int as well as of a size_t */
    for (; extra && ((uintptr_t)extra[0] == EXTRA_BUFFER || (uintptr_t)extra[0] == EXTRA_SIZE);
         extra += 2) {
        if ((uintptr_t)extra[0] == EXTRA_BUFFER)
            buffer = extra[1];
        else if (extra[1])
            memcpy(&size, extra[1], sizeof size);
    }
    if (!buffer)
        return hipErrorInvalidValue;
    memcpy(command->arguments, buffer, MIN(size, command->argument_bytes));
    return hipSuccess;
}

static hipError_t pack_arguments(Command *command, const wavec_signature *signature,
                                 void **arguments, void **extra)
{
    const wavec_parameter *parameters = signature->parameters;
    for (size_t i = 0; i < signature->parameter_count; i++)
        command->argument_bytes =
            MAX(command->argument_bytes, parameters[i].offset + parameters[i].size);
    if (!(command->arguments = calloc(1, command->argument_bytes + 1)))
        return hipErrorOutOfMemory;
    if (!arguments)
        return signature->parameter_count ? unpack_extra(command, extra) : hipSuccess;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        if (!arguments[i])
            return hipErrorInvalidValue;
        memcpy((char *)command->arguments + parameters[i].offset, arguments[i], parameters[i].size);
    }
    return hipSuccess;
}

static uint64_t volume(dim3 size)
{
    return MIN((uint64_t)size.x * size.y, UINT32_MAX) * size.z;
}

hipError_t describe_launch(Command *command, const void *function, dim3 grid, dim3 block,
                           size_t lds_bytes, void **arguments, void **extra)
{
    Function *found;
    hipError_t error = find_function(function, &found);
    if (error)
        return error;
    *command = (Command){COMMAND_LAUNCH, .function = function, .block = block,
                         .lds_bytes = (uint32_t)lds_bytes};
    if (!volume(grid) || !volume(block) || volume(block) > found->signature->max_workgroup_size ||
        __builtin_mul_overflow(grid.x, block.x, &command->items.x) ||
        __builtin_mul_overflow(grid.y, block.y, &command->items.y) ||
        __builtin_mul_overflow(grid.z, block.z, &command->items.z))
        return hipErrorInvalidConfiguration;
    if (MIN(lds_bytes, UINT32_MAX) + found->signature->lds_bytes > hip_processor()->lds_bytes)
        return hipErrorInvalidValue;
    if ((error = pack_arguments(command, found->signature, arguments, extra)))
        free(command->arguments);
    return error;
}

static hipError_t launch(const void *function, dim3 grid, dim3 block, size_t lds_bytes,
                         Stream *stream, void **arguments, void **extra)
{
    Command command;
    hipError_t error =
        describe_launch(&command, function, grid, block, lds_bytes, arguments, extra);
    return error ? error : stream_submit(stream, command);
}

HIP_API hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                   size_t lds_bytes, Stream *stream)
{
    return LOCKED(launch(function, grid, block, lds_bytes, stream, arguments, NULL));
}

HIP_API hipError_t hipLaunchKernel_spt(const void *function, dim3 grid, dim3 block,
                                       void **arguments, size_t lds_bytes, Stream *stream)
{
    return hipLaunchKernel(function, grid, block, arguments, lds_bytes,
                           stream_or_per_thread(stream));
}

HIP_API hipError_t hipModuleLaunchKernel(const void *function, unsigned grid_x, unsigned grid_y,
                                         unsigned grid_z, unsigned block_x, unsigned block_y,
                                         unsigned block_z, unsigned lds_bytes, Stream *stream,
                                         void **arguments, void **extra)
{
    return LOCKED(launch(function, (dim3){grid_x, grid_y, grid_z},
                         (dim3){block_x, block_y, block_z}, lds_bytes, stream, arguments, extra));
}

static hipError_t submit_between(Event *start, Command command, Event *stop, Stream *stream)
{
    if (start)
        hipEventRecord(start, stream);
    hipError_t error = stream_submit(stream, command);
    return error || !stop ? error : hipEventRecord(stop, stream);
}

HIP_API hipError_t hipExtLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                      size_t lds_bytes, Stream *stream, Event *start, Event *stop)
{
    Command command;
    return LOCKED(describe_launch(&command, function, grid, block, lds_bytes, arguments, NULL)
                      ?: submit_between(start, command, stop, stream));
}

/* Its grid is in work-items. */
HIP_API hipError_t hipExtModuleLaunchKernel(const void *function, unsigned items_x,
                                            unsigned items_y, unsigned items_z, unsigned block_x,
                                            unsigned block_y, unsigned block_z, size_t lds_bytes,
                                            Stream *stream, void **arguments, void **extra,
                                            Event *start, Event *stop)
{
    Command command;
    hipError_t error =
        hip_enter()
            ?: describe_launch(&command, function, (dim3){1, 1, 1},
                               (dim3){block_x, block_y, block_z}, lds_bytes, arguments, extra);
    command.items = (dim3){items_x, items_y, items_z};
    return hip_leave(error ?: submit_between(start, command, stop, stream));
}
/* HIP 5 declares it without extern "C". */
HIP_ALIAS(
    _Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j,
    hipExtModuleLaunchKernel);
/* Its older name, in both forms. */
HIP_ALIAS(hipHccModuleLaunchKernel, hipExtModuleLaunchKernel);
HIP_ALIAS(
    _Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_,
    hipExtModuleLaunchKernel);

/* ---- The syntax kernel<<<...>>>(), whose arguments may launch kernels of their own ---- */

typedef struct {
    dim3 grid, block;
    size_t lds_bytes;
    Stream *stream;
} Configuration;

static _Thread_local Configuration configurations[MOST_CONFIGURATIONS];
static _Thread_local unsigned configuration_count;

HIP_API hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t lds_bytes,
                                              Stream *stream)
{
    if (configuration_count == MOST_CONFIGURATIONS)
        return LOCKED(hipErrorInvalidConfiguration);
    configurations[configuration_count++] = (Configuration){grid, block, lds_bytes, stream};
    return hipSuccess;
}

HIP_API hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *lds_bytes,
                                             Stream **stream)
{
    Configuration top =
        configuration_count ? configurations[--configuration_count] : (Configuration){0};
    *grid = top.grid;
    *block = top.block;
    *lds_bytes = top.lds_bytes;
    *stream = top.stream;
    return hipSuccess;
}

/* ---- Occupancy, and the cooperative launches that it limits ---- */

static int blocks_per_unit(const Function *function, int block_size, size_t lds_bytes)
{
    unsigned blocks =
        wavec_signature_occupancy(function->signature, (unsigned)block_size, lds_bytes);
    return (int)MIN(blocks, hip_processor()->resident_groups / COMPUTE_UNITS);
}

HIP_API hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *function,
                                                                int block_size, size_t lds_bytes)
{
    Function *found;
    return LOCKED(find_function(function, &found)
                      ?: block_size > 0
                         ? GIVE(blocks, blocks_per_unit(found, block_size, lds_bytes))
                         : hipErrorInvalidValue);
}
HIP_ALIAS(hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
          hipOccupancyMaxActiveBlocksPerMultiprocessor);
HIP_ALIAS(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
          hipOccupancyMaxActiveBlocksPerMultiprocessor);
HIP_ALIAS(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
          hipOccupancyMaxActiveBlocksPerMultiprocessor);

/* The largest block among those that keep the most work-items resident. */
static hipError_t suggest_block(int *grid, int *block, const Function *function, size_t lds_bytes,
                                int limit)
{
    int largest = (int)function->signature->max_workgroup_size,
        wave = (int)hip_processor()->wave_size;
    if (!grid || !block)
        return hipErrorInvalidValue;
    *grid = *block = 0;
    for (int size = limit > 0 ? MIN(limit, largest) : largest; size > 0;
         size = (size - 1) / wave * wave) {
        int blocks = COMPUTE_UNITS * blocks_per_unit(function, size, lds_bytes);
        if (blocks * size > *grid * *block) {
            *grid = blocks;
            *block = size;
        }
    }
    return hipSuccess;
}

HIP_API hipError_t hipOccupancyMaxPotentialBlockSize(int *grid, int *block, const void *function,
                                                     size_t lds_bytes, int limit)
{
    Function *found;
    return LOCKED(find_function(function, &found)
                      ?: suggest_block(grid, block, found, lds_bytes, limit));
}
HIP_ALIAS(hipModuleOccupancyMaxPotentialBlockSize, hipOccupancyMaxPotentialBlockSize);
HIP_ALIAS(hipModuleOccupancyMaxPotentialBlockSizeWithFlags, hipOccupancyMaxPotentialBlockSize);

static hipError_t launch_cooperatively(const void *function, dim3 grid, dim3 block,
                                       void **arguments, size_t lds_bytes, Stream *stream)
{
    Command command;
    Function *found;
    hipError_t error =
        find_function(function, &found)
            ?: describe_launch(&command, function, grid, block, lds_bytes, arguments, NULL);
    if (error)
        return error;
    command.is_cooperative = true;
    if (volume(grid) <=
        (uint64_t)COMPUTE_UNITS * blocks_per_unit(found, (int)volume(block), lds_bytes))
        return stream_submit(stream, command);
    free(command.arguments);
    return hipErrorCooperativeLaunchTooLarge;
}

HIP_API hipError_t hipLaunchCooperativeKernel(const void *function, dim3 grid, dim3 block,
                                              void **arguments, unsigned lds_bytes, Stream *stream)
{
    return LOCKED(launch_cooperatively(function, grid, block, arguments, lds_bytes, stream));
}
HIP_ALIAS(hipLaunchCooperativeKernel_spt, hipLaunchCooperativeKernel);

HIP_API hipError_t hipModuleLaunchCooperativeKernel(const void *function, unsigned grid_x,
                                                    unsigned grid_y, unsigned grid_z,
                                                    unsigned block_x, unsigned block_y,
                                                    unsigned block_z, unsigned lds_bytes,
                                                    Stream *stream, void **arguments)
{
    return hipLaunchCooperativeKernel(function, (dim3){grid_x, grid_y, grid_z},
                                      (dim3){block_x, block_y, block_z}, arguments, lds_bytes,
                                      stream);
}

/* ---- Attributes ---- */

typedef struct {
    int binaryVersion, cacheModeCA;
    size_t constSizeBytes, localSizeBytes;
    int maxDynamicSharedSizeBytes, maxThreadsPerBlock, numRegs, preferredShmemCarveout, ptxVersion;
    size_t sharedSizeBytes;
} hipFuncAttributes;

static hipFuncAttributes attributes_of(const wavec_signature *signature)
{
    return (hipFuncAttributes){
        .localSizeBytes = signature->scratch_bytes,
        .maxDynamicSharedSizeBytes = (int)(hip_processor()->lds_bytes - signature->lds_bytes),
        .maxThreadsPerBlock = (int)signature->max_workgroup_size,
        .numRegs = (int)signature->vgprs,
        .sharedSizeBytes = signature->lds_bytes,
    };
}

HIP_API hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *function)
{
    Function *found;
    return LOCKED(find_function(function, &found)
                      ?: GIVE(attributes, attributes_of(found->signature)));
}

static hipError_t get_attribute(int *value, unsigned attribute, hipFuncAttributes all)
{
    const int values[] = {all.maxThreadsPerBlock,
                          (int)all.sharedSizeBytes,
                          (int)all.constSizeBytes,
                          (int)all.localSizeBytes,
                          all.numRegs,
                          all.ptxVersion,
                          all.binaryVersion,
                          all.cacheModeCA,
                          all.maxDynamicSharedSizeBytes,
                          all.preferredShmemCarveout};
    return attribute < COUNT_OF(values) ? GIVE(value, values[attribute]) : hipErrorInvalidValue;
}

HIP_API hipError_t hipFuncGetAttribute(int *value, unsigned attribute, const void *function)
{
    Function *found;
    return LOCKED(find_function(function, &found)
                      ?: get_attribute(value, attribute, attributes_of(found->signature)));
}

/* These are hints, which AMD's GPUs do not take either. */
HIP_API hipError_t hipFuncSetAttribute(const void *function)
{
    return LOCKED(handle_find(HANDLE_FUNCTION, function) ? hipSuccess
                                                         : hipErrorInvalidDeviceFunction);
}
HIP_ALIAS(hipFuncSetCacheConfig, hipFuncSetAttribute);
HIP_ALIAS(hipFuncSetSharedMemConfig, hipFuncSetAttribute);
