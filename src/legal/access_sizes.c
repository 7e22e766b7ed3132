/* How many bytes one instruction can move, by address space and alignment. */
#include "legal/legal.h"

static bool takes_any_alignment(const Target *target)
{
    return target_has(target, FEATURE_UNALIGNED_MODE) &&
           target_has(target, FEATURE_UNALIGNED_GLOBAL_ACCESS);
}

unsigned widest_access(const Target *target, const MemoryAccess *access)
{
    unsigned alignment = 1u << MIN(access->alignment_log2, 6);
    if (access->is_scalar)
        return 64;
    if (access->space == SPACE_BUFFER_FAT_POINTER)
        return alignment >= 4 ? 16 : alignment;
    if (access->space == SPACE_GLOBAL)
        return alignment >= 4 || takes_any_alignment(target) ? 16 : alignment;
    /* A flat access may reach LDS, where GFX10.1 needs natural alignment. */
    if (access->space == SPACE_FLAT)
        return alignment >= 4 && !target_has(target, FEATURE_LDS_MISALIGNED_BUG)
                   ? 16
                   : MIN(alignment, 16);
    if (access->space == SPACE_PRIVATE)
        return alignment >= 4 && target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS)
                   ? 16
                   : MIN(alignment, 4);
    return MIN(alignment, isa_has_opcode(target, OP_DS_LOAD_B128) ? 16 : 8);
}

unsigned access_size_within(const Target *target, const MemoryAccess *access, uint64_t bytes)
{
    bytes = MIN(bytes, widest_access(target, access));
    bool has_three = access->is_scalar ? isa_has_opcode(target, OP_S_LOAD_B96)
                                       : target_has(target, FEATURE_BUFFER_DWORDX3);
    return bytes >= 12 && bytes < 16 && has_three ? 12 : 1u << (bit_width(bytes) - 1);
}
