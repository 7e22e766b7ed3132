/* The text of the section .AMDGPU.disasm, which Mesa asks for with +DumpCode.
 *
 * Mesa takes each line with a semicolon for an instruction, and finds its size from the words after
 * that.  Source: llc 22's output.
 */
#include "output/parts.h"

enum { ENCODING_COLUMN = 48 };

typedef struct {
    const Code *code;
    uint32_t function_number;
} Listing;

static void print_label(const void *data, uint32_t block, Buffer *out)
{
    buffer_text(out, "BB");
    buffer_decimal(out, ((const Listing *)data)->function_number);
    buffer_char(out, '_');
    buffer_decimal(out, block);
}

static void print_name(Str name, Buffer *out)
{
    for (size_t i = 0; i < name.size; i++)
        buffer_char(out, (uint8_t)name.data[i] < ' ' || name.data[i] == ';' ? '?' : name.data[i]);
}

static void print_reference(const void *data, uint32_t index, Buffer *out)
{
    CodeReference reference = ((const Listing *)data)->code->references.data[index];
    print_name(reference.symbol, out);
    buffer_text(out, code_relocation_suffix(reference.type));
    if (reference.addend)
        buffer_format(out, "%+lld", (long long)reference.addend);
}

static void print_word(const char *bytes, Buffer *out)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    char *text = buffer_extend(out, 9);
    text[0] = ' ';
    for (unsigned i = 8; i > 0; i--, word >>= 4)
        text[i] = "0123456789ABCDEF"[word & 15];
}

static void print_inst(const Listing *listing, CodeInst *const *at, Str bytes, Buffer *out)
{
    const Inst *inst = &(*at)->inst;
    Inst pair[2];
    SymbolPrinter symbols = {code_is_branch(inst) ? print_label : print_reference, listing};
    size_t start = out->size;
    buffer_char(out, '\t');
    if (inst->opcode == CODE_WORD)
        buffer_format(out, ".long 0x%08x", inst->operands[SLOT_SRC0].value);
    else
        isa_print(listing->code->target, code_whole_inst(at, pair), &symbols, out);
    size_t padding = ENCODING_COLUMN - MIN(out->size - start, ENCODING_COLUMN - 1);
    memset(buffer_extend(out, padding), ' ', padding);
    buffer_char(out, ';');
    for (size_t i = 0; i < bytes.size; i += 4)
        print_word(bytes.data + i, out);
    buffer_char(out, '\n');
}

Str list_code(const Code *code, uint32_t function_number, Str bytes)
{
    enum { TEXT_FOR_A_BYTE = 14 };
    Arena *arena = &code->job->arena;
    Listing listing = {code, function_number};
    Buffer out = {.arena = arena};
    buffer_grow(&out, TEXT_FOR_A_BYTE * bytes.size);
    const bool *is_target = find_branch_targets(arena, code);
    print_name(code->name, &out);
    buffer_text(&out, ":\n");
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        if (is_target[i]) {
            print_label(&listing, i, &out);
            buffer_text(&out, ":\n");
        }
        vec_each (at, &code->blocks.data[i].insts) {
            size_t size = sizeof(uint32_t) * code_encode(code, at).count;
            if (size)
                print_inst(&listing, at, (Str){bytes.data, size}, &out);
            bytes = str_skip(bytes, size);
        }
    }
    return buffer_view(&out);
}
