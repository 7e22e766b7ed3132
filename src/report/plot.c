/* Draws register pressure along a function as SVG, with strips for loops, waits, spills and stalls.
 *
 * Instructions are gathered into columns, each showing its worst, so the plot's size is bounded.
 */
#include "report/listing.h"

enum {
    LEFT = 56,
    WIDTH = 1000,
    RIGHT = 124,
    TOP = 28,
    HEIGHT = 190,
    STRIP_HEIGHT = 16,
    LABEL_HEIGHT = 13,
    MOST_COLUMNS = 500,
};

typedef enum { STRIP_LOOPS, STRIP_WAITS, STRIP_SPILLS, STRIP_STALLS, STRIP_COUNT } Strip;

typedef struct {
    unsigned vgprs, sgprs;
    uint64_t strips[STRIP_COUNT];
} Column;

typedef struct {
    Buffer *out;
    Column columns[MOST_COLUMNS];
    unsigned column_count;
    unsigned ceiling; /* the registers at the top */
} Plot;

static void fill_columns(const Listing *listing, Plot *plot)
{
    plot->column_count = MIN(listing->entries.count, MOST_COLUMNS);
    for (uint64_t i = 0; i < listing->entries.count; i++) {
        const Entry *entry = &listing->entries.data[i];
        Column *column = &plot->columns[i * plot->column_count / listing->entries.count];
        column->vgprs = MAX(column->vgprs, entry->live_vgprs);
        column->sgprs = MAX(column->sgprs, entry->live_sgprs);
        column->strips[STRIP_LOOPS] |= entry->is_in_loop;
        column->strips[STRIP_WAITS] |= entry->is_wait;
        column->strips[STRIP_SPILLS] |= entry->is_spill;
        column->strips[STRIP_STALLS] += entry->costs.stall_cycles;
        plot->ceiling = MAX(plot->ceiling, MAX(column->vgprs, column->sgprs));
    }
}

/* Whole numbers only: printf would write a fraction as the client's locale does. */
static unsigned x_of(const Plot *plot, unsigned column)
{
    return LEFT + column * WIDTH / plot->column_count;
}

static unsigned y_of(const Plot *plot, unsigned registers)
{
    return TOP + HEIGHT - registers * HEIGHT / plot->ceiling;
}

static void draw_curve(const Plot *plot, bool is_vector)
{
    buffer_format(plot->out, "<path class=\"%s\" d=\"M%d %d", is_vector ? "vgprs" : "sgprs", LEFT,
                  TOP + HEIGHT);
    for (unsigned i = 0; i < plot->column_count; i++) {
        const Column *column = &plot->columns[i];
        buffer_format(plot->out, "V%uH%u", y_of(plot, is_vector ? column->vgprs : column->sgprs),
                      x_of(plot, i + 1));
    }
    buffer_format(plot->out, "V%d\"/>\n", TOP + HEIGHT);
}

/* From the top down, leaving out those whose labels would touch. */
static void draw_steps(const Plot *plot, const Target *target)
{
    unsigned free_y = 0;
    for (unsigned waves = 1; waves <= target->max_waves_per_simd; waves++) {
        unsigned registers = target_vgprs_for_waves(target, waves);
        if (registers > plot->ceiling || target_waves_for_vgprs(target, registers) != waves ||
            y_of(plot, registers) < free_y)
            continue;
        unsigned y = y_of(plot, registers);
        buffer_format(plot->out,
                      "<path class=\"step\" d=\"M%d %uh%d\"/>"
                      "<text class=\"end\" x=\"%d\" y=\"%u\">%u</text>"
                      "<text x=\"%d\" y=\"%u\">%u wave%s up to here</text>\n",
                      LEFT, y, WIDTH, LEFT - 6, y + 4, registers, LEFT + WIDTH + 6, y + 4, waves,
                      waves == 1 ? "" : "s");
        free_y = y + LABEL_HEIGHT;
    }
}

static void draw_strip(const Plot *plot, Strip strip)
{
    static const char names[STRIP_COUNT][8] = {"loops", "waits", "spills", "stalls"};
    unsigned bottom = TOP + HEIGHT + 4 + (strip + 1) * STRIP_HEIGHT;
    uint64_t most = 1;
    for (unsigned i = 0; i < plot->column_count; i++)
        most = MAX(most, plot->columns[i].strips[strip]);
    buffer_format(plot->out,
                  "<text class=\"end\" x=\"%d\" y=\"%u\">%s</text>"
                  "<path class=\"axis\" d=\"M%d %uh%d\"/><path class=\"%s\" d=\"",
                  LEFT - 6, bottom - 2, names[strip], LEFT, bottom, WIDTH, names[strip]);
    for (unsigned i = 0; i < plot->column_count; i++) {
        unsigned height = divide_up(plot->columns[i].strips[strip] * (STRIP_HEIGHT - 4), most);
        if (height)
            buffer_format(plot->out, "M%u %uv-%uH%uv%uz", x_of(plot, i), bottom, height,
                          x_of(plot, i + 1), height);
    }
    buffer_text(plot->out, "\"/>\n");
}

static void draw_legend(const Plot *plot, unsigned allocated)
{
    static const struct {
        char style[12], label[16];
    } keys[] = {{"vgprs", "live VGPRs"}, {"sgprs", "live SGPRs"}, {"allocated", "VGPRs allocated"}};
    for (int i = 0; i < (int)COUNT_OF(keys); i++)
        buffer_format(plot->out,
                      "<path class=\"%s\" d=\"M%d 9h18\"/><text x=\"%d\" y=\"13\">%s</text>",
                      keys[i].style, LEFT + 110 * i, LEFT + 110 * i + 24, keys[i].label);
    buffer_format(plot->out, "<path class=\"allocated\" d=\"M%d %uh%d\"/>\n", LEFT,
                  y_of(plot, allocated), WIDTH);
}

void listing_plot(const Listing *listing, Buffer *out)
{
    const Target *target = &listing->function->target;
    unsigned allocated = MIN(listing->function->figures[FIGURE_VGPRS], REG_COUNT);
    unsigned step = target_vgprs_for_waves(target, target_waves_for_vgprs(target, allocated));
    Plot plot = {out, .ceiling = MAX(step, allocated)};
    Strip strips = listing->total.executions ? STRIP_COUNT : STRIP_STALLS;
    fill_columns(listing, &plot);
    buffer_format(out,
                  "<svg viewBox=\"0 0 %d %d\" role=\"img\" "
                  "aria-label=\"Live registers at each instruction\">\n",
                  LEFT + WIDTH + RIGHT, TOP + HEIGHT + 8 + strips * STRIP_HEIGHT);
    draw_curve(&plot, true);
    draw_curve(&plot, false);
    draw_steps(&plot, target);
    draw_legend(&plot, allocated);
    for (Strip strip = 0; strip < strips; strip++)
        draw_strip(&plot, strip);
    buffer_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/></svg>\n", LEFT, TOP,
                  WIDTH, HEIGHT + 4 + strips * STRIP_HEIGHT);
}
