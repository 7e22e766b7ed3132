/* Writes back a function that wavec did not write.  What the passes left alone keeps its text, with
 * the flags, memory operands and lines that wavec has no use for.
 */
#include "mirtext/original.h"

typedef struct {
    const Original *original;
    CodeCursor cursor;
    Buffer *out;
    uint32_t next; /* the first of the original lines that is not yet passed */
} Writer;

static void write_text(Buffer *out, const char *indent, Str text)
{
    buffer_format(out, "%s%.*s\n", indent, STR_ARGS(text));
}

/* Without comments, which may be a test's patterns, and the marks between documents. */
static void write_yaml_lines(Str text, Buffer *out)
{
    while (text.size) {
        Str line = str_split(&text, '\n'), content = line;
        line.size -= line.size && line.data[line.size - 1] == '\r';
        while (content.size && content.data[0] <= ' ' && content.data[0] >= 0)
            content = str_skip(content, 1);
        if (content.size && content.data[0] != '#' && !str_starts_with(line, STR("---")) &&
            !str_starts_with(line, STR("...")))
            write_text(out, "", line);
    }
}

/* NULL for an instruction that a pass has made. */
static const OriginalLine *origin_of(const Original *original, const Inst *inst)
{
    uint32_t low = 0, high = original->lines.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (original->lines.data[middle].line->offset < inst->location)
            low = middle + 1;
        else
            high = middle;
    }
    const OriginalLine *found = original->lines.data + low;
    return low < original->lines.count && found->line->offset == inst->location ? found : NULL;
}

static bool has_same_blocks(const Original *original, const Code *code)
{
    bool is_same = code->blocks.count == original->body->blocks.count;
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const OriginalLine *origin = origin_of(original, &(*at)->inst);
            is_same &= !origin || origin->block == block - code->blocks.data;
        }
    }
    return is_same;
}

/* The lines of the block that leave no code, up to an offset. */
static void write_lines_before(Writer *w, uint32_t block, uint32_t offset)
{
    for (; w->next < w->original->lines.count; w->next++) {
        const OriginalLine *kept = &w->original->lines.data[w->next];
        if (kept->block != block || kept->line->offset >= offset)
            return;
        if (!kept->count)
            write_text(w->out, "    ", kept->line->text);
    }
}

static bool has_same_modifiers(const Inst *a, const Inst *b)
{
    const Modifiers *x = &a->modifiers, *y = &b->modifiers;
    return x->flags == y->flags && x->offset == y->offset && x->omod == y->omod &&
           x->row_mask == y->row_mask && x->bank_mask == y->bank_mask &&
           x->dst_unused == y->dst_unused;
}

static bool is_unchanged(const Writer *w, const OriginalLine *origin, const Inst *inst)
{
    bool has_symbol = false;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        has_symbol |= inst->operands[slot].kind == OPERAND_SYMBOLIC && !code_is_branch(inst);
    const Inst *first = &origin->first.inst;
    return origin->count == 1 + (inst->encoding == ENCODING_DUAL_X) &&
           inst->opcode == first->opcode && inst->encoding == first->encoding &&
           has_same_modifiers(inst, first) &&
           !memcmp(inst->operands, first->operands, sizeof inst->operands) &&
           (!has_symbol || origin->distance == w->cursor.distance);
}

static void refuse_stand_ins(const Original *original, const Code *code, const Inst *inst)
{
    for (Slot slot = 0; original->has_stand_ins && slot < SLOT_COUNT; slot++) {
        unsigned reg = inst->operands[slot].value;
        if (inst->operands[slot].kind == OPERAND_REGISTER && (reg < REG_VCC || reg >= REG_VGPR0) &&
            index_in_bank(reg) >= original->first_stand_ins[bank_of_register(reg)])
            fail(code->job, original->document->location,
                 "the pass has to change an instruction with virtual registers; use physical ones");
    }
}

static void write_inst(Writer *w, CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    const OriginalLine *origin = origin_of(w->original, inst);
    if (inst->encoding == ENCODING_DUAL_Y)
        return;
    if (origin && is_unchanged(w, origin, inst)) {
        write_text(w->out, "    ", origin->line->text);
        pass_code_inst(&w->cursor, inst);
        return;
    }
    refuse_stand_ins(w->original, w->cursor.code, inst);
    if (w->original->verifies && !origin)
        code_validate_inst(w->cursor.code, at, CULPRIT_TEXT);
    write_code_inst(&w->cursor, at, origin ? origin->line->memory : (Str){0}, w->out);
}

/* What a pass has added stands right before the next instruction that was there. */
static void write_block(Writer *w, uint32_t index)
{
    const BodyBlock *source = &w->original->body->blocks.data[index];
    const CodeInstVec *insts = &w->cursor.code->blocks.data[index].insts;
    buffer_text(w->out, index ? "\n" : "");
    vec_each (line, &source->heading)
        write_text(w->out, line == source->heading.data ? "  " : "    ", *line);
    w->cursor.distance = 0;
    for (uint32_t i = 0, ahead = 0; i < insts->count; i++) {
        for (ahead = MAX(ahead, i);
             ahead < insts->count && insts->data[ahead]->inst.location == NO_OFFSET;)
            ahead++;
        write_lines_before(w, index,
                           ahead < insts->count ? insts->data[ahead]->inst.location : NO_OFFSET);
        write_inst(w, &insts->data[i]);
    }
    write_lines_before(w, index, NO_OFFSET);
}

void write_foreign(MirText *text, const Snapshot *snapshot, Buffer *out)
{
    const Original *original = snapshot->original;
    Code *code = snapshot->code;
    Writer writer = {original, {text, code, original->body}, out};
    buffer_text(out, "---\n");
    write_yaml_lines(original->document->head, out);
    if (has_same_blocks(original, code)) {
        for (uint32_t index = 0; index < code->blocks.count; index++)
            write_block(&writer, index);
    } else {
        vec_each (block, &code->blocks) {
            vec_each (at, &block->insts)
                refuse_stand_ins(original, code, &(*at)->inst);
        }
        write_code_body(text, code, false, out);
    }
    write_yaml_lines(original->document->tail, out);
    buffer_text(out, "...\n");
}
