/* What a memory instruction does at an address, and doing it.
 *
 * The names of loads, stores and atomics are made of the same few words in every address space,
 * so a table of words describes them all.  An unknown word means that there is no handler.
 */
#include "sim/checks/checks.h"
#include "sim/memory.h"

typedef struct {
    char text[10];
    uint8_t kind, atomic, bytes;
    uint16_t flags;
} Word;

static const Word words[] = {
    {"load", .kind = ACCESS_LOAD},
    {"store", .kind = ACCESS_STORE},
    {"atomic", .kind = ACCESS_ATOMIC},
    {"rtn", .kind = ACCESS_ATOMIC},
    {"d16", .flags = ACCESS_HALF_REGISTER},
    {"hi", .flags = ACCESS_HIGH_HALF},
    {"pk", .flags = ACCESS_PACKED},
    {"2addr", .flags = ACCESS_TWO_ADDRESSES},
    {"stride64", .flags = ACCESS_STRIDE_64},
    {"addtid", .flags = ACCESS_ADDS_LANE},
    {"lds", .flags = ACCESS_TO_LDS},
    {"block", .flags = ACCESS_BLOCK},

    {"monitor", .flags = ACCESS_COHERENT},

    {"b8", .bytes = 1},
    {"u8", .bytes = 1},
    {"ubyte", .bytes = 1},
    {"i8", .bytes = 1, .flags = ACCESS_SIGNED},
    {"sbyte", .bytes = 1, .flags = ACCESS_SIGNED},
    {"b16", .bytes = 2},
    {"u16", .bytes = 2},
    {"ushort", .bytes = 2},
    {"i16", .bytes = 2, .flags = ACCESS_SIGNED},
    {"sshort", .bytes = 2, .flags = ACCESS_SIGNED},
    {"b32", .bytes = 4},
    {"u32", .bytes = 4},
    {"dword", .bytes = 4},
    {"i32", .bytes = 4, .flags = ACCESS_SIGNED},
    {"f16", .bytes = 4, .flags = ACCESS_FLOAT},
    {"bf16", .bytes = 4, .flags = ACCESS_FLOAT | ACCESS_BFLOAT},
    {"f32", .bytes = 4, .flags = ACCESS_FLOAT},
    {"flt", .bytes = 4, .flags = ACCESS_FLOAT},
    {"b64", .bytes = 8},
    {"u64", .bytes = 8},
    {"x2", .bytes = 8},
    {"dwordx2", .bytes = 8},
    {"i64", .bytes = 8, .flags = ACCESS_SIGNED},
    {"f64", .bytes = 8, .flags = ACCESS_FLOAT},
    {"b96", .bytes = 12},
    {"dwordx3", .bytes = 12},
    {"b128", .bytes = 16},
    {"dwordx4", .bytes = 16},
    {"b256", .bytes = 32},
    {"b512", .bytes = 64},

    {"swap", .atomic = ATOMIC_SWAP},
    {"storexchg", .atomic = ATOMIC_SWAP},
    {"cmpswap", .atomic = ATOMIC_COMPARE_SWAP},
    {"cmpstore", .atomic = ATOMIC_COMPARE_SWAP},
    {"fcmpswap", .atomic = ATOMIC_COMPARE_SWAP, .flags = ACCESS_FLOAT},
    {"cmpst", .atomic = ATOMIC_COMPARE_SWAP, .flags = ACCESS_COMPARAND_FIRST},
    {"add", .atomic = ATOMIC_ADD},
    {"sub", .atomic = ATOMIC_SUBTRACT},
    {"rsub", .atomic = ATOMIC_SUBTRACT_REVERSED},
    {"csub", .atomic = ATOMIC_SUBTRACT_CLAMPED},
    {"clamp", .atomic = ATOMIC_SUBTRACT_CLAMPED},
    {"cond", .atomic = ATOMIC_SUBTRACT_IF_ENOUGH},
    {"wrap", .atomic = ATOMIC_WRAP},
    {"inc", .atomic = ATOMIC_INCREMENT},
    {"dec", .atomic = ATOMIC_DECREMENT},
    {"min", .atomic = ATOMIC_MIN},
    {"umin", .atomic = ATOMIC_MIN},
    {"smin", .atomic = ATOMIC_MIN, .flags = ACCESS_SIGNED},
    {"max", .atomic = ATOMIC_MAX},
    {"umax", .atomic = ATOMIC_MAX},
    {"smax", .atomic = ATOMIC_MAX, .flags = ACCESS_SIGNED},
    {"and", .atomic = ATOMIC_AND},
    {"or", .atomic = ATOMIC_OR},
    {"xor", .atomic = ATOMIC_XOR},
    {"mskor", .atomic = ATOMIC_MASK_OR},
};

static bool read_word(Str text, Access *access)
{
    for (const Word *word = words; word < words + COUNT_OF(words); word++) {
        if (!str_is(text, word->text))
            continue;
        access->kind = word->atomic ? ACCESS_ATOMIC : MAX(access->kind, word->kind);
        /* A variant of subtraction outranks the "sub" beside it. */
        access->atomic = MAX(access->atomic, word->atomic);
        access->bytes = word->bytes ? word->bytes : access->bytes;
        access->flags |= word->flags;
        return true;
    }
    return false;
}

static bool is_coherent(const Target *target, const Inst *inst)
{
    enum { SCOPE_DEVICE = 2 };
    if (target_has(target, FEATURE_TEMPORAL_HINTS))
        return inst->modifiers.scope >= SCOPE_DEVICE;
    return inst->modifiers.flags & (MODIFIER_GLC | MODIFIER_SCC);
}

