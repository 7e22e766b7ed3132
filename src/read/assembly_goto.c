/* Reads callbr, which is C's `asm goto`, as inline assembly that gives the number of the label that
 * it jumped to, and a switch on that number. */
#include "base/assembly_text.h"
#include "read/build.h"

#define LABEL ".Lwavec_goto_"

/* The new output is $0, so the inputs move up.  The labels are numbered after the inputs. */
static void copy_renumbered(Buffer *out, Str text, uint32_t inputs)
{
    while (text.size) {
        size_t before = text.size;
        Str plain = str_split(&text, '$');
        buffer_str(out, plain);
        if (plain.size == before)
            break;
        Str written = text;
        AssemblyEscape escape = take_assembly_escape(&text);
        if (!escape.is_operand)
            buffer_format(out, "$%.*s", (int)(written.size - text.size), written.data);
        else if (escape.number < inputs)
            buffer_format(out, "${%u%.*s}", escape.number + 1, STR_ARGS(escape.word));
        else
            buffer_format(out, LABEL "%u", escape.number - inputs + 1);
    }
}

static Str constraints_without_labels(Reader *reader, Str constraints)
{
    Buffer out = {.arena = reader->arena};
    buffer_text(&out, "=s");
    while (constraints.size) {
        Str constraint = str_split(&constraints, ',');
        if (!str_starts_with(constraint, STR("!")))
            buffer_format(&out, ",%.*s", STR_ARGS(constraint));
    }
    return buffer_view(&out);
}

IrValue *emit_assembly_goto(Reader *reader, IrValue *call)
{
    if (!call || call->op != IR_ASM || call->type != TYPE_VOID)
        instruction_fail(reader, "callbr is supported only for inline assembly without outputs");
    uint32_t successors = reader->block->successors.count;
    Buffer text = {.arena = reader->arena};
    copy_renumbered(&text, call->assembly->text, call->operand_count);
    for (uint32_t i = 0; i < successors; i++) {
        buffer_format(&text, "\n" LABEL "%u:\ns_mov_b32 $0, %u", i, i);
        buffer_text(&text, i + 1 < successors ? "\ns_branch " LABEL "end" : "\n" LABEL "end:");
    }
    IrAsm assembly = {buffer_view(&text),
                      constraints_without_labels(reader, call->assembly->constraints), true};
    call->assembly = arena_copy(reader->arena, &assembly, sizeof assembly);
    call->type = TYPE_I32;
    IrValue *choice = emit_value(reader, IR_SWITCH, TYPE_VOID, successors);
    for (uint32_t i = 0; i < successors; i++)
        choice->operands[i] = i ? make_constant(reader, TYPE_I32, i) : call;
    return choice;
}
