/* Converts texels between memory and registers.  Source: "Data Formats" in AMD's manuals. */
#include "sim/formats.h"

#include "sim/integers.h"

enum { SELECT_ZERO, SELECT_ONE, SELECT_X = 4, SELECT_BITS = 3 };

/* Sets of NumberFormat. */
enum { FIXED = 0x3f, FLOATS = 0x80, WIDE = 0xb0, ANY = 0xbf, UNSCALED = 0x33 };

/* Names start with the highest channel, and `bits` with the lowest. */
static const struct {
    char name[12];
    uint8_t bits[CHANNELS];
    uint8_t numbers, numbers_from_gfx11;
} layouts[] = {
    {""},
    {"8", {8}, FIXED, FIXED},
    {"16", {16}, ANY, ANY},
    {"8_8", {8, 8}, FIXED, FIXED},
    {"32", {32}, WIDE, WIDE},
    {"16_16", {16, 16}, ANY, ANY},
    {"10_11_11", {11, 11, 10}, ANY, FLOATS},
    {"11_11_10", {10, 11, 11}, ANY, FLOATS},
    {"10_10_10_2", {2, 10, 10, 10}, FIXED, UNSCALED},
    {"2_10_10_10", {10, 10, 10, 2}, FIXED, FIXED},
    {"8_8_8_8", {8, 8, 8, 8}, FIXED, FIXED},
    {"32_32", {32, 32}, WIDE, WIDE},
    {"16_16_16_16", {16, 16, 16, 16}, ANY, ANY},
    {"32_32_32", {32, 32, 32}, WIDE, WIDE},
    {"32_32_32_32", {32, 32, 32, 32}, WIDE, WIDE},
};

static const char number_names[][8] = {"unorm", "snorm", "uscaled", "sscaled",
                                       "uint",  "sint",  "",        "float"};

TexelFormat format_from_parts(unsigned data, unsigned number)
{
    if (data >= COUNT_OF(layouts) || !(layouts[data].numbers >> number & 1))
        return (TexelFormat){0};
    return (TexelFormat){(uint8_t)data, (uint8_t)number};
}

/* Unified numbers count the target's formats in order, from 1. */
TexelFormat format_from_unified(const Target *target, unsigned unified)
{
    for (size_t data = 1; data < COUNT_OF(layouts); data++) {
        unsigned numbers =
            target->generation >= GFX11 ? layouts[data].numbers_from_gfx11 : layouts[data].numbers;
        for (; numbers; numbers &= numbers - 1) {
            if (--unified == 0)
                return format_from_parts((unsigned)data, trailing_zeros(numbers));
        }
    }
    return (TexelFormat){0};
}

unsigned format_to_unified(const Target *target, TexelFormat format)
{
    for (unsigned unified = 1;; unified++) {
        TexelFormat candidate = format_from_unified(target, unified);
        if (!candidate.data)
            return 0;
        if (candidate.data == format.data && candidate.number == format.number)
            return unified;
    }
}

TexelFormat format_from_name(Str name)
{
    for (unsigned data = 1; data < COUNT_OF(layouts); data++) {
        Str rest = name;
        if (!sim_take_prefix(&rest, layouts[data].name) || !sim_take_prefix(&rest, "_"))
            continue;
        for (unsigned number = 0; number < COUNT_OF(number_names); number++) {
            if (str_is(rest, number_names[number]))
                return format_from_parts(data, number);
        }
    }
    return (TexelFormat){0};
}

unsigned format_bytes(TexelFormat format)
{
    const uint8_t *bits = layouts[format.data].bits;
    return (unsigned)(bits[0] + bits[1] + bits[2] + bits[3]) / 8;
}

unsigned format_plain_selects(TexelFormat format)
{
    unsigned selects = 0;
    for (unsigned i = 0; i < CHANNELS; i++) {
        unsigned absent = i == CHANNELS - 1 ? SELECT_ONE : SELECT_ZERO;
        selects |= (layouts[format.data].bits[i] ? SELECT_X + i : absent) << SELECT_BITS * i;
    }
    return selects;
}

/* Floats of 10 and 11 bits have no sign. */
static FloatFormat small_float(unsigned bits)
{
    return bits == 16 ? FLOAT_F16 : (FloatFormat){5, (uint8_t)(bits - 5), SPECIALS_IEEE};
}

static uint32_t widen_channel(NumberFormat number, unsigned bits, uint32_t field)
{
    int32_t extended = (int32_t)sign_extend(field, bits);
    switch (number) {
    case NUMBER_UNORM:
        return f32_bits((float)field / (float)low_mask(bits));
    case NUMBER_SNORM:
        return f32_bits(fmaxf((float)extended / (float)low_mask(bits - 1), -1));
    case NUMBER_USCALED:
        return f32_bits((float)field);
    case NUMBER_SSCALED:
        return f32_bits((float)extended);
    case NUMBER_SINT:
        return (uint32_t)extended;
    case NUMBER_FLOAT:
        return bits == 32 ? field : f32_bits((float)float_widen(small_float(bits), field));
    default:
        return field;
    }
}

