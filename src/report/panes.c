/* The panes of source and assembly, and the lines that cost most in a run.
 *
 * Rows that belong to one line of source have the same data-line.
 */
#include "base/line_ends.h"
#include "report/page.h"

enum { CONTEXT_LINES = 3, LONGEST_LINE = 400, HOT_LINES = 5 };

static const SourceText *text_of(Page *page, uint32_t file)
{
    SourceText *text = &page->texts[file];
    if (text->is_looked_for)
        return text;
    text->is_looked_for = true;
    const Source *source =
        page->request->read_source(page->request->reader, &page->lines.files.data[file]);
    Str rest = source ? with_line_feeds(page->arena, source->text, QUOTES_IGNORED) : STR("");
    if (str_starts_with(rest, STR("\xef\xbb\xbf")))
        rest = str_skip(rest, 3);
    while (rest.size) {
        Str line = str_split(&rest, '\n');
        line.size -= line.size && line.data[line.size - 1] == '\r';
        vec_push(page->arena, &text->lines, {line.data, MIN(line.size, LONGEST_LINE)});
    }
    return text;
}

static void write_number(const Page *page, uint64_t number)
{
    buffer_text(page->out, "<i>");
    if (number)
        buffer_decimal(page->out, (int64_t)number);
    buffer_text(page->out, "</i>");
}

static void write_header(const Page *page, const Listing *listing, const char *columns)
{
    buffer_format(page->out, "<header>%s%s</header>\n", columns,
                  listing->total.executions ? "<i>ran</i><i>stalled</i>" : "");
}

/* A bar behind the row shows its share of the stalls. */
static void open_row(const Page *page, const Listing *listing, const SourceLine *line, Costs costs)
{
    uint64_t share = 100 * costs.stall_cycles / MAX(listing->total.stall_cycles, 1);
    buffer_text(page->out, "<div");
    if (line)
        buffer_format(page->out, " data-line=\"%td\"", line - listing->lines.data);
    if (share)
        buffer_format(page->out, " style=\"--share:%u%%\"", (unsigned)share);
}

static void close_row(const Page *page, const Listing *listing, Costs costs, Str text)
{
    if (listing->total.executions) {
        write_number(page, costs.executions);
        write_number(page, costs.stall_cycles);
    }
    buffer_text(page->out, "<code>");
    page_text(page, text);
    buffer_text(page->out, "</code></div>\n");
}

/* ---- Source ---- */

#define SOURCE_COLUMNS "<i>line</i><i>instrs</i>"

static void write_line(Page *page, const Listing *listing, const SourceLine *line)
{
    const SourceText *text = text_of(page, line->file);
    bool has_code = line->costs.instructions;
    open_row(page, listing, has_code ? line : NULL, line->costs);
    buffer_text(page->out, has_code ? ">" : " class=\"idle\">");
    write_number(page, line->line);
    write_number(page, line->costs.instructions);
    close_row(page, listing, line->costs,
              line->line <= text->lines.count ? text->lines.data[line->line - 1] : STR(""));
}

/* The lines from `first` to before `end`, as far as the file has them. */
static void write_context(Page *page, const Listing *listing, uint32_t file, int64_t first,
                          int64_t end)
{
    for (int64_t line = MAX(first, 1); line < end && line <= text_of(page, file)->lines.count;
         line++)
        write_line(page, listing, &(SourceLine){file, (uint32_t)line});
}

static void write_file_name(Page *page, uint32_t file)
{
    buffer_text(page->out, "<h4>");
    page_text(page, page->lines.files.data[file].name);
    if (!text_of(page, file)->lines.count)
        buffer_text(page->out, " <small>was not found; name its folder with -I</small>");
    buffer_text(page->out, "</h4>\n");
}

