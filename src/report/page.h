/* What the parts of the page share. */
#ifndef WAVEC_REPORT_PAGE_H
#define WAVEC_REPORT_PAGE_H

#include "report/listing.h"

typedef struct {
    bool is_looked_for;
    VEC(Str) lines; /* none if it was not found */
} SourceText;

typedef struct {
    Arena *arena;
    const ReportRequest *request;
    Buffer *out;
    LineProgram lines;
    SourceText *texts; /* for each of its files */
} Page;

/* The only way by which a name or a line of source gets into the page.  It is never put within a
 * tag. */
static inline void page_text(const Page *page, Str text)
{
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = text.data[i];
        if (c == '<' || c == '>' || c == '&')
            buffer_text(page->out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else
            buffer_char(page->out, c < ' ' && c != '\t' ? '?' : text.data[i]);
    }
}

/* panes.c */
void page_write_hot_lines(Page *page, const Listing *listing);
void page_write_panes(Page *page, const Listing *listing);

#endif
