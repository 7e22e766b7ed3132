/* Finds the constants and macros that module assembly and each function's inline assembly leave for
 * the functions after them, so that those can still be compiled in any order.
 */
#include "base/assembly_text.h"
#include "driver/pipeline.h"
#include "ir/constraints.h"

static uint32_t count_outputs(const IrAsm *assembly)
{
    uint32_t count = 0;
    for (Str rest = assembly->constraints; rest.size;)
        count += take_constraint(&rest).kind == CONSTRAINT_OUTPUT;
    return count;
}

/* Registers have not been chosen yet, so a line that names one may be bad; it is passed over. */
static Str text_with_constants(Arena *arena, const IrModule *module, const IrValue *statement)
{
    uint32_t outputs = count_outputs(statement->assembly);
    Buffer out = {.arena = arena};
    for (Str rest = statement->assembly->text; rest.size;) {
        size_t before = rest.size;
        Str plain = str_split(&rest, '$');
        buffer_str(&out, plain);
        if (plain.size == before)
            break;
        AssemblyEscape escape = take_assembly_escape(&rest);
        uint32_t input = escape.number - outputs;
        const IrValue *operand = escape.is_operand && input < statement->operand_count
                                     ? statement->operands[input]
                                     : NULL;
        if (operand && operand->op == IR_CONST)
            print_assembly_constant(
                escape,
                sign_extend(operand->bits, MAX(type_info(&module->types, operand->type)->bits, 2)),
                &out);
        else if (escape.is_operand)
            buffer_text(&out, "(unknown register)");
        else
            print_assembly_word(escape, statement->location, &out);
    }
    return buffer_view(&out);
}

/* Whether the text may define a symbol or a macro.  That takes a directive, an assignment, or the
 * expansion of a macro. */
static bool may_define(const InlineScope *scope, Str text)
{
    return scope->macros.entries.count || memchr(text.data, '.', text.size) ||
           memchr(text.data, '=', text.size);
}

void find_assembly_scope(CompiledModule *compiled, const ModulePlan *plan)
{
    Job *job = compiled->job;
    const IrModule *module = compiled->module;
    uint32_t end = compiled->function_count;
    while (end && !plan->functions[compiled->functions[end - 1].global->index].assembly.count)
        end--;
    if (!end)
        return;
    InlineScope *scope = arena_new(&job->arena, InlineScope);
    if (module->assembly.size)
        asm_find_definitions(job, compiled->target, module->assembly,
                             (Location){module->source, NO_OFFSET}, scope);
    for (uint32_t i = 0; i < end; i++) {
        CompiledFunction *function = &compiled->functions[i];
        function->assembly_scope = (InlineScope){.outer = scope, .function = i};
        scope->function = i + 1;
        vec_each (statement, &plan->functions[function->global->index].assembly) {
            Str text = (*statement)->assembly->text;
            if (i + 1 < end && text.size && may_define(scope, text))
                asm_find_definitions(job, function->target,
                                     text_with_constants(&job->arena, module, *statement),
                                     ir_location(function->global->body, *statement), scope);
        }
    }
}
