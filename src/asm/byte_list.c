/* Disassembles bytes that are written as numbers: 0x00,0x00,0x81,0xbf.
 *
 * As in llvm-mc, lines mean nothing: an instruction may span them.  Bytes in [brackets] are a group
 * of their own, and bytes that are no instruction get a warning and are passed over.
 */
#include "asm/assembler.h"

typedef struct {
    Assembler as;
    Buffer bytes;
    IdVec offsets; /* in the source, of each byte */
    Buffer *out;
} Reader;

static void print_group(Reader *reader, const Source *source, Severity severity)
{
    const Target *target = reader->as.parser.target;
    Buffer *out = reader->out;
    for (Str rest = buffer_view(&reader->bytes); rest.size;) {
        Inst inst[2];
        unsigned size = isa_decode(target, rest.data, rest.size, inst);
        if (!size) {
            Location location = {source, reader->offsets.data[reader->bytes.size - rest.size]};
            report(reader->as.job, severity, location, "invalid instruction encoding");
            rest = str_skip(rest, MIN(rest.size, 4));
            continue;
        }
        size_t line_start = out->size;
        buffer_char(out, '\t');
        isa_respell_as_llvm(target, inst);
        isa_print(target, inst, NULL, out);
        if (reader->as.options->show_encoding)
            asm_print_encoding(out, line_start, (Str){rest.data, size}, 0, 0);
        buffer_char(out, '\n');
        rest = str_skip(rest, size);
    }
    reader->bytes.size = reader->offsets.count = 0;
}

static void read_line(Reader *reader, const Source *source)
{
    Assembler *as = &reader->as;
    const Token *token = &as->parser.token;
    for (; !at_end(as) && token->kind != '#'; asm_advance(&as->parser)) {
        if (token->kind == TOKEN_INTEGER && fits_unsigned(token->integer, 8)) {
            buffer_char(&reader->bytes, (char)token->integer);
            vec_push(as->arena, &reader->offsets, input_locate(as, token->text.data).offset);
        } else if (token->kind == '[' || token->kind == ']') {
            print_group(reader, source, token->kind == ']' ? SEVERITY_ERROR : SEVERITY_WARNING);
        } else if (token->kind != ',') {
            asm_expected(&as->parser, "a byte, such as 0xbf");
        }
    }
}

void asm_disassemble_text(Job *job, const Source *source, const AsmOptions *options, Buffer *out)
{
    Reader reader = {.bytes = {.arena = &job->arena}, .out = out};
    Target target = asm_choose_target(job, source, options);
    assembler_init(&reader.as, job, &target, options);
    input_push_source(&reader.as, source);
    while (input_next_line(&reader.as))
        read_line(&reader, source);
    print_group(&reader, source, SEVERITY_WARNING);
}
