/* What the device says about itself.  Its processor's facts are real; its size and clocks are those
 * of a modest GPU.
 */
#include "hip/properties.h"

#include <stdio.h>

#include "hip/hip.h"

enum {
    KILOHERTZ = CLOCK_HERTZ / 1000,
    BUS_BITS = 256,
    L2_BYTES = 4 << 20,
    REGISTERS = 65536,
    LARGEST_VOLUME = 8192
};
/* All of hipDeviceArch_t but funnel shifts, the extended __syncthreads, and dynamic parallelism. */
enum { ABILITIES = 0xd7ff };

static const char uuid[UUID_BYTES] = {'w', 'a', 'v', 'e', 'c'};

/* The members that both layouts have. */
#define COMMON_PROPERTIES(processor)                                                            \
    .totalGlobalMem = DEVICE_MEMORY_BYTES, .sharedMemPerBlock = (processor)->lds_bytes,         \
    .maxSharedMemoryPerMultiProcessor = (processor)->lds_bytes, .totalConstMem = INT32_MAX,     \
    .regsPerBlock = REGISTERS, .warpSize = (int)(processor)->wave_size,                         \
    .maxThreadsPerBlock = LARGEST_BLOCK,                                                        \
    .maxThreadsDim = {LARGEST_BLOCK, LARGEST_BLOCK, LARGEST_BLOCK},                             \
    .maxGridSize = {INT32_MAX, 65536, 65536},                                                   \
    .maxThreadsPerMultiProcessor = (int)((processor)->waves_per_unit * (processor)->wave_size), \
    .major = (int)(processor)->major, .minor = (int)(processor)->minor,                         \
    .multiProcessorCount = COMPUTE_UNITS, .clockRate = KILOHERTZ, .memoryClockRate = KILOHERTZ, \
    .clockInstructionRate = KILOHERTZ, .memoryBusWidth = BUS_BITS, .l2CacheSize = L2_BYTES,     \
    .arch = ABILITIES, .canMapHostMemory = 1, .cooperativeLaunch = 1, .managedMemory = 1,       \
    .concurrentManagedAccess = 1, .memPitch = INT32_MAX, .textureAlignment = PITCH_ALIGNMENT,   \
    .texturePitchAlignment = PITCH_ALIGNMENT, .maxTexture1DLinear = INT32_MAX,                  \
    .maxTexture1D = LARGEST_IMAGE, .maxTexture2D = {LARGEST_IMAGE, LARGEST_IMAGE},              \
    .maxTexture3D = {LARGEST_IMAGE, LARGEST_IMAGE, LARGEST_VOLUME}

static void write_names(char *name, char *target)
{
    snprintf(name, NAME_BYTES, "wavec simulated %s", hip_processor()->target);
    snprintf(target, NAME_BYTES, "%s", hip_processor()->target);
}

static hipDeviceProp_tR0000 old_properties(void)
{
    const wavec_processor *processor = hip_processor();
    hipDeviceProp_tR0000 properties = {COMMON_PROPERTIES(processor)};
    write_names(properties.name, properties.gcnArchName);
    unsigned stepping = (unsigned)strtoul(processor->target + strlen("gfx"), NULL, 16) % 16;
    properties.gcnArch = (int)(100 * processor->major + 10 * processor->minor + stepping);
    return properties;
}

static hipDeviceProp_tR0600 new_properties(void)
{
    const wavec_processor *processor = hip_processor();
    hipDeviceProp_tR0600 properties = {
        COMMON_PROPERTIES(processor),
        .unifiedAddressing = 1,
        .sharedMemPerMultiprocessor = processor->lds_bytes,
        .sharedMemPerBlockOptin = processor->lds_bytes,
        .regsPerMultiprocessor = REGISTERS,
        .maxBlocksPerMultiProcessor = (int)processor->resident_groups / COMPUTE_UNITS,
        .hostRegisterSupported = 1,
        .memoryPoolsSupported = 1,
        .canUseHostPointerForRegisteredMem = 1,
    };
    write_names(properties.name, properties.gcnArchName);
    memcpy(properties.uuid, uuid, sizeof uuid);
    return properties;
}

HIP_API hipError_t hipGetDeviceProperties(hipDeviceProp_tR0000 *properties, int device)
{
    return LOCKED(check_device(device) ?: GIVE(properties, old_properties()));
}
HIP_ALIAS(hipGetDevicePropertiesR0000, hipGetDeviceProperties);

HIP_API hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device)
{
    return LOCKED(check_device(device) ?: GIVE(properties, new_properties()));
}

