/* The memory model's rule for reordering, in terms that the IR and machine code share.
 *
 * Every pass that moves, merges or overlaps accesses asks memory_passing().  Which bytes an
 * instruction of the IR may touch, and so which role a load has, is analysis/memory.h's to say.
 *
 * Source: LLVM's LangRef, "Atomic Memory Ordering Constraints", and AMDGPUUsage, "Memory Model".
 */
#ifndef WAVEC_BASE_MEMORY_ORDER_H
#define WAVEC_BASE_MEMORY_ORDER_H

#include <stdbool.h>
#include <stdint.h>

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

static inline bool ordering_acquires(MemoryOrdering ordering)
{
    return ordering == ORDERING_ACQUIRE || ordering == ORDERING_ACQUIRE_RELEASE ||
           ordering == ORDERING_SEQUENTIAL;
}

static inline bool ordering_releases(MemoryOrdering ordering)
{
    return ordering == ORDERING_RELEASE || ordering == ORDERING_ACQUIRE_RELEASE ||
           ordering == ORDERING_SEQUENTIAL;
}

typedef enum {
    MEMORY_INVARIANT_LOAD,   /* of bytes that nobody writes while the kernel runs */
    MEMORY_UNCLOBBERED_LOAD, /* of bytes that this work-item has not written so far */
    MEMORY_LOAD,
    MEMORY_STORE,
    MEMORY_ORDERED, /* an atomic or volatile access, a fence or a barrier */
    MEMORY_ROLE_COUNT
} MemoryRole;

static inline MemoryRole memory_role_of_load(bool is_invariant, bool is_unclobbered)
{
    return is_invariant     ? MEMORY_INVARIANT_LOAD
           : is_unclobbered ? MEMORY_UNCLOBBERED_LOAD
                            : MEMORY_LOAD;
}

typedef enum { PASS_NEVER, PASS_IF_APART, PASS_ALWAYS } Passing;

/* Whether two operations of one work-item may change places.  An unclobbered load is no invariant
 * one: a later store may change its bytes, and so may another wave before an earlier acquire. */
static inline Passing memory_passing(MemoryRole earlier, MemoryRole later)
{
    enum { NO = PASS_NEVER, APART = PASS_IF_APART, YES = PASS_ALWAYS };
    // clang-format off
    static const uint8_t table[MEMORY_ROLE_COUNT][MEMORY_ROLE_COUNT] = {
        /* earlier, by later:        invariant  unclobbered  load   store  ordered */
        [MEMORY_INVARIANT_LOAD]   = {YES,       YES,         YES,   YES,   YES},
        [MEMORY_UNCLOBBERED_LOAD] = {YES,       YES,         YES,   APART, NO},
        [MEMORY_LOAD]             = {YES,       YES,         YES,   APART, NO},
        [MEMORY_STORE]            = {YES,       YES,         APART, APART, NO},
        [MEMORY_ORDERED]          = {YES,       NO,          NO,    NO,    NO},
    };
    // clang-format on
    return (Passing)table[earlier][later];
}

/* Loads to LDS fall into classes, by their alias scope or else by their object, so that a read of
 * LDS need not wait for those that it cannot overlap.  A set of classes has a bit for each. */
enum { LDS_SCOPE_COUNT = 3, LDS_OBJECT_CLASSES = 5, LDS_CLASS_COUNT = 8 };
typedef uint8_t LdsClasses;

/* `scopes` has a bit for each, and `object` is 0 if unknown.  Gives one class, or none. */
static inline LdsClasses lds_class_written(unsigned scopes, uint32_t object)
{
    return scopes ? scopes : object ? 1u << (LDS_SCOPE_COUNT + object % LDS_OBJECT_CLASSES) : 0;
}

static inline LdsClasses lds_classes_avoided(unsigned scopes, uint32_t object)
{
    return scopes | (object ? UINT8_MAX << LDS_SCOPE_COUNT & ~lds_class_written(0, object) : 0);
}

#endif
