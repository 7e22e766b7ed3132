/* LLVM's names for registers and their classes. */
#include "mirtext/syntax.h"

static const struct {
    char name[28];
    uint8_t reg, size;
} special_registers[] = {
    {"vcc", REG_VCC, 2},
    {"vcc_lo", REG_VCC, 1},
    {"vcc_hi", REG_VCC_HI, 1},
    {"exec", REG_EXEC, 2},
    {"exec_lo", REG_EXEC, 1},
    {"exec_hi", REG_EXEC_HI, 1},
    {"m0", REG_M0, 1},
    {"sgpr_null", REG_NULL, 1},
    {"sgpr_null64", REG_NULL, 2},
    {"flat_scr", REG_FLAT_SCRATCH, 2},
    {"flat_scr_lo", REG_FLAT_SCRATCH, 1},
    {"flat_scr_hi", REG_FLAT_SCRATCH + 1, 1},
    {"xnack_mask", REG_XNACK_MASK, 2},
    {"xnack_mask_lo", REG_XNACK_MASK, 1},
    {"xnack_mask_hi", REG_XNACK_MASK + 1, 1},
    {"tba", REG_TBA, 2},
    {"tba_lo", REG_TBA, 1},
    {"tba_hi", REG_TBA + 1, 1},
    {"tma", REG_TMA, 2},
    {"tma_lo", REG_TMA, 1},
    {"tma_hi", REG_TMA + 1, 1},
    {"src_flat_scratch_base", REG_FLAT_SCRATCH_BASE, 2},
    {"src_flat_scratch_base_lo", REG_FLAT_SCRATCH_BASE, 1},
    {"src_flat_scratch_base_hi", REG_FLAT_SCRATCH_BASE + 1, 1},
    {"src_shared_base", REG_SHARED_BASE, 2},
    {"src_shared_base_lo", REG_SHARED_BASE, 1},
    {"src_shared_limit", REG_SHARED_LIMIT, 2},
    {"src_shared_limit_lo", REG_SHARED_LIMIT, 1},
    {"src_private_base", REG_PRIVATE_BASE, 2},
    {"src_private_base_lo", REG_PRIVATE_BASE, 1},
    {"src_private_limit", REG_PRIVATE_LIMIT, 2},
    {"src_private_limit_lo", REG_PRIVATE_LIMIT, 1},
    {"src_pops_exiting_wave_id", REG_POPS_EXITING_WAVE_ID, 1},
    {"src_vccz", REG_VCCZ, 1},
    {"src_execz", REG_EXECZ, 1},
    {"src_scc", REG_SCC, 1},
    {"scc", REG_SCC, 1},
    {"lds_direct", REG_LDS_DIRECT, 1},
    {"mode", REG_MODE, 1},
};

static const struct {
    char name[5];
    uint16_t first, count;
} files[] = {
    {"sgpr", REG_SGPR0, REG_VCC},
    {"ttmp", REG_TTMP0, REG_M0 - REG_TTMP0},
    {"vgpr", REG_VGPR0, REG_AGPR0 - REG_VGPR0},
    {"agpr", REG_AGPR0, 256},
};

enum { LONGEST_TUPLE = 32, FILE_NAME_SIZE = 4 };

/* A register of a size that LLVM has no name for gets the name of another size. */
static const char *special_name(Operand operand, unsigned flags)
{
    const char *name = "noreg";
    if (operand.value == REG_SCC && flags & TERM_IMPLICIT)
        return "scc";
    for (size_t i = 0; i < COUNT_OF(special_registers); i++) {
        if (special_registers[i].reg != operand.value)
            continue;
        name = special_registers[i].name;
        if (special_registers[i].size == operand.size)
            break;
    }
    return name;
}

void write_register(Operand operand, unsigned flags, Buffer *out)
{
    for (size_t file = 0; operand.kind && file < COUNT_OF(files); file++) {
        unsigned index = operand.value - files[file].first;
        if (index >= files[file].count)
            continue;
        for (unsigned i = 0; i < MAX(operand.size, 1) && index + i < files[file].count; i++) {
            buffer_text(out, i ? "_" : "");
            buffer_text(out, files[file].name);
            buffer_decimal(out, index + i);
        }
        buffer_text(out, flags & TERM_HIGH_HALF ? "_hi16" : flags & TERM_LOW_HALF ? "_lo16" : "");
        return;
    }
    buffer_text(out, operand.kind ? special_name(operand, flags) : "noreg");
}

/* One of "vgpr0_vgpr1"; REG_COUNT if it is none. */
static unsigned read_dword(Str name)
{
    uint64_t index;
    for (size_t file = 0; file < COUNT_OF(files); file++) {
        if (str_starts_with(name, str_from(files[file].name)) &&
            read_integer(str_skip(name, FILE_NAME_SIZE), &index) && index < files[file].count)
            return files[file].first + (unsigned)index;
    }
    return REG_COUNT;
}

static bool read_tuple(Str name, Term *term)
{
    unsigned first = read_dword(str_split(&name, '_')), size = 1;
    if (str_is(name, "lo16") || str_is(name, "hi16")) {
        term->flags |= name.data[0] == 'h' ? TERM_HIGH_HALF : TERM_LOW_HALF;
        name.size = 0;
    }
    for (; name.size; size++) {
        unsigned next = read_dword(str_split(&name, '_'));
        if (next != first + size || next == REG_AGPR0 || size == LONGEST_TUPLE)
            return false;
    }
    term->operand = operand_register(first, size);
    return first != REG_COUNT;
}

bool read_register(Str name, Term *term)
{
    if (str_is(name, "noreg") || read_tuple(name, term))
        return true;
    for (size_t i = 0; i < COUNT_OF(special_registers); i++) {
        if (str_is(name, special_registers[i].name)) {
            term->operand = operand_register(special_registers[i].reg, special_registers[i].size);
            return true;
        }
    }
    return false;
}

Str register_class_name(Arena *arena, const Target *target, unsigned first, unsigned dwords)
{
    if (first == REG_SGPR0)
        return str_format(arena, dwords > 2 ? "sgpr_%u" : "sreg_%u", 32 * dwords);
    if (dwords == 1)
        return first == REG_VGPR0 ? STR("vgpr_32") : STR("agpr_32");
    return str_format(arena, "%creg_%u%s", first == REG_VGPR0 ? 'v' : 'a', 32 * dwords,
                      target_has(target, FEATURE_ALIGNED_VGPR_TUPLES) ? "_align2" : "");
}

Operand read_register_class(Str name)
{
    static const uint16_t firsts[] = {REG_SGPR0, REG_SGPR0, REG_VGPR0, REG_VGPR0,
                                      REG_VGPR0, REG_AGPR0, REG_AGPR0};
    uint32_t prefix = find_among(str_split(&name, '_'), "sreg sgpr vreg vgpr av areg agpr");
    uint64_t bits;
    if (prefix == NO_INDEX || !read_integer(str_split(&name, '_'), &bits) || !bits || bits % 32 ||
        bits / 32 > UINT8_MAX)
        return (Operand){0};
    return operand_register(firsts[prefix], bits / 32);
}