static int64_t narrow_channel(NumberFormat number, unsigned bits, uint32_t channel)
{
    int64_t most = (int64_t)low_mask(bits), most_signed = most / 2;
    float value = f32_from_bits(channel);
    switch (number) {
    case NUMBER_UNORM:
        return float_to_normalized(value, 0, most);
    case NUMBER_SNORM:
        return float_to_normalized(value, -most_signed, most_signed);
    case NUMBER_USCALED:
        return float_to_integer(value, 0, most);
    case NUMBER_SSCALED:
        return float_to_integer(value, -most_signed - 1, most_signed);
    case NUMBER_UINT:
        return MIN((int64_t)channel, most);
    case NUMBER_SINT:
        return MAX(MIN((int64_t)(int32_t)channel, most_signed), -most_signed - 1);
    default:
        if (bits == 32)
            return channel;
        return float_narrow(small_float(bits), bits < 16 && value < 0 ? 0 : value, ROUND_TO_ZERO,
                            false);
    }
}

Texel texel_unpack(TexelFormat format, const uint8_t *bytes)
{
    uint32_t dwords[CHANNELS] = {0};
    memcpy(dwords, bytes, format_bytes(format));
    Texel texel = {{0, 0, 0, format_one(format)}};
    const uint8_t *bits = layouts[format.data].bits;
    for (unsigned i = 0, at = 0; i < CHANNELS && bits[i]; at += bits[i++]) {
        uint32_t field = (uint32_t)unsigned_field(dwords[at / 32], at % 32, bits[i]);
        texel.channels[i] = widen_channel(format.number, bits[i], field);
    }
    return texel;
}

void texel_pack(TexelFormat format, Texel texel, uint8_t *bytes)
{
    uint32_t dwords[CHANNELS] = {0};
    const uint8_t *bits = layouts[format.data].bits;
    for (unsigned i = 0, at = 0; i < CHANNELS && bits[i]; at += bits[i++]) {
        uint64_t field = (uint64_t)narrow_channel(format.number, bits[i], texel.channels[i]);
        dwords[at / 32] |= (uint32_t)(field & low_mask(bits[i])) << at % 32;
    }
    memcpy(bytes, dwords, format_bytes(format));
}

Texel texel_select(TexelFormat format, Texel texel, unsigned selects)
{
    Texel result = {0};
    for (unsigned i = 0; i < CHANNELS; i++) {
        unsigned select = (unsigned)unsigned_field(selects, SELECT_BITS * i, SELECT_BITS);
        if (select >= SELECT_X)
            result.channels[i] = texel.channels[select - SELECT_X];
        else if (select == SELECT_ONE)
            result.channels[i] = format_one(format);
    }
    return result;
}

Texel texel_deselect(Texel texel, unsigned selects)
{
    Texel result = {0};
    for (unsigned i = CHANNELS; i-- > 0;) {
        unsigned select = (unsigned)unsigned_field(selects, SELECT_BITS * i, SELECT_BITS);
        if (select >= SELECT_X)
            result.channels[select - SELECT_X] = texel.channels[i];
    }
    return result;
}

/* Counts halves from the first register's lower one. */
static unsigned half_of(const Wave *wave, TexelRegisters registers, unsigned component)
{
    bool is_packed = registers.is_d16 && !target_has(&wave->dispatch->target, FEATURE_UNPACKED_D16);
    return registers.first_half + (is_packed ? component : 2 * component);
}

Texel texel_from_registers(const Wave *wave, unsigned lane, TexelRegisters registers,
                           TexelFormat format)
{
    NumberFormat number = format_is_integer(format) ? format.number : NUMBER_FLOAT;
    Texel texel = {0};
    for (unsigned i = 0; i < registers.count; i++) {
        unsigned half = half_of(wave, registers, i);
        uint32_t value = wave_row(wave, registers.reg + half / 2)[lane];
        texel.channels[i] =
            registers.is_d16 ? widen_channel(number, 16, value >> 16 * (half % 2) & 0xffff) : value;
    }
    return texel;
}

void texel_to_registers(Wave *wave, unsigned lane, TexelRegisters registers, TexelFormat format,
                        Texel texel)
{
    const Target *target = &wave->dispatch->target;
    NumberFormat number = format_is_integer(format) ? format.number : NUMBER_FLOAT;
    bool clears_other_half =
        target_has(target, FEATURE_UNPACKED_D16) || setting_may_be_on(target->sramecc);
    for (unsigned i = 0; i < registers.count; i++) {
        unsigned half = half_of(wave, registers, i), shift = 16 * (half % 2);
        uint32_t *home = &wave_row(wave, registers.reg + half / 2)[lane];
        if (!registers.is_d16) {
            *home = texel.channels[i];
            continue;
        }
        uint32_t kept = clears_other_half && (!i || !shift) ? 0 : *home & ~(0xffffu << shift);
        *home = kept | (uint32_t)(narrow_channel(number, 16, texel.channels[i]) & 0xffff) << shift;
    }
}
