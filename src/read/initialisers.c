/* Reads a variable's initialiser, and what an alias stands for. */
#include <stdio.h>

#include "read/reader.h"
#include "read/scan.h"

enum { FEW_MEMBERS = 8 };

/* Reads the members of a table of integers for as long as they are spelled as LLVM prints them,
 * without tokens.  The lexer is after the first member.  Returns how many more there were. */
static uint64_t read_plain_integers(Reader *reader, IrGlobal *global, uint64_t offset,
                                    const IrType *array)
{
    Lexer *lexer = &reader->lexer;
    const IrType *element = reader_type(reader, array->element);
    if (element->kind != KIND_INTEGER || element->bits > 64 || element->bits != 8 * element->size)
        return 0;
    uint64_t size_of_member = element->size;
    uint8_t *bytes = NULL;
    char text[8] = "";
    size_t size = (size_t)snprintf(text, sizeof text, ", i%u ", element->bits);
    uint64_t mask = low_mask(8 * size), separator = load_word(text) & mask, count = 0;
    const char *at = lexer->token.start;
    while (count + 1 < array->count && at + sizeof text < lexer->end &&
           (load_word(at) & mask) == separator) {
        Token number;
        bool is_negative = at[size] == '-';
        const char *end = scan_digits(lexer, &number, at + size + is_negative);
        if (!number.is_numbered || *end != ',')
            break;
        uint64_t bits = is_negative ? -number.number : number.number;
        offset += size_of_member;
        count++;
        if (bits && !bytes)
            bytes = writable_bytes(reader, global);
        if (bits)
            memcpy(bytes + offset, &bits, size_of_member);
        at = end;
    }
    lexer_seek(lexer, at);
    return count;
}

/* Arrays, structs and plain numbers make no values, so that a large table costs only its bytes. */
static void read_part(Reader *reader, IrGlobal *global, uint64_t offset, TypeId type)
{
    Lexer *lexer = &reader->lexer;
    IrType info = *reader_type(reader, type);
    uint64_t bits;
    if (lexer->token.kind == TOKEN_INTEGER && info.kind == KIND_INTEGER && info.bits <= 64) {
        read_integer_literal(reader, type, &bits);
        write_bits(reader, global, 8 * offset, bits);
    } else if (lexer->token.kind == TOKEN_FLOAT && info.kind == KIND_FLOAT && info.bits <= 64) {
        read_float_literal(reader, type, &bits);
        write_bits(reader, global, 8 * offset, bits);
    } else if (accept_word(lexer, "c")) {
        Str bytes = read_byte_string(reader, type);
        for (size_t i = 0; i < bytes.size; i++)
            write_bits(reader, global, 8 * (offset + i), (uint8_t)bytes.data[i]);
    } else if (lexer->token.kind != TOKEN_WORD &&
               (info.kind == KIND_ARRAY || info.kind == KIND_STRUCT)) {
        read_aggregate_opening(reader, type);
        uint64_t stride = reader_type(reader, info.element)->size;
        for (uint64_t i = 0; i < info.count; i++) {
            uint64_t member_offset = info.kind == KIND_ARRAY ? i * stride : info.offsets[i];
            read_part(reader, global, offset + member_offset, read_member_start(reader, type, i));
            if (!i && info.kind == KIND_ARRAY && info.count > FEW_MEMBERS)
                i = read_plain_integers(reader, global, offset, &info);
        }
        read_aggregate_closing(reader, type);
    } else {
        write_value(reader, global, 8 * offset, read_value(reader, type));
    }
}

void read_initialiser(Reader *reader, IrGlobal *global)
{
    global->is_undefined_value =
        at_word(&reader->lexer, "poison") || at_word(&reader->lexer, "undef");
    read_part(reader, global, 0, global->value_type);
}

void read_alias_target(Reader *reader, IrGlobal *global)
{
    /* LLVM leaves out the type in front of a constant expression. */
    const char *start = reader->lexer.token.start;
    const IrValue *value = read_constant_expression(reader);
    if (!value) {
        lexer_seek(&reader->lexer, start);
        value = read_typed_value(reader);
    }
    set_alias_target(reader, global, value);
}
