/* Loads that transpose a tile between lanes, to put it in a matrix instruction's layout.
 *
 * Each lane loads N elements.  A tile's lanes, in order, hold a matrix of N rows, and its column
 * `i` is the result of lane `i`.  Source of the tiles: AMD's emulator, rocjitsu, and the CDNA5
 * manual.
 */
#include "sim/timing.h"
#include "sim/tuples.h"

typedef struct {
    Access access; /* first, since the step's plan is read as one */
    uint16_t opcode;
    uint8_t element_bits;
    uint8_t tile_lanes;
    uint8_t run; /* unless 0, each two tiles take turns, with so many lanes at a time */
} Transposition;

/* From GFX12.5 on. */
static const Transposition interleaved[] = {
    {{.bytes = 8}, OP_DS_LOAD_TR4_B64, 4, 16, 8},
    {{.bytes = 8}, OP_GLOBAL_LOAD_TR4_B64, 4, 16, 8},
    {{.bytes = 12}, OP_DS_LOAD_TR6_B96, 6, 16, 4},
    {{.bytes = 12}, OP_GLOBAL_LOAD_TR6_B96, 6, 16, 4},
    {{.bytes = 8}, OP_DS_LOAD_TR8_B64, 8, 8, 4},
    {{.bytes = 8}, OP_GLOBAL_LOAD_TR_B64, 8, 8, 4},
    {{.bytes = 16}, OP_DS_LOAD_TR16_B128, 16, 8, 8},
    {{.bytes = 16}, OP_GLOBAL_LOAD_TR_B128, 16, 8, 8},
};

static const Transposition transpositions[] = {
    {{.bytes = 8}, OP_DS_READ_B64_TR_B4, 4, 16, 0},
    {{.bytes = 12}, OP_DS_READ_B96_TR_B6, 6, 16, 0},
    {{.bytes = 8}, OP_DS_READ_B64_TR_B8, 8, 16, 0},
    {{.bytes = 8}, OP_DS_READ_B64_TR_B16, 16, 16, 0},
    {{.bytes = 8}, OP_GLOBAL_LOAD_TR_B64, 8, 8, 0},
    {{.bytes = 16}, OP_GLOBAL_LOAD_TR_B128, 16, 8, 0},
};

static void load_untransposed(Wave *wave, const Step *step, uint64_t lanes)
{
    const Access *access = step->plan;
    int32_t offset = step->inst[0].modifiers.offset;
    uint8_t **pointers = wave->worker->pointers;
    uint64_t addresses[MAX_LANES];
    sim_read_vector_addresses(wave, step, addresses);
    each_lane (lane, lanes) {
        uint64_t address = addresses[lane] + (uint64_t)offset;
        pointers[lane] = step->unit == UNIT_LDS
                             ? sim_lds_pointer(wave, lane, access, (uint32_t)address)
                             : sim_global_pointer(wave, lane, access, address);
    }
    sim_transfer(wave, access, pointers, lanes);
    if (wave->clock && step->unit == UNIT_LDS)
        timing_access_lds(wave, access, wave_row(wave, step->inst[0].operands[SLOT_ADDRESS].value));
}

/* `tile` is its first lane, were the tiles not interleaved. */
static unsigned lane_of_tile(const Transposition *plan, unsigned tile, unsigned index)
{
    unsigned run = plan->run, is_second = tile / plan->tile_lanes % 2;
    if (!run)
        return tile + index;
    return tile - is_second * plan->tile_lanes + (index / run * 2 + is_second) * run + index % run;
}

/* From global memory only 32 lanes load, and a wave of 64 takes the later rows in its upper half.
 */
static void execute(Wave *wave, const Step *step)
{
    const Transposition *plan = step->plan;
    Operand result = step->inst[0].operands[SLOT_DST];
    unsigned bits = plan->element_bits, loaded = 8u * plan->access.bytes / bits;
    unsigned loading_lanes = step->unit == UNIT_LDS ? 64 : 32, kept = 32u * result.size / bits;
    uint64_t exec = wave_exec(wave);
    if (exec && exec != low_mask(wave->size))
        sim_fault(wave, WHOLE_WAVE, "needs every lane of the wave to be active");
    load_untransposed(wave, step, exec & low_mask(loading_lanes));
    each_lane (lane, exec) {
        unsigned column = lane % plan->tile_lanes, tile = lane % loading_lanes - column;
        for (unsigned i = 0; i < kept; i++) {
            unsigned position = (lane / loading_lanes * kept + i) * plan->tile_lanes + column;
            uint64_t element =
                tuple_read(wave_tuple(wave, REG_SPARE), lane_of_tile(plan, tile, position / loaded),
                           position % loaded * bits, bits);
            tuple_write(wave_tuple(wave, result.value), lane, i * bits, bits, element);
        }
    }
    sim_issue(wave, 1u << step->load_stream, 1u << step->load_stream);
}

bool sim_bind_transposing_load(Arena *arena, const Target *target, Step *step)
{
    bool is_interleaved = target->generation >= GFX12_5;
    const Transposition *table = is_interleaved ? interleaved : transpositions;
    const Inst *inst = &step->inst[0];
    for (size_t i = 0; i < (is_interleaved ? COUNT_OF(interleaved) : COUNT_OF(transpositions));
         i++) {
        if (table[i].opcode != inst->opcode || inst->modifiers.flags & MODIFIER_GDS)
            continue;
        Transposition *plan = arena_copy(arena, &table[i], sizeof *plan);
        bool is_lds = isa_format(inst->opcode) == FORMAT_DS;
        plan->access.kind = ACCESS_LOAD;
        plan->access.result = REG_SPARE;
        step->execute = execute;
        step->plan = plan;
        step->unit = is_lds ? UNIT_LDS : UNIT_VECTOR_MEMORY;
        step->load_stream = is_lds ? STREAM_LDS_IN_ORDER : STREAM_VECTOR_IN_ORDER;
        return true;
    }
    return false;
}
