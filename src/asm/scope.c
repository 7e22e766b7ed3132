/* The constants and macros that inline assembly inherits from module assembly and earlier
 * statements.
 *
 * Each statement has an assembler of its own.  That asks for a name when it first meets it, and
 * hands back what it has defined when it ends.  Functions are compiled in any order, so what they
 * leave for one another is found beforehand, and kept with the number of the first that sees it.
 */
#include "asm/assembler.h"

typedef enum { MEANS_NOTHING, MEANS_NUMBER, MEANS_ADDRESS, MEANS_MACRO } Meaning;

struct InlineDefinition {
    Meaning meaning;
    uint32_t first_function;
    uint32_t earlier; /* the one that it replaces: its index plus one, or 0 */
    int64_t number;
    Macro macro;
};

static const InlineDefinition *look_up(const InlineScope *innermost, Str name, bool is_macro)
{
    for (const InlineScope *scope = innermost; scope; scope = scope->outer) {
        uint32_t found = names_find(is_macro ? &scope->macros : &scope->symbols, name);
        while (found && scope->definitions.data[found - 1].first_function > innermost->function)
            found = scope->definitions.data[found - 1].earlier;
        if (found)
            return &scope->definitions.data[found - 1];
    }
    return NULL;
}

bool scope_has_symbol(const Assembler *as, Str name)
{
    const InlineDefinition *definition = look_up(as->scope, name, false);
    return definition && definition->meaning != MEANS_NOTHING;
}

void scope_inherit_symbol(const Assembler *as, AsmSymbol *symbol)
{
    const InlineDefinition *definition = look_up(as->scope, symbol->name, false);
    if (definition && definition->meaning == MEANS_NUMBER) {
        symbol->kind = SYMBOL_KNOWN;
        symbol->value.constant = definition->number;
    } else if (definition && definition->meaning == MEANS_ADDRESS) {
        symbol->is_unlisted = false; /* so that it can be named in a relocation */
    }
}

uint32_t scope_inherit_macro(Assembler *as, Str name)
{
    const InlineDefinition *definition = look_up(as->scope, name, true);
    if (!definition || definition->meaning != MEANS_MACRO ||
        names_find(&as->inherited_macros, name))
        return 0;
    vec_push(as->arena, &as->macros, definition->macro);
    vec_last(&as->macros).is_inherited = true;
    *names_slot(as->arena, &as->inherited_macros, definition->macro.name) = true;
    return *names_slot(as->arena, &as->macro_names, definition->macro.name) = as->macros.count;
}

static void define(Assembler *as, NameTable *table, Str name, InlineDefinition definition)
{
    InlineScope *scope = as->scope;
    uint32_t *slot = names_slot(as->arena, table, name);
    InlineDefinition *latest = *slot ? &scope->definitions.data[*slot - 1] : NULL;
    definition.first_function = scope->function;
    if (latest && latest->first_function == scope->function) {
        definition.earlier = latest->earlier;
        *latest = definition;
        return;
    }
    definition.earlier = *slot;
    vec_push(as->arena, &scope->definitions, definition);
    *slot = scope->definitions.count;
}

void scope_keep_definitions(Assembler *as, uint32_t first_symbol, bool is_module_assembly)
{
    for (uint32_t i = first_symbol; i < as->symbols.count; i++) {
        Str name = symbol_at(as, i)->name;
        SymbolKind kind = symbol_at(as, i)->kind;
        if (kind == SYMBOL_UNDEFINED || (kind == SYMBOL_LABEL && !is_module_assembly) ||
            names_find(&as->symbol_names, name) != i)
            continue;
        Value value = {0};
        bool is_number = (kind == SYMBOL_KNOWN || kind == SYMBOL_PENDING) &&
                         !asm_evaluate_symbol(as, i, &value) && !value.plus && !value.minus &&
                         (is_module_assembly || !value.uses_labels);
        Meaning meaning = is_number            ? MEANS_NUMBER
                          : is_module_assembly ? MEANS_ADDRESS
                                               : MEANS_NOTHING;
        define(as, &as->scope->symbols, name,
               (InlineDefinition){meaning, .number = value.constant});
    }
    vec_each (macro, &as->macros) {
        uint32_t current = names_find(&as->macro_names, macro->name);
        define(as, &as->scope->macros, macro->name,
               current ? (InlineDefinition){MEANS_MACRO, .macro = as->macros.data[current - 1]}
                       : (InlineDefinition){MEANS_NOTHING});
    }
}

typedef struct {
    const Target *target;
    Passage passage;
    InlineScope *scope;
    bool is_module_assembly;
} Survey;

static void survey_text(Job *job, void *data)
{
    const Survey *survey = data;
    Assembler as;
    AsmOptions options = {0};
    assembler_init(&as, job, survey->target, &options);
    as.scope = survey->scope;
    uint32_t first_symbol = as.symbols.count;
    input_push(&as, FRAME_FILE, survey->passage);
    assembler_run(&as);
    scope_keep_definitions(&as, first_symbol, survey->is_module_assembly);
}

void asm_find_definitions(Job *job, const Target *target, Str text, Location location,
                          InlineScope *scope)
{
    uint32_t diagnostic_count = job->diagnostics.count, error_count = job->error_count;
    Buffer lines = {.arena = &job->arena};
    buffer_str(&lines, text);
    buffer_char(&lines, '\n');
    job_run(job, survey_text,
            &(Survey){target, {buffer_view(&lines), location, false}, scope, scope->function == 0});
    if (job->out_of_memory)
        job_abandon(job);
    job->diagnostics.count = diagnostic_count;
    job->error_count = error_count;
}