static void write_source(Page *page, const Listing *listing)
{
    buffer_text(page->out, "<div><h3>Source</h3><div class=\"pane source\">\n");
    write_header(page, listing, SOURCE_COLUMNS);
    int64_t shown_end = 0;
    vec_each (line, &listing->lines) {
        int64_t number = line->line, end = number + 1 + CONTEXT_LINES;
        if (line == listing->lines.data || line->file != line[-1].file) {
            write_file_name(page, line->file);
            shown_end = 0;
        } else if (number - CONTEXT_LINES > shown_end && text_of(page, line->file)->lines.count) {
            buffer_text(page->out, "<h4>&vellip;</h4>\n");
        }
        write_context(page, listing, line->file, MAX(shown_end, number - CONTEXT_LINES), number);
        write_line(page, listing, line);
        if (line != &vec_last(&listing->lines) && line[1].file == line->file)
            end = MIN(end, line[1].line);
        write_context(page, listing, line->file, number + 1, end);
        shown_end = end;
    }
    buffer_text(page->out, "</div></div>\n");
}

/* ---- Assembly ---- */

static void print_instruction(const Page *page, const Listing *listing, const Node *node,
                              Buffer *out)
{
    const Node *nodes = page->request->module->program.nodes.data;
    uint32_t start = listing->entries.data[0].node->inst->location;
    if (node->inst->opcode == OP_INVALID)
        buffer_text(out, "; data");
    else
        isa_print(&listing->function->target, node->inst, NULL, out);
    if (node->target != NO_NODE && nodes[node->target].inst->location >= start)
        buffer_format(out, "  ; to %x", nodes[node->target].inst->location - start);
}

static void write_assembly(const Page *page, const Listing *listing)
{
    uint32_t start = listing->entries.data[0].node->inst->location;
    Buffer text = {.arena = page->arena};
    buffer_text(page->out, "<div><h3>Assembly</h3><div class=\"pane assembly\">\n");
    write_header(page, listing,
                 listing->lines.count ? "<i>offset</i><i>line</i><i>VGPRs</i>"
                                      : "<i>offset</i><i>VGPRs</i>");
    vec_each (entry, &listing->entries) {
        open_row(page, listing, entry->source, entry->costs);
        buffer_format(page->out, " class=\"%s%s%s\"><i>%x</i>", entry->is_wait ? "wait" : "",
                      entry->is_spill ? "spill" : "", entry->is_in_loop ? " loop" : "",
                      entry->node->inst->location - start);
        if (listing->lines.count)
            write_number(page, entry->source ? entry->source->line : 0);
        write_number(page, entry->live_vgprs);
        text.size = 0;
        print_instruction(page, listing, entry->node, &text);
        close_row(page, listing, entry->costs, buffer_view(&text));
    }
    buffer_text(page->out, "</div></div>\n");
}

void page_write_panes(Page *page, const Listing *listing)
{
    if (!listing->lines.count)
        buffer_text(page->out, "<p>The object has no source lines for this code. "
                               "Compile with -g or -gline-tables-only to see them.</p>\n");
    buffer_text(page->out, "<div class=\"pair\">");
    if (listing->lines.count)
        write_source(page, listing);
    write_assembly(page, listing);
    buffer_text(page->out, "</div>\n");
}

/* ---- The costliest lines ---- */

static uint64_t cost_of(const SourceLine *line, bool by_stalls)
{
    return !line ? 0 : by_stalls ? line->costs.stall_cycles : line->costs.executions;
}

static void write_ranking(Page *page, const Listing *listing, const char *title, bool by_stalls)
{
    const SourceLine *ranking[HOT_LINES] = {0};
    vec_each (line, &listing->lines) {
        const SourceLine *moving = line;
        for (size_t i = 0; i < HOT_LINES; i++)
            if (cost_of(moving, by_stalls) > cost_of(ranking[i], by_stalls))
                SWAP(const SourceLine *, moving, ranking[i]);
    }
    buffer_format(page->out, "<div><h3>%s</h3><div class=\"pane\">\n", title);
    write_header(page, listing, SOURCE_COLUMNS);
    for (size_t i = 0; i < HOT_LINES && ranking[i]; i++)
        write_line(page, listing, ranking[i]);
    buffer_text(page->out, "</div></div>\n");
}

void page_write_hot_lines(Page *page, const Listing *listing)
{
    if (!listing->total.executions || !listing->lines.count)
        return;
    buffer_text(page->out, "<div class=\"pair\">");
    write_ranking(page, listing, "Hot lines, by instructions run", false);
    write_ranking(page, listing, "Stalled lines, by modelled cycles", true);
    buffer_text(page->out, "</div>\n");
}
