/* Decodes a function's block of bitcode.  Value numbers go on from the module's, through the
 * arguments and the function's constants to the instructions that have results.
 */
#include "analysis/verify.h"
#include "read/bitcode.h"

enum {
    CODE_BLOCK_COUNT = 1,
    CODE_SAME_LINE = 33,
    CODE_LINE = 35,
    CODE_OPERAND_BUNDLE = 55,
    CODE_BLOCK_ADDRESS_USERS = 60,
    CODE_VALUE_RECORD,
    CODE_DECLARATION_RECORD,
    CODE_ASSIGNMENT_RECORD,
    CODE_LAST_DEBUG_RECORD = 66,
};

enum { CODE_VALUE_NAME = 1 };

/* No value's record is shorter. */
enum { LEAST_RECORD_BITS = 2 };

static IrValue *forward_use(Bitcode *bitcode, uint32_t number, TypeId type)
{
    Reader *reader = &bitcode->reader;
    ValueVec *uses = &bitcode->forward_uses;
    uint32_t index = check_index(bitcode, number - bitcode->first_local, bitcode->local_limit);
    while (uses->count <= index)
        vec_push(reader->arena, uses, NULL);
    if (!uses->data[index])
        uses->data[index] = ir_new_value(reader->func, (IrOp)OP_NOT_YET_DEFINED, type, 0);
    return uses->data[index];
}

IrValue *decode_operand(Bitcode *bitcode, uint32_t number, TypeId type)
{
    if (number >= bitcode->values.count)
        return forward_use(bitcode, number, type);
    const ValueSlot *slot = &bitcode->values.data[number];
    return slot->code == SLOT_LOCAL ? slot->local : decode_constant(bitcode, number);
}

static IrValue *number_value(Bitcode *bitcode, IrValue *value)
{
    uint32_t index = bitcode->values.count - bitcode->first_local;
    IrValue *earlier =
        index < bitcode->forward_uses.count ? bitcode->forward_uses.data[index] : NULL;
    if (earlier) {
        if (earlier->type != value->type)
            fail_damaged(bitcode, "a value is used with the wrong type");
        value = fill_forward_use(&bitcode->reader, earlier, value);
    }
    vec_push(bitcode->reader.arena, &bitcode->values, {.local = value, .code = SLOT_LOCAL});
    return value;
}

static void add_instruction(Bitcode *bitcode, Entry *entry)
{
    Reader *reader = &bitcode->reader;
    if (!reader->block)
        fail_damaged(bitcode, "an instruction is in no block");
    reader->location = reader->source->base + bitcode->instructions.count;
    IrValue *value = decode_instruction(bitcode, entry->code, &entry->fields);
    if (value && value->type != TYPE_VOID)
        value = number_value(bitcode, value);
    vec_push(reader->arena, &bitcode->instructions, value);
    if (value && ir_op_is(value->op, IR_ENDS_BLOCK)) {
        uint32_t next = reader->block->index + 1;
        reader->block = next < reader->func->blocks.count ? reader->func->blocks.data[next] : NULL;
    }
}

static void declare_blocks(Bitcode *bitcode, uint64_t count)
{
    Reader *reader = &bitcode->reader;
    if (!count || count > bitcode->local_limit || reader->func->blocks.count)
        fail_damaged(bitcode, "a function has a wrong count of blocks");
    while (count--)
        ir_new_block(reader->func);
    reader->block = reader->func->blocks.data[0];
}

/* A line's record follows its instruction's. */
static void keep_line(Bitcode *bitcode, const Entry *entry, IrLine *line)
{
    Reader *reader = &bitcode->reader;
    if (entry->code == CODE_LINE)
        *line = decode_line(bitcode, entry->fields);
    line->location = reader->location;
    if (bitcode->instructions.count && vec_last(&bitcode->instructions))
        vec_push(reader->arena, &reader->program->lines, *line);
    else if (bitcode->has_unplaced_variable)
        vec_last(&reader->func->global->variables).call = line->call;
    bitcode->has_unplaced_variable = false;
}

/* The names of a kernel's parameters go into the code object. */
static void read_parameter_names(Bitcode *bitcode, Block block, IrSignature *signature)
{
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        uint64_t index = take_field(bitcode, &entry.fields) - bitcode->first_local;
        if (entry.code == CODE_VALUE_NAME && index < signature->param_count)
            signature->params[index].name = fields_as_text(bitcode, entry.fields);
    }
}

static void read_inner_block(Bitcode *bitcode, Block block)
{
    IrSignature *signature = &bitcode->reader.func->global->signature;
    if (block.id == BLOCK_CONSTANTS)
        note_constants(bitcode, block);
    else if (block.id == BLOCK_METADATA)
        note_metadata(bitcode, block);
    else if (block.id == BLOCK_ATTACHMENTS)
        read_attachment_block(bitcode, block);
    else if (block.id == BLOCK_VALUE_NAMES && signature->convention == CONVENTION_KERNEL)
        read_parameter_names(bitcode, block, signature);
}

static void read_entries(Bitcode *bitcode, Block block)
{
    IrLine line = {0};
    for (Entry entry; bitstream_next(&block, &entry);) {
        if (entry.is_block) {
            read_inner_block(bitcode, bitstream_enter(&block, entry.start));
            continue;
        }
        switch (entry.code) {
        case CODE_BLOCK_COUNT:
            declare_blocks(bitcode, take_field(bitcode, &entry.fields));
            break;
        case CODE_LINE:
        case CODE_SAME_LINE:
            if (bitcode->reader.program->debug_level)
                keep_line(bitcode, &entry, &line);
            break;
        case CODE_DECLARATION_RECORD:
            if (bitcode->reader.program->debug_level == DEBUG_VARIABLES)
                decode_declaration_record(bitcode, entry.fields);
            break;
        case CODE_OPERAND_BUNDLE:
        case CODE_BLOCK_ADDRESS_USERS:
        case CODE_VALUE_RECORD:
        case CODE_ASSIGNMENT_RECORD ... CODE_LAST_DEBUG_RECORD:
            break;
        default:
            add_instruction(bitcode, &entry);
        }
    }
}

static void check_complete(Bitcode *bitcode)
{
    if (bitcode->reader.block || !bitcode->reader.func->blocks.count)
        fail_damaged(bitcode, "a function ends within a block");
    vec_each (use, &bitcode->forward_uses) {
        if (*use && (*use)->op == OP_NOT_YET_DEFINED)
            fail_damaged(bitcode, "a value is used but never defined");
    }
}

void decode_body(Bitcode *bitcode, IrGlobal *global, Block block)
{
    Reader *reader = &bitcode->reader;
    uint32_t metadata_count = bitcode->metadata.count;
    uint64_t most_records = (block.end - block.position) / LEAST_RECORD_BITS;
    bitcode->has_unplaced_variable = false;
    bitcode->first_local = bitcode->values.count;
    bitcode->local_limit = global->signature.param_count + most_records;
    bitcode->forward_uses.count = bitcode->instructions.count = 0;
    reader->source = add_source(reader, *global->location.source, most_records);
    reader->block = NULL;
    begin_body(reader, global);
    for (uint32_t i = 0; i < global->signature.param_count; i++)
        number_value(bitcode, global->body->arguments[i]);
    read_entries(bitcode, block);
    check_complete(bitcode);
    end_body(reader);
    bitcode->values.count = bitcode->first_local;
    bitcode->metadata.count = metadata_count;
    ir_verify_func(global->body);
}
