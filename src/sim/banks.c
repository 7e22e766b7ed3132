/* What bank conflicts add to an LDS access, for the cycle model.
 *
 * The LDS serves a wave in phases, each for a fixed set of lanes.  A phase takes as many cycles as
 * its busiest bank has different dwords to deliver.
 *
 * Sources: the "AMDGPU Kernel Optimization Guide" of nod-ai/shark-ai for 32 banks, and table 5 of
 * the HipKittens paper for gfx950.  No phases are published for RDNA.  There 32 lanes count as one,
 * which gives the fewest cycles that any division could.
 */
#include "sim/timing.h"

enum { MOST_BANKS = 64, HALF_WAVE = 32, MOST_PHASES = 4 };

/* The same for both halves of a wave of 64. */
typedef struct {
    uint8_t banks;
    uint32_t lanes[MOST_PHASES]; /* of each phase; 0 after the last */
} Phases;

static const Phases whole_half = {32, {0xffffffff}};
static const Phases by_sixteen = {32, {0x0000ffff, 0xffff0000}};
static const Phases by_eight = {32, {0x000000ff, 0x0000ff00, 0x00ff0000, 0xff000000}};
static const Phases crossed_eight = {32, {0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000}};
static const Phases wide_whole_half = {64, {0xffffffff}};
static const Phases wide_crossed_sixteen = {64, {0x0ff0f00f, 0xf00f0ff0}};

bool timing_reads_64_banks(const Target *target, Opcode opcode)
{
    return target->family == FAMILY_GFX950 &&
           (opcode == OP_DS_LOAD_B64 || opcode == OP_DS_LOAD_B128 ||
            opcode == OP_DS_READ_B64_TR_B4 || opcode == OP_DS_READ_B64_TR_B8 ||
            opcode == OP_DS_READ_B64_TR_B16);
}

static const Phases *phases_of(const Target *target, Opcode opcode, const Access *access)
{
    if (target->generation >= GFX10 || access->bytes <= 4)
        return &whole_half;
    if (timing_reads_64_banks(target, opcode))
        return access->bytes == 8 ? &wide_whole_half : &wide_crossed_sixteen;
    return access->bytes == 8            ? &by_sixteen
           : access->kind == ACCESS_LOAD ? &crossed_eight
                                         : &by_eight;
}

/* Lanes that name the same dword share a cycle, unless each of them updates it. */
static unsigned phase_cycles(const Access *access, const uint32_t *addresses, uint64_t lanes,
                             unsigned banks)
{
    uint32_t served[MOST_BANKS][HALF_WAVE];
    uint8_t counts[MOST_BANKS] = {0};
    unsigned most = 0;
    each_lane (lane, lanes) {
        for (uint32_t i = 0; 4 * i < access->bytes; i++) {
            uint32_t dword = addresses[lane] / 4 + i, bank = dword % banks, seen = 0;
            while (seen < counts[bank] && served[bank][seen] != dword)
                seen++;
            if (seen == counts[bank] || access->kind == ACCESS_ATOMIC)
                served[bank][counts[bank]++] = dword;
            most = MAX(most, counts[bank]);
        }
    }
    return most;
}

unsigned timing_conflict_cycles(const Wave *wave, const Access *access, const uint32_t *addresses)
{
    const Phases *phases = phases_of(&wave->dispatch->target, wave->step->inst[0].opcode, access);
    unsigned extra = 0;
    for (unsigned first = 0; first < wave->size; first += HALF_WAVE) {
        for (unsigned i = 0; i < COUNT_OF(phases->lanes) && phases->lanes[i]; i++) {
            uint64_t lanes = (uint64_t)phases->lanes[i] << first;
            unsigned cycles =
                phase_cycles(access, addresses, lanes & wave_exec(wave), phases->banks);
            unsigned least = count_ones(lanes) * divide_up(access->bytes, 4) / phases->banks;
            extra += cycles - MIN(cycles, MAX(least, 1));
        }
    }
    return extra;
}
