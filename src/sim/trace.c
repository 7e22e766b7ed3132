/* The trace of one wave: each instruction, then a line for each register that it wrote.
 *
 * A vector register shows its lanes in order, in hexadecimal.  A run of equal lanes is written
 * once, with its length, and a lane that was inactive is a dash.
 */
#include "sim/parts.h"

static unsigned run_length(const Wave *wave, const uint32_t *row, uint64_t exec, unsigned first)
{
    bool is_active = exec >> first & 1;
    unsigned end = first + 1;
    while (end < wave->size && (exec >> end & 1) == is_active &&
           (!is_active || row[end] == row[first]))
        end++;
    return end - first;
}

static void print_row(const Wave *wave, const uint32_t *row, uint64_t exec, Buffer *out)
{
    for (unsigned lane = 0; lane < wave->size;) {
        unsigned length = run_length(wave, row, exec, lane);
        if (exec >> lane & 1)
            buffer_format(out, " %08x", row[lane]);
        else
            buffer_text(out, " -");
        if (length > 1)
            buffer_format(out, "*%u", length);
        lane += length;
    }
}

static void emit(const Launch *launch, Buffer *line)
{
    buffer_char(line, '\0');
    launch->trace(launch->trace_data, line->data);
    line->size = 0;
}

void sim_trace(Wave *wave, uint64_t exec)
{
    const Dispatch *dispatch = wave->dispatch;
    const Step *step = wave->step;
    Arena *arena = &wave->worker->job.arena;
    ArenaMark mark = arena_mark(arena);
    Buffer line = {.arena = arena};
    buffer_format(&line, "%s:  ", sim_place(arena, dispatch, step->address).data);
    sim_print_step(dispatch, step, &line);
    emit(dispatch->launch, &line);

    if (step->inst[0].opcode == OP_V_WRITELANE_B32)
        exec = UINT64_MAX;
    for (unsigned i = step->read_count; i < step->register_count; i++) {
        unsigned reg = step->registers[i];
        buffer_text(&line, "    ");
        sim_print_register(reg, &line);
        buffer_text(&line, " =");
        if (reg >= REG_VGPR0)
            print_row(wave, wave_row(wave, reg), exec, &line);
        else
            buffer_format(&line, reg == REG_SCC ? " %u" : " %08x", wave->sgprs[reg]);
        emit(dispatch->launch, &line);
    }
    arena_release(arena, mark);
}
