/* Which registers each generation has, and how it numbers the scalar ones. */
#include "isa/codes.h"

enum { CODE_TBA = 108, CODE_GFX8_TTMP0 = 112, GFX8_TTMPS = 12 };

/* The code of the first register after the numbered ones.  Before GFX10 it is flat_scratch. */
static unsigned end_of_sgprs(const Target *target)
{
    return target->generation < GFX8 ? 104 : target->generation < GFX10 ? 102 : REG_VCC;
}

unsigned special_register_code(const Target *target, unsigned reg)
{
    if (reg < REG_M0)
        return target->generation <= GFX8 ? reg - REG_TTMP0 + CODE_GFX8_TTMP0 : reg;
    if (reg <= REG_NULL)
        return target->generation >= GFX11 ? reg ^ 1 : reg; /* GFX11 swapped m0 and null */
    if (reg >= REG_FLAT_SCRATCH && reg < REG_TBA)
        return reg - REG_FLAT_SCRATCH + end_of_sgprs(target);
    if (reg >= REG_TBA && reg <= REG_TMA + 1)
        return reg - REG_TBA + CODE_TBA;
    return reg;
}

static unsigned register_of_code(const Target *target, unsigned code)
{
    if (code < REG_VCC && code >= end_of_sgprs(target))
        return code - end_of_sgprs(target) + REG_FLAT_SCRATCH;
    if (code >= CODE_TBA && code < REG_M0 && target->generation <= GFX8)
        return code < CODE_GFX8_TTMP0 ? code - CODE_TBA + REG_TBA
                                      : code - CODE_GFX8_TTMP0 + REG_TTMP0;
    if ((code == REG_M0 || code == REG_NULL) && target->generation >= GFX11)
        return code ^ 1;
    return code;
}

static unsigned scalar_alignment(unsigned size)
{
    return size > 2 ? 4 : MAX(size, 1);
}

Operand scalar_register_of_code(const Target *target, unsigned code, unsigned size)
{
    unsigned reg = register_of_code(target, code);
    bool is_numbered = reg < REG_VCC || (reg >= REG_TTMP0 && reg < REG_M0);
    if (is_numbered) {
        reg &= ~(scalar_alignment(size) - 1); /* the hardware ignores these bits */
        bool fits = reg + size <= (reg < REG_VCC ? REG_TTMP0 : REG_M0);
        return fits ? operand_register(reg, size) : (Operand){0};
    }
    if (code >= CODE_ZERO) {
        bool exists =
            (code / 2 == REG_FLAT_SCRATCH_BASE / 2 && target_has(target, FEATURE_GLOBAL_SCRATCH)) ||
            (code >= REG_SHARED_BASE && code <= REG_POPS_EXITING_WAVE_ID) ||
            (code >= REG_VCCZ && code <= REG_LDS_DIRECT);
        return exists && size <= 2 ? operand_register(reg, size) : (Operand){0};
    }
    bool fits = size == 1 || reg == REG_NULL || (size == 2 && reg % 2 == 0 && reg != REG_M0);
    return fits ? operand_register(reg, size) : (Operand){0};
}

static const char *check_vector_register(const Target *target, unsigned reg, unsigned size)
{
    if (reg >= REG_AGPR0 && !target_has(target, FEATURE_AGPRS))
        return "only gfx908, gfx90a, gfx942 and gfx950 have AGPRs";
    if (target_has(target, FEATURE_VGPR_MSB)) {
        if (reg + size > REG_AGPR0)
            return "VGPRs are numbered from 0 to 1023";
    } else if (reg + size > (reg < REG_AGPR0 ? REG_UPPER_VGPR0 : REG_COUNT)) {
        return "vector registers are numbered from 0 to 255";
    }
    if (size > 1 && reg % 2 && target_has(target, FEATURE_ALIGNED_VGPR_TUPLES))
        return "on this processor a tuple of vector registers starts at an even number";
    return NULL;
}

static const char *check_numbered_scalar(const Target *target, unsigned reg, unsigned size)
{
    if (reg % scalar_alignment(size))
        return "a pair of scalar registers starts at an even number, and a longer tuple at a "
               "multiple of 4";
    if (reg >= REG_TTMP0 && target->generation <= GFX8)
        return reg + size > REG_TTMP0 + GFX8_TTMPS
                   ? "before GFX9 the trap registers are ttmp0 to ttmp11"
                   : NULL;
    if (reg >= REG_TTMP0)
        return reg + size > REG_M0 ? "the trap registers are ttmp0 to ttmp15" : NULL;
    if (reg + size <= end_of_sgprs(target))
        return NULL;
    if (target->generation < GFX8)
        return "before GFX8 the SGPRs are s0 to s103";
    return target->generation < GFX10 ? "on GFX8 and GFX9 the SGPRs are s0 to s101"
                                      : "the SGPRs are s0 to s105";
}

static const char *check_source_only(const Target *target, unsigned reg)
{
    Generation generation = target->generation;
    if (reg >= REG_SHARED_BASE && reg <= REG_PRIVATE_LIMIT)
        return generation <= GFX8 ? "the aperture registers need GFX9 or later" : NULL;
    if (reg / 2 == REG_FLAT_SCRATCH_BASE / 2)
        return target_has(target, FEATURE_GLOBAL_SCRATCH)
                   ? NULL
                   : "only gfx1250 and gfx1251 have src_flat_scratch_base_lo and _hi";
    if (reg == REG_POPS_EXITING_WAVE_ID)
        return generation <= GFX8 || generation >= GFX11
                   ? "only GFX9 and GFX10 have src_pops_exiting_wave_id"
                   : NULL;
    if (reg == REG_VCCZ || reg == REG_EXECZ)
        return generation >= GFX11 ? "GFX11 and later have no src_vccz or src_execz" : NULL;
    if (reg == REG_LDS_DIRECT)
        return generation >= GFX11 || target_has(target, FEATURE_UNIFIED_VGPRS)
                   ? "this processor has no lds_direct operand"
                   : NULL;
    return reg == REG_SCC ? NULL : "there is no such register";
}

const char *check_register(const Target *target, unsigned reg, unsigned size)
{
    if (reg >= REG_VGPR0)
        return check_vector_register(target, reg, size);
    if (reg < REG_VCC || (reg >= REG_TTMP0 && reg < REG_M0))
        return check_numbered_scalar(target, reg, size);
    if (reg == REG_NULL)
        return target_has(target, FEATURE_NULL_REGISTER) ? NULL : "null needs GFX10 or later";
    if (size > 2 || (size == 2 && (reg == REG_M0 || (reg % 2 && reg < REG_FLAT_SCRATCH_BASE))))
        return "the register is narrower than the operand";
    if (reg < REG_FLAT_SCRATCH)
        return NULL;
    if (reg < REG_TBA && target->generation >= GFX10)
        return "from GFX10 on, flat_scratch and xnack_mask are reached with s_getreg and s_setreg";
    if (reg < REG_XNACK_MASK)
        return target->generation == GFX6 ? "GFX6 has no flat_scratch" : NULL;
    if (reg < REG_TBA)
        return target_has(target, FEATURE_XNACK) ? NULL : "this processor has no XNACK";
    if (reg <= REG_TMA + 1)
        return target->generation <= GFX8 ? NULL : "GFX9 and later have no tba or tma";
    return check_source_only(target, reg);
}
