/* The rest of HIP's functions, so that every program links.  A call of one is an error. */
#include "hip/hip.h"

#define MISSING(name)                                \
    HIP_API hipError_t name(void)                    \
    {                                                \
        static bool was_named;                       \
        return LOCKED(hip_lacks(#name, &was_named)); \
    }

#include "hip/missing.def"
