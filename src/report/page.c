/* The frame of the page: a table of the functions, and then the figures and parts of each. */
#include "report/page.h"

static const struct {
    Figure figure;
    char label[16];
} shown_figures[] = {
    {FIGURE_VGPRS, "VGPRs"},
    {FIGURE_SGPRS, "SGPRs"},
    {FIGURE_SPILLED_VGPRS, "Spilled VGPRs"},
    {FIGURE_SPILLED_SGPRS, "Spilled SGPRs"},
    {FIGURE_SCRATCH_BYTES, "Scratch bytes"},
    {FIGURE_LDS_BYTES, "LDS bytes"},
    {FIGURE_INSTRUCTIONS, "Instructions"},
    {FIGURE_WAITS, "Waits"},
    {FIGURE_CODE_BYTES, "Code bytes"},
};

static void write_figure(const Page *page, const char *tag, const FunctionStats *function,
                         Figure figure)
{
    long long value = function->figures[figure];
    bool is_bad = value > 0 && figure >= FIGURE_SPILLED_VGPRS && figure <= FIGURE_SCRATCH_BYTES;
    if (value == UNKNOWN_FIGURE)
        buffer_format(page->out, "<%s>&ndash;</%s>", tag, tag);
    else if (figure == FIGURE_OCCUPANCY)
        buffer_format(page->out, "<%s>%lld of %d</%s>", tag, value,
                      function->target.max_waves_per_simd, tag);
    else
        buffer_format(page->out, "<%s%s>%lld</%s>", tag, is_bad ? " class=\"bad\"" : "", value,
                      tag);
}

/* The policy lets the page load nothing. */
static void write_head(const Page *page)
{
    const Object *object = page->request->module->object;
    buffer_text(
        page->out,
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>");
    page_text(page, object->source->name);
    buffer_format(page->out,
                  "</title>\n<style>\n%s</style>\n<script>\n%s</script>\n</head><body><h1>",
                  report_style, report_script);
    page_text(page, object->source->name);
    buffer_text(page->out, " <small>");
    target_print_id(&object->target, page->out);
    buffer_text(page->out, "</small></h1>\n");
}

static void write_run(const Page *page)
{
    const Outcome *outcome = page->request->outcome;
    buffer_text(page->out, "<p>A simulated run of <b>");
    page_text(page, page->request->launch->kernel);
    buffer_format(page->out,
                  "</b> took %llu modelled cycles, for %llu instructions in %llu wave%s. "
                  "No figure was measured on a GPU.</p>\n",
                  (unsigned long long)outcome->cycles, (unsigned long long)outcome->instructions,
                  (unsigned long long)outcome->waves, outcome->waves == 1 ? "" : "s");
}

static void write_contents(const Page *page)
{
    const ModuleStats *module = page->request->module;
    buffer_text(page->out, "<table><tr><th>Name</th><th>Waves a SIMD</th>");
    for (size_t i = 0; i < COUNT_OF(shown_figures); i++)
        buffer_format(page->out, "<th>%s</th>", shown_figures[i].label);
    vec_each (function, &module->functions) {
        buffer_format(page->out, "</tr>\n<tr><td><a href=\"#f%u\">", function->first_node);
        page_text(page, function->name);
        buffer_text(page->out, "</a></td>");
        write_figure(page, "td", function, FIGURE_OCCUPANCY);
        for (size_t i = 0; i < COUNT_OF(shown_figures); i++)
            write_figure(page, "td", function, shown_figures[i].figure);
    }
    buffer_text(page->out, "</tr></table>\n");
}

static void write_tiles(const Page *page, const FunctionStats *function)
{
    buffer_text(page->out, "<dl><div><dt>Waves a SIMD</dt>");
    write_figure(page, "dd", function, FIGURE_OCCUPANCY);
    for (size_t i = 0; i < COUNT_OF(shown_figures); i++) {
        buffer_format(page->out, "</div>\n<div><dt>%s</dt>", shown_figures[i].label);
        write_figure(page, "dd", function, shown_figures[i].figure);
    }
    buffer_text(page->out, "</div></dl>\n");
}

static void write_verdict(const Page *page, const Listing *listing)
{
    static const struct {
        char limit[12], words[56];
    } verdicts[] = {
        {"none", "Nothing limits occupancy."},
        {"vgprs", "VGPRs limit occupancy:"},
        {"sgprs", "SGPRs limit occupancy."},
        {"lds", "LDS limits occupancy."},
        {"workgroup", "The size of the work-group limits occupancy."},
    };
    const FunctionStats *function = listing->function;
    buffer_text(page->out, "<p>");
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        if (strcmp(verdicts[i].limit, function->limit) == 0)
            buffer_text(page->out, verdicts[i].words);
    if (strcmp(function->limit, "vgprs") == 0)
        buffer_format(
            page->out, " the next step is at %u.",
            target_vgprs_for_waves(&function->target, function->figures[FIGURE_OCCUPANCY] + 1));
    const Entry *peak = listing->entries.data;
    vec_each (entry, &listing->entries)
        peak = entry->live_vgprs > peak->live_vgprs ? entry : peak;
    buffer_format(page->out, " Live VGPRs peak at %u", peak->live_vgprs);
    if (peak->source) {
        buffer_text(page->out, ", in ");
        page_text(page, page->lines.files.data[peak->source->file].name);
        buffer_format(page->out, ":%u", peak->source->line);
    }
    buffer_text(page->out, ". Click the plot or a line to see its instructions.</p>\n");
}

static void write_function(Page *page, const FunctionStats *function)
{
    Listing listing = listing_make(page->arena, page->request, &page->lines, function);
    buffer_format(page->out, "<section id=\"f%u\"><h2>", function->first_node);
    page_text(page, function->name);
    buffer_format(page->out, " <small>%s, waves of %u</small></h2>\n", function->kind,
                  function->target.wave_size);
    write_tiles(page, function);
    write_verdict(page, &listing);
    listing_plot(&listing, page->out);
    page_write_hot_lines(page, &listing);
    page_write_panes(page, &listing);
    buffer_text(page->out, "</section>\n");
}

void report_write(Job *job, const ReportRequest *request, Buffer *out)
{
    Page page = {&job->arena, request, out, lines_read(&job->arena, request->module->object)};
    page.texts = arena_array(page.arena, SourceText, page.lines.files.count);
    write_head(&page);
    if (request->outcome)
        write_run(&page);
    if (request->module->functions.count != 1)
        write_contents(&page);
    vec_each (function, &request->module->functions)
        write_function(&page, function);
    buffer_text(out, "</body></html>\n");
}
