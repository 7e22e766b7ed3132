/* Memory pools.  A pool only counts: each allocation is still made and freed by itself, so that the
 * checks know its bounds and its lifetime.
 */
#include "hip/hip.h"

/* hipMemPoolAttr.  Those before the threshold are policies of reuse, and have the type int. */
enum {
    FIRST_POLICY = 1,
    RELEASE_THRESHOLD = 4,
    RESERVED_NOW,
    RESERVED_AT_MOST,
    USED_NOW,
    USED_AT_MOST,
    ATTRIBUTE_END
};
enum { LOCATION_DEVICE = 1, ALLOCATION_PINNED = 1, ACCESS_READ_WRITE = 3 };

struct Pool {
    uint64_t attributes[ATTRIBUTE_END];
};

typedef struct {
    int type, id;
} hipMemLocation;

typedef struct {
    hipMemLocation location;
    int flags;
} hipMemAccessDesc;

/* Its first members. */
typedef struct {
    int allocType, handleTypes;
    hipMemLocation location;
} hipMemPoolProps;

#define FRESH_POOL                                          \
    {                                                       \
        .attributes = { [FIRST_POLICY] = true, true, true } \
    }

static Pool default_pool = FRESH_POOL, *current_pool = &default_pool;

static hipError_t check_pool(const Pool *pool)
{
    return pool == &default_pool || handle_find(HANDLE_POOL, pool) ? hipSuccess
                                                                   : hipErrorInvalidValue;
}

static hipError_t check_location(const hipMemLocation *location)
{
    return location && location->type == LOCATION_DEVICE && !check_device(location->id)
               ? hipSuccess
               : hipErrorInvalidValue;
}

void pool_count(Pool *pool, int64_t bytes)
{
    uint64_t *attributes = pool->attributes;
    attributes[RESERVED_NOW] = attributes[USED_NOW] += (uint64_t)bytes;
    attributes[RESERVED_AT_MOST] = MAX(attributes[RESERVED_AT_MOST], attributes[RESERVED_NOW]);
    attributes[USED_AT_MOST] = MAX(attributes[USED_AT_MOST], attributes[USED_NOW]);
}

HIP_API hipError_t hipMallocFromPoolAsync(void **pointer, size_t size, Pool *pool, Stream *stream)
{
    return LOCKED(check_pool(pool) ?: check_stream(stream) ?: hip_allocate_in(pool, pointer, size));
}

HIP_API hipError_t hipMallocAsync(void **pointer, size_t size, Stream *stream)
{
    return LOCKED(hipMallocFromPoolAsync(pointer, size, current_pool, stream));
}

static hipError_t create(Pool **pool)
{
    if (!(*pool = handle_create(HANDLE_POOL, NULL, sizeof **pool)))
        return hipErrorOutOfMemory;
    **pool = (Pool)FRESH_POOL;
    return hipSuccess;
}

HIP_API hipError_t hipMemPoolCreate(Pool **pool, const hipMemPoolProps *properties)
{
    bool is_valid = pool && properties && properties->allocType == ALLOCATION_PINNED;
    return LOCKED(is_valid ? check_location(&properties->location) ?: create(pool)
                           : hipErrorInvalidValue);
}

/* Its allocations last until they are freed. */
static hipError_t destroy(Pool *pool)
{
    if (!handle_find(HANDLE_POOL, pool))
        return hipErrorInvalidValue;
    if (current_pool == pool)
        current_pool = &default_pool;
    hip_disown_blocks(pool);
    handle_destroy(pool);
    return hipSuccess;
}

HIP_API hipError_t hipMemPoolDestroy(Pool *pool)
{
    return LOCKED(destroy(pool));
}

HIP_API hipError_t hipDeviceGetDefaultMemPool(Pool **pool, int device)
{
    return LOCKED(check_device(device) ?: GIVE(pool, &default_pool));
}

HIP_API hipError_t hipDeviceGetMemPool(Pool **pool, int device)
{
    return LOCKED(check_device(device) ?: GIVE(pool, current_pool));
}

HIP_API hipError_t hipDeviceSetMemPool(int device, Pool *pool)
{
    return LOCKED(check_device(device) ?: check_pool(pool) ?: (current_pool = pool, hipSuccess));
}

/* A pool never holds more than is in use. */
HIP_API hipError_t hipMemPoolTrimTo(Pool *pool)
{
    return LOCKED(check_pool(pool));
}

static hipError_t check_attribute(const Pool *pool, int attribute, const void *value)
{
    return value && attribute >= FIRST_POLICY && attribute < ATTRIBUTE_END ? check_pool(pool)
                                                                           : hipErrorInvalidValue;
}

static hipError_t get_attribute(const Pool *pool, int attribute, void *value)
{
    return attribute < RELEASE_THRESHOLD ? GIVE((int *)value, (int)pool->attributes[attribute])
                                         : GIVE((uint64_t *)value, pool->attributes[attribute]);
}

HIP_API hipError_t hipMemPoolGetAttribute(Pool *pool, int attribute, void *value)
{
    return LOCKED(check_attribute(pool, attribute, value) ?: get_attribute(pool, attribute, value));
}

/* Of the counts, only the peaks can be set, and only to 0. */
static hipError_t set_attribute(Pool *pool, int attribute, const void *value)
{
    uint64_t number =
        attribute < RELEASE_THRESHOLD ? *(const unsigned *)value : *(const uint64_t *)value;
    if (attribute == RESERVED_NOW || attribute == USED_NOW ||
        (attribute > RELEASE_THRESHOLD && number))
        return hipErrorInvalidValue;
    pool->attributes[attribute] = number;
    return hipSuccess;
}

HIP_API hipError_t hipMemPoolSetAttribute(Pool *pool, int attribute, const void *value)
{
    return LOCKED(check_attribute(pool, attribute, value) ?: set_attribute(pool, attribute, value));
}

/* There is one device, and its access to its own pools cannot be taken away. */
static hipError_t check_access(const hipMemAccessDesc *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!list || check_location(&list[i].location) || list[i].flags != ACCESS_READ_WRITE)
            return hipErrorInvalidValue;
    return hipSuccess;
}

HIP_API hipError_t hipMemPoolSetAccess(Pool *pool, const hipMemAccessDesc *list, size_t count)
{
    return LOCKED(check_pool(pool) ?: check_access(list, count));
}

HIP_API hipError_t hipMemPoolGetAccess(int *flags, Pool *pool, const hipMemLocation *location)
{
    return LOCKED(check_pool(pool) ?: check_location(location) ?: GIVE(flags, ACCESS_READ_WRITE));
}
