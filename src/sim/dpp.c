/* Data-parallel primitives: which lane each lane reads its first source from. */
#include "isa/dpp.h"
#include "sim/alu.h"

static unsigned route_in_wave(const Wave *wave, uint32_t control, unsigned lane)
{
    switch (control) {
    case DPP_WAVE_SHIFT_LEFT:
        return lane + 1 < wave->size ? lane + 1 : NO_LANE;
    case DPP_WAVE_ROTATE_LEFT:
        return (lane + 1) % wave->size;
    case DPP_WAVE_SHIFT_RIGHT:
        return lane ? lane - 1 : NO_LANE;
    case DPP_WAVE_ROTATE_RIGHT:
        return (lane + wave->size - 1) % wave->size;
    case DPP_ROW_MIRROR:
        return lane ^ 15;
    case DPP_ROW_HALF_MIRROR:
        return lane ^ 7;
    case DPP_ROW_BROADCAST_15:
        return lane >= 16 ? (lane & ~15u) - 1 : NO_LANE;
    case DPP_ROW_BROADCAST_31:
        return lane >= 32 ? 31 : NO_LANE;
    default:
        sim_fault(wave, WHOLE_WAVE, "has the reserved DPP control %#x", control);
    }
}

static unsigned route(const Wave *wave, uint32_t control, unsigned lane)
{
    unsigned row = lane & ~15u, column = lane & 15, amount = control & 15;
    if (control < DPP_ROW_SHIFT_LEFT)
        return (lane & ~3u) | (control >> 2 * (lane & 3) & 3);
    switch (control & ~15u) {
    case DPP_ROW_SHIFT_LEFT:
        return column + amount < 16 ? lane + amount : NO_LANE;
    case DPP_ROW_SHIFT_RIGHT:
        return column >= amount ? lane - amount : NO_LANE;
    case DPP_ROW_ROTATE_RIGHT:
        return row | ((column - amount) & 15);
    case DPP_ROW_SHARE:
        return row | amount;
    case DPP_ROW_XOR:
        return lane ^ amount;
    default:
        return route_in_wave(wave, control, lane);
    }
}

uint64_t sim_route_dpp(const Wave *wave, const Inst *inst, uint8_t from[MAX_LANES])
{
    const Modifiers *modifiers = &inst->modifiers;
    bool is_dpp8 = inst->encoding == ENCODING_DPP8 || inst->encoding == ENCODING_E64_DPP8;
    uint64_t written = wave_exec(wave);
    uint64_t readable = modifiers->flags & MODIFIER_FETCH_INACTIVE ? UINT64_MAX : written;
    for (unsigned lane = 0; lane < wave->size; lane++) {
        unsigned source = is_dpp8 ? (lane & ~7u) | (modifiers->dpp_control >> 3 * (lane & 7) & 7)
                                  : route(wave, modifiers->dpp_control, lane);
        bool is_valid = source != NO_LANE && readable >> source & 1;
        bool is_enabled =
            modifiers->row_mask >> lane / 16 & modifiers->bank_mask >> lane / 4 % 4 & 1;
        from[lane] = is_valid ? (uint8_t)source : NO_LANE;
        if (!is_dpp8 && !(is_enabled && (is_valid || modifiers->flags & MODIFIER_BOUND_CTRL)))
            written &= ~(UINT64_C(1) << lane);
    }
    return written;
}