/* A hipDeviceAttribute_t that is not listed is 0. */
static hipError_t get_attribute(int *value, int attribute)
{
    enum { LAST_OF_CUDA = 91, FIRST_OF_AMD = 10000, LAST_OF_AMD = 10017 };
    hipDeviceProp_tR0600 all = new_properties();
    const struct {
        int attribute;
        int64_t value;
    } values[] = {
        {3, all.canMapHostMemory},
        {4, all.canUseHostPointerForRegisteredMem},
        {5, all.clockRate},
        {9, all.concurrentManagedAccess},
        {10, all.cooperativeLaunch},
        {19, all.l2CacheSize},
        {23, all.major},
        {24, all.managedMemory},
        {25, all.maxBlocksPerMultiProcessor},
        {26, all.maxThreadsDim[0]},
        {27, all.maxThreadsDim[1]},
        {28, all.maxThreadsDim[2]},
        {29, all.maxGridSize[0]},
        {30, all.maxGridSize[1]},
        {31, all.maxGridSize[2]},
        {39, all.maxTexture1D},
        {41, all.maxTexture1DLinear},
        {43, all.maxTexture2D[0]},
        {44, all.maxTexture2D[1]},
        {49, all.maxTexture3D[0]},
        {50, all.maxTexture3D[1]},
        {51, all.maxTexture3D[2]},
        {56, all.maxThreadsPerBlock},
        {57, all.maxThreadsPerMultiProcessor},
        {58, (int64_t)all.memPitch},
        {59, all.memoryBusWidth},
        {60, all.memoryClockRate},
        {61, all.minor},
        {63, all.multiProcessorCount},
        {71, all.regsPerBlock},
        {72, all.regsPerMultiprocessor},
        {74, (int64_t)all.sharedMemPerBlock},
        {75, (int64_t)all.sharedMemPerBlockOptin},
        {76, (int64_t)all.sharedMemPerMultiprocessor},
        {81, (int64_t)all.textureAlignment},
        {82, (int64_t)all.texturePitchAlignment},
        {83, (int64_t)all.totalConstMem},
        {84, (int64_t)all.totalGlobalMem},
        {85, all.unifiedAddressing},
        {87, all.warpSize},
        {88, all.memoryPoolsSupported},
        {90, all.hostRegisterSupported},
        {10000, all.clockInstructionRate},
        {10002, (int64_t)all.maxSharedMemoryPerMultiProcessor},
        {10013, true}, /* streams can wait for values */
        {10014, hip_processor()->has_images},
        {10015, all.multiProcessorCount}, /* physical */
        {10017, all.clockRate},           /* of the wall clock */
    };
    if (attribute < 0 || (attribute > LAST_OF_CUDA && attribute < FIRST_OF_AMD) ||
        attribute > LAST_OF_AMD)
        return hipErrorInvalidValue;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i].attribute == attribute)
            return GIVE(value, (int)MIN(values[i].value, INT32_MAX));
    return GIVE(value, 0);
}

HIP_API hipError_t hipDeviceGetAttribute(int *value, int attribute, int device)
{
    return LOCKED(check_device(device) ?: get_attribute(value, attribute));
}

static hipError_t give_text(char *place, int room, const char *text)
{
    if (!place || room <= 0)
        return hipErrorInvalidValue;
    snprintf(place, (size_t)room, "%s", text);
    return hipSuccess;
}

HIP_API hipError_t hipDeviceGetName(char *name, int room, int device)
{
    return LOCKED(check_device(device) ?: give_text(name, room, new_properties().name));
}

HIP_API hipError_t hipDeviceGetPCIBusId(char *id, int room, int device)
{
    return LOCKED(check_device(device) ?: give_text(id, room, "0000:00:00.0"));
}

HIP_API hipError_t hipDeviceGetUuid(char *id, int device)
{
    return LOCKED(check_device(device)
                      ?: id && memcpy(id, uuid, sizeof uuid) ? hipSuccess
                                                             : hipErrorInvalidValue);
}

HIP_API hipError_t hipDeviceTotalMem(size_t *bytes, int device)
{
    return LOCKED(check_device(device) ?: GIVE(bytes, DEVICE_MEMORY_BYTES));
}

HIP_API hipError_t hipDeviceComputeCapability(int *major, int *minor, int device)
{
    return LOCKED(check_device(device) ?: GIVE(major, (int)hip_processor()->major) ?: GIVE(minor, (int)hip_processor()->minor));
}
