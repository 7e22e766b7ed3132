/* v_perm_pk16_*: sixteen indexes of 4 bits each pick an entry of a table that two sources hold.
 * Source: the pseudocode in AMD's CDNA5 manual.
 */
#include "sim/parts.h"
#include "sim/tuples.h"

enum { ENTRIES = 16, INDEX_BITS = 4 };

static void read_rows(const Wave *wave, const Step *step, Slot slot, unsigned size, Row *rows)
{
    Operand operand = step->inst[0].operands[slot];
    for (unsigned i = 0; i < size; i++)
        for (unsigned lane = 0; lane < wave->size; lane++)
            rows[i][lane] = operand_is_vector(operand)
                                ? wave_row(wave, operand.value + i)[lane]
                                : (uint32_t)(step_read(wave, step, slot) >> 32 * i);
}

/* The second source has the first entries. */
static void look_up(Wave *wave, const Step *step)
{
    Operand result = step->inst[0].operands[SLOT_DST];
    unsigned bits = 32u * result.size / ENTRIES, first_size = (result.size + 1u) / 2;
    Row table[4], indexes[2];
    read_rows(wave, step, SLOT_SRC1, first_size, table);
    read_rows(wave, step, SLOT_SRC0, result.size - first_size, table + first_size);
    read_rows(wave, step, SLOT_SRC2, COUNT_OF(indexes), indexes);
    each_lane (lane, wave_exec(wave)) {
        for (unsigned i = 0; i < ENTRIES; i++) {
            unsigned index = (unsigned)tuple_read(indexes, lane, i * INDEX_BITS, INDEX_BITS);
            tuple_write(wave_tuple(wave, result.value), lane, i * bits, bits,
                        tuple_read(table, lane, index * bits, bits));
        }
    }
}

bool sim_bind_lookup(Arena *arena, const Target *target, Step *step)
{
    (void)arena;
    (void)target;
    step->execute = look_up;
    step->unit = UNIT_VECTOR;
    return str_starts_with(isa_name(step->inst[0].opcode), STR("v_perm_pk16_"));
}
