/* The orderings and scopes of atomic operations, shared by the IR and machine code. */
#ifndef WAVEC_BASE_MEMORY_ORDER_H
#define WAVEC_BASE_MEMORY_ORDER_H

typedef enum {
    ORDERING_NOT_ATOMIC,
    ORDERING_MONOTONIC, /* or unordered */
    ORDERING_ACQUIRE,
    ORDERING_RELEASE,
    ORDERING_ACQUIRE_RELEASE,
    ORDERING_SEQUENTIAL,
} MemoryOrdering;

typedef enum {
    SCOPE_THREAD,
    SCOPE_WAVE,
    SCOPE_WORKGROUP,
    SCOPE_AGENT, /* or cluster */
    SCOPE_SYSTEM,
    SCOPE_MASK = 7,
    SCOPE_ONE_ADDRESS_SPACE = 1 << 3, /* "-one-as" */
    SCOPE_SKIP_GLOBAL = 1 << 4,       /* a fence whose !mmra "amdgpu-synchronize-as" omits it */
    SCOPE_SKIP_LOCAL = 1 << 5,
} MemoryScope;

#endif
