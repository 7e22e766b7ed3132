/* Prints statistics and their changes for a terminal.  Names come last, since they can be long. */
#include "insight/stats.h"

enum { NARROWEST_COLUMN = 6, LIMIT_WIDTH = 10 };

/* Control characters could drive the terminal. */
static void print_name(Str name, Buffer *out)
{
    for (size_t i = 0; i < name.size; i++) {
        uint8_t c = name.data[i];
        buffer_char(out, c < ' ' || c == 0x7f ? '?' : name.data[i]);
    }
}

static void print_value(int64_t value, int width, Buffer *out)
{
    if (value == UNKNOWN_FIGURE)
        buffer_format(out, "%*s", width, "-");
    else
        buffer_format(out, "%*lld", width, (long long)value);
}

static int width_of(Figure figure)
{
    return MAX((int)strlen(figure_table[figure].heading), NARROWEST_COLUMN);
}

static void print_cell(const FunctionStats *function, Figure figure, Buffer *out)
{
    const int64_t *figures = function->figures;
    if (figure == FIGURE_OCCUPANCY) {
        Str share = str_format(out->arena, "%d/%d", (int)figures[FIGURE_OCCUPANCY],
                               (int)figures[FIGURE_MAX_OCCUPANCY]);
        buffer_format(out, "%*s %-*s", width_of(figure), share.data, LIMIT_WIDTH, function->limit);
        return;
    }
    bool is_open = figure == FIGURE_SCRATCH_BYTES && figures[FIGURE_DYNAMIC_STACK] > 0;
    print_value(figures[figure], width_of(figure) - is_open, out);
    buffer_text(out, is_open ? "+ " : " ");
}

static void print_table(const ModuleStats *module, Figure first, Figure last, Buffer *out)
{
    buffer_char(out, '\n');
    for (Figure figure = first; figure <= last; figure++) {
        buffer_format(out, "%*s ", width_of(figure), figure_table[figure].heading);
        if (figure == FIGURE_OCCUPANCY)
            buffer_format(out, "%-*s", LIMIT_WIDTH, "Limit");
    }
    buffer_text(out, " Name\n");
    vec_each (function, &module->functions) {
        for (Figure figure = first; figure <= last; figure++)
            print_cell(function, figure, out);
        buffer_char(out, ' ');
        print_name(function->name, out);
        if (strcmp(function->kind, "kernel") != 0)
            buffer_format(out, " (%s)", function->kind);
        buffer_char(out, '\n');
    }
}

void stats_print(const ModuleStats *module, Buffer *out)
{
    print_name(module->object->source->name, out);
    buffer_text(out, ": ");
    target_print_id(&module->object->target, out);
    buffer_text(out, module->functions.count ? "\n" : ", no code\n");
    if (module->functions.count) {
        print_table(module, FIGURE_VGPRS, FIGURE_CODE_BYTES, out);
        print_table(module, FIGURE_INSTRUCTIONS, FIGURE_NOPS, out);
    }
}

static void print_change(const Change *change, Buffer *out)
{
    if (change->figure == FIGURE_COUNT) {
        buffer_text(out, change->after ? "  added\n" : "  removed\n");
        return;
    }
    buffer_format(out, "  %-15s", figure_table[change->figure].name);
    print_value(change->before, NARROWEST_COLUMN, out);
    buffer_text(out, " -> ");
    print_value(change->after, NARROWEST_COLUMN, out);
    if (change->before != UNKNOWN_FIGURE && change->after != UNKNOWN_FIGURE)
        buffer_format(out, " %+7lld", (long long)(change->after - change->before));
    buffer_text(out, change->is_regression ? "  worse\n" : "\n");
}

void stats_print_changes(const Changes *changes, Buffer *out)
{
    if (!changes->count)
        buffer_text(out, "no figure has changed\n");
    vec_each (change, changes) {
        if (change == changes->data || change->function.data != change[-1].function.data) {
            print_name(change->function, out);
            buffer_char(out, '\n');
        }
        print_change(change, out);
    }
}
