/* Where the fields of the memory formats lie, for the encoder and the decoder alike.
 * Source: AMD's ISA manuals, checked bit by bit against llvm-mc 22.
 */
#ifndef WAVEC_ISA_LAYOUT_H
#define WAVEC_ISA_LAYOUT_H

#include "isa/codes.h"

/* Within one dword.  A field that the format lacks has no width. */
typedef struct {
    uint8_t position, width;
    uint8_t dropped; /* low bits of the value that are always zero, and not stored */
} Field;

typedef struct {
    uint32_t flag; /* MODIFIER_*; 0 ends a list */
    uint8_t position;
} FlagField;

typedef struct {
    uint32_t tag; /* the bits that say which format it is */
    uint8_t dwords;
    Field number, number_high;
    Field operands[SLOT_SAMPLER + 1]; /* by Slot */
    Field offset, dmask, dimension_or_format, temporal_hint, scope;
    Field agprs;        /* on gfx90a and later: data and results are AGPRs */
    Field has_address;  /* scratch, where a VGPR and an SGPR can be added */
    Field extra_dwords; /* of non-sequential image addresses */
    FlagField flags[11];
} Layout;

const Layout *memory_layout(const Target *target, Format format, const Signature *signature);
/* The MODIFIER_* that the format has on the target. */
uint32_t layout_flags(const Target *target, const Layout *layout);

/* Those that llvm-mc reads on the instruction, but does not encode. */
uint32_t ignored_flags(const Target *target, const Variant *variant);

/* How the base register of a flat, global or scratch instruction is `off`. */
unsigned absent_base_code(const Target *target, Format format, bool has_address);

static inline void put_field(uint32_t *words, Field field, uint32_t value)
{
    uint32_t bits = value >> field.dropped & ((1u << field.width) - 1);
    words[field.position / 32] |= bits << field.position % 32;
}

static inline uint32_t get_field(const uint32_t *words, Field field)
{
    uint32_t bits = words[field.position / 32] >> field.position % 32;
    return (bits & ((1u << field.width) - 1)) << field.dropped;
}

/* The field for the image address of this index, counting those of SLOT_ADDRESS as 0. */
static inline Field image_address_field(const Target *target, unsigned index)
{
    if (target->generation >= GFX12)
        return (Field){index == 4 ? 56 : 64 + 8 * index, 8, 0};
    return (Field){index ? 56 + 8 * index : 32, 8, 0};
}

#define TENSOR_UNUSED_GROUP ((Field){56, 8, 0}) /* holds null */

enum { SMRD_HAS_OFFSET = 1 << 8 };
enum { SMEM_HAS_SOFFSET = 1 << 14, SMEM_HAS_OFFSET = 1 << 17 }; /* GFX8 and GFX9 */
enum { FLAT_SEGMENT_SCRATCH = 1, FLAT_SEGMENT_GLOBAL = 2 };

static inline Field flat_segment_field(const Target *target)
{
    return (Field){target->generation >= GFX12 ? 24 : target->generation == GFX11 ? 16 : 14, 2, 0};
}

#endif