bool sim_plan_access(const Target *target, const Inst *inst, Str name, Access *access)
{
    *access = (Access){.bytes = 4};
    while (name.size) {
        if (!read_word(str_split(&name, '_'), access))
            return false;
    }
    if (access->kind == ACCESS_ATOMIC || is_coherent(target, inst))
        access->flags |= ACCESS_COHERENT;
    if (inst->modifiers.flags & MODIFIER_LDS)
        access->flags |= ACCESS_TO_LDS;
    /* Error correction needs whole dwords, and code for "any" must allow for it. */
    if (setting_may_be_on(target->sramecc))
        access->flags |= ACCESS_CLEARS_OTHER_HALF;

    access->has_result = inst->operands[SLOT_DST].kind == OPERAND_REGISTER;
    access->result = (uint16_t)inst->operands[SLOT_DST].value;
    access->data = (uint16_t)inst->operands[SLOT_DATA].value;
    access->second_data = access->data;
    if (isa_format(inst->opcode) == FORMAT_DS && operand_is_vector(inst->operands[SLOT_DATA1]))
        access->second_data = (uint16_t)inst->operands[SLOT_DATA1].value;
    else if (access->atomic == ATOMIC_COMPARE_SWAP)
        access->second_data += access->bytes / 4;
    if (access->flags & ACCESS_COMPARAND_FIRST)
        SWAP(uint16_t, access->data, access->second_data);
    return access->kind == ACCESS_LOAD ||
           (access->kind != ACCESS_NONE && !(access->flags & ACCESS_TO_LDS));
}

Access sim_access_dword(const Access *access, unsigned index)
{
    Access part = *access;
    part.bytes = MIN(access->bytes, 4);
    part.result = (uint16_t)(part.result + index);
    part.data = (uint16_t)(part.data + index);
    return part;
}

uint32_t sim_load_dword(const Access *access, const uint8_t *pointer)
{
    uint32_t value = pointer[0];
    for (unsigned i = 1; i < access->bytes && i < 4; i++)
        value |= (uint32_t)pointer[i] << 8 * i;
    return access->flags & ACCESS_SIGNED ? (uint32_t)sign_extend(value, 8 * access->bytes) : value;
}

void sim_gather_store(const Wave *wave, const Access *access, unsigned lane, uint32_t data[4])
{
    data[0] = wave_row(wave, access->data)[lane] >> (access->flags & ACCESS_HIGH_HALF ? 16 : 0);
    for (unsigned i = 1; i < access->bytes / 4u; i++)
        data[i] = wave_row(wave, access->data + i)[lane];
}

static void load_small(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes)
{
    uint32_t *row = wave_row(wave, access->result);
    unsigned shift = access->flags & ACCESS_HIGH_HALF ? 16 : 0;
    uint32_t written = access->flags & ACCESS_HALF_REGISTER ? 0xffffu << shift : UINT32_MAX;
    uint32_t kept = access->flags & ACCESS_CLEARS_OTHER_HALF ? 0 : ~written;
    each_lane (lane, lanes)
        row[lane] =
            (sim_load_dword(access, pointers[lane]) << shift & written) | (row[lane] & kept);
}

static void load(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes)
{
    if (access->bytes < 4)
        load_small(wave, access, pointers, lanes);
    for (size_t i = 0; i < access->bytes / 4u; i++) {
        uint32_t *row = wave_row(wave, access->result + i);
        unsigned leading = trailing_zeros(~lanes);
#pragma GCC unroll 4
        for (size_t lane = 0; lane < leading; lane++)
            memcpy(&row[lane], pointers[lane] + 4 * i, 4);
        each_lane (lane, lanes & ~low_mask(leading))
            memcpy(&row[lane], pointers[lane] + 4 * i, 4);
    }
}

static void store(const Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes)
{
    each_lane (lane, lanes) {
        uint32_t data[4];
        sim_gather_store(wave, access, lane, data);
        if (access->bytes == 4)
            memcpy(pointers[lane], data, 4);
        else
            memcpy(pointers[lane], data, access->bytes);
    }
}

static uint64_t read_value(const Wave *wave, const Access *access, unsigned reg, unsigned lane)
{
    uint64_t high = access->bytes == 8 ? wave_row(wave, reg + 1)[lane] : 0;
    return wave_row(wave, reg)[lane] | high << 32;
}

static void modify(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes)
{
    each_lane (lane, lanes) {
        uint64_t old =
            sim_apply_atomic(access, pointers[lane], read_value(wave, access, access->data, lane),
                             read_value(wave, access, access->second_data, lane));
        if (!wave->worker->has_changed_memory)
            wave->worker->has_changed_memory = memcmp(pointers[lane], &old, access->bytes) != 0;
        for (unsigned i = 0; access->has_result && i < access->bytes / 4u; i++)
            wave_row(wave, access->result + i)[lane] = (uint32_t)(old >> 32 * i);
    }
}

void sim_transfer(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes)
{
    if (access->flags & ACCESS_COHERENT && access->kind != ACCESS_STORE && lanes)
        sim_note_poll(wave, pointers[trailing_zeros(lanes)], access->bytes);
    if (wave->watch)
        watch_access(wave, access, pointers, lanes);
    if (access->kind == ACCESS_LOAD)
        load(wave, access, pointers, lanes);
    else if (access->kind == ACCESS_STORE)
        store(wave, access, pointers, lanes);
    else
        modify(wave, access, pointers, lanes);
}
