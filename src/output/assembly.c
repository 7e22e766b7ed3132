/* Writes a compiled module as assembly text, in llvm-mc's syntax. */
#include <ctype.h>

#include "asm/asm.h"
#include "output/parts.h"

typedef struct {
    const CompiledModule *compiled;
    Arena *arena;
    Buffer out;
    Str section;
    bool *is_referenced; /* by IrGlobal.index */
    LineTracker *lines;  /* or NULL */
    /* Of the function being written. */
    uint32_t function_number;
    const CodeFixup *next_fixup;
} Writer;

static void print_line(Writer *writer, const char *before, Str name, const char *after)
{
    buffer_text(&writer->out, before);
    asm_print_symbol_name(name, &writer->out);
    buffer_text(&writer->out, after);
}

static void print_address(Writer *writer, Str name, const char *suffix, int64_t addend)
{
    const IrGlobal *global = ir_find_global(writer->compiled->module, name);
    if (global)
        writer->is_referenced[global->index] = true;
    print_line(writer, "", symbol_name(writer->compiled, name), suffix);
    if (addend)
        buffer_format(&writer->out, "%+lld", (long long)addend);
}

static const char *section_type_name(uint32_t type)
{
    if (type == SHT_INIT_ARRAY || type == SHT_FINI_ARRAY)
        return type == SHT_INIT_ARRAY ? "init_array" : "fini_array";
    return type == SHT_NOBITS ? "nobits" : "progbits";
}

static void enter_section(Writer *writer, SectionKind kind, uint32_t alignment)
{
    Buffer *out = &writer->out;
    if (str_is(kind.name, ".text") && !str_is(writer->section, ".text")) {
        buffer_text(out, "\t.text\n");
    } else if (!str_equal(kind.name, writer->section)) {
        print_line(writer, "\t.section\t", kind.name, "");
        buffer_format(out, ",\"%s%s%s\",@%s\n", kind.flags & SHF_ALLOC ? "a" : "",
                      kind.flags & SHF_WRITE ? "w" : "", kind.flags & SHF_EXECINSTR ? "x" : "",
                      section_type_name(kind.type));
    }
    writer->section = kind.name;
    if (alignment > 1)
        buffer_format(out, "\t.p2align\t%u\n", trailing_zeros(alignment));
}

static void print_linkage(Writer *writer, Symbol symbol)
{
    if (symbol.visibility != STV_DEFAULT)
        print_line(writer, symbol.visibility == STV_HIDDEN ? "\t.hidden\t" : "\t.protected\t",
                   symbol.name, "\n");
    if (symbol.binding != STB_LOCAL)
        print_line(writer, symbol.binding == STB_WEAK ? "\t.weak\t" : "\t.globl\t", symbol.name,
                   "\n");
}

static void print_words(Writer *writer, IdVec words)
{
    vec_each (word, &words)
        buffer_format(&writer->out, "\t.long\t%u\n", *word);
}

static void print_label(const void *data, uint32_t block, Buffer *out)
{
    buffer_text(out, ".LBB");
    buffer_decimal(out, ((const Writer *)data)->function_number);
    buffer_char(out, '_');
    buffer_decimal(out, block);
}

/* The fixups come in the order of the text. */
static void print_fixup(const void *data, uint32_t index, Buffer *out)
{
    (void)index;
    (void)out;
    Writer *writer = (Writer *)data;
    CodeReference reference = writer->next_fixup++->reference;
    print_address(writer, reference.symbol, code_relocation_suffix(reference.type),
                  reference.addend);
}

static void print_inst(Writer *writer, const Code *code, const CodeBlock *block,
                       CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    Inst pair[2];
    if (inst->opcode == CODE_WORD) {
        buffer_format(&writer->out, "\t.long\t0x%08x\n", inst->operands[SLOT_SRC0].value);
    } else if (inst->opcode == CODE_END_OF_PART) {
        buffer_text(&writer->out, "\t; return to shader part epilog\n");
    } else if (!is_pseudo(inst->opcode) && inst->encoding != ENCODING_DUAL_Y) {
        SymbolPrinter symbols = {code_is_branch(inst) ? print_label : print_fixup, writer};
        if (writer->lines)
            lines_print(writer->lines, lines_location(block, at), &writer->out);
        buffer_char(&writer->out, '\t');
        isa_print(code->target, code_whole_inst(at, pair), &symbols, &writer->out);
        buffer_char(&writer->out, '\n');
    }
}

static void print_code(Writer *writer, const Code *code)
{
    const bool *is_target = find_branch_targets(writer->arena, code);
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        if (is_target[i]) {
            print_label(writer, i, &writer->out);
            buffer_text(&writer->out, ":\n");
        }
        vec_each (at, &code->blocks.data[i].insts)
            print_inst(writer, code, &code->blocks.data[i], at);
    }
}

static void print_descriptor(Writer *writer, const CompiledFunction *function, Str name,
                             size_t code_bytes)
{
    Descriptor descriptor = complete_descriptor(writer->compiled, function, code_bytes);
    enter_section(writer, RODATA_SECTION, DESCRIPTOR_ALIGNMENT);
    print_line(writer, "\t.amdhsa_kernel ", name, "\n");
    descriptor_print(function->code->target, &descriptor, writer->compiled->code_object_version,
                     &writer->out);
    buffer_text(&writer->out, "\t.end_amdhsa_kernel\n");
}

static void print_listing(Writer *writer, Str listing)
{
    enter_section(writer, LISTING_SECTION, 1);
    while (listing.size) {
        Str line = str_split(&listing, '\n');
        buffer_text(&writer->out, "\t.ascii\t\"");
        for (size_t i = 0; i < line.size; i++) {
            if (strchr("\t\"\\", line.data[i]))
                buffer_char(&writer->out, '\\');
            buffer_char(&writer->out, line.data[i] == '\t' ? 't' : line.data[i]);
        }
        buffer_text(&writer->out, "\\n\"\n");
    }
}

static void print_function(Writer *writer, const CompiledFunction *function)
{
    const CompiledModule *compiled = writer->compiled;
    const IrGlobal *global = function->global;
    Symbol symbol = symbol_of(writer->arena, global);
    Buffer bytes = {.arena = writer->arena};
    FixupVec fixups = {0};
    encode_code(function->code, &bytes, &fixups, NULL);
    writer->next_fixup = fixups.data;

    if (compiled->target->os != OS_AMDHSA && compiled->target->os != OS_AMDPAL) {
        enter_section(writer, CONFIG_SECTION, 1);
        print_words(writer, config_words(compiled, function));
    }
    IdVec header = kernel_header_words(compiled, function);
    enter_section(writer, section_of(global), alignment_of(compiled, global));
    print_linkage(writer, symbol);
    print_line(writer, "\t.type\t", symbol.name, ",@function\n");
    if (header.count)
        print_line(writer, "\t.amdgpu_hsa_kernel ", symbol.name, "\n");
    print_line(writer, "", symbol.name, ":\n");
    if (writer->lines)
        lines_print_begin(writer->lines, function, &writer->out);
    print_words(writer, header);
    print_code(writer, function->code);
    if (writer->lines)
        lines_print_end(writer->lines, &writer->out);
    buffer_format(&writer->out, ".Lfunc_end%u:\n", writer->function_number);
    print_line(writer, "\t.size\t", symbol.name, "");
    buffer_format(&writer->out, ", .Lfunc_end%u-", writer->function_number);
    print_line(writer, "", symbol.name, "\n");
    NeedSymbols needs = need_symbols_of(compiled, function);
    vec_each (need, &needs) {
        print_line(writer, "\t.set\t", need->name, "");
        buffer_format(&writer->out, ", %llu\n", (unsigned long long)need->value);
    }
    if (has_descriptor(compiled, function))
        print_descriptor(writer, function, symbol.name, bytes.size);
    if (target_has(function->target, FEATURE_DUMP_CODE))
        print_listing(writer,
                      list_code(function->code, writer->function_number, buffer_view(&bytes)));
    buffer_char(&writer->out, '\n');
}

static void print_bytes(Writer *writer, const uint8_t *bytes, uint64_t start, uint64_t end)
{
    enum { BYTES_PER_LINE = 16 };
    uint64_t zeros_start = bytes ? end : start;
    while (zeros_start > start && !bytes[zeros_start - 1])
        zeros_start--;
    for (uint64_t at = start; at < zeros_start; at++) {
        buffer_text(&writer->out, (at - start) % BYTES_PER_LINE ? ", " : "\t.byte\t");
        buffer_decimal(&writer->out, bytes[at]);
        if (at + 1 == zeros_start || (at + 1 - start) % BYTES_PER_LINE == 0)
            buffer_char(&writer->out, '\n');
    }
    if (zeros_start < end)
        buffer_format(&writer->out, "\t.zero\t%llu\n", (unsigned long long)(end - zeros_start));
}

static void print_variable(Writer *writer, const IrGlobal *global)
{
    Symbol symbol = symbol_of(writer->arena, global);
    unsigned long long size = variable_size(writer->compiled, global);
    uint32_t alignment = alignment_of(writer->compiled, global);
    print_linkage(writer, symbol);
    print_line(writer, "\t.type\t", symbol.name, ",@object\n");
    if (global->linkage == LINKAGE_COMMON) {
        print_line(writer, "\t.comm\t", symbol.name, "");
        buffer_format(&writer->out, ",%llu,%u\n", size, trailing_zeros(alignment));
        return;
    }
    enter_section(writer, section_of(global), alignment);
    print_line(writer, "", symbol.name, ":\n");
    static const char directives[][8] = {"byte", "short", "long", "quad"};
    uint64_t done = 0;
    vec_each (pointer, &global->pointers) {
        print_bytes(writer, global->bytes, done, pointer->offset);
        buffer_format(&writer->out, "\t.%s\t", directives[trailing_zeros(pointer->size)]);
        print_address(writer, pointer->target->name, "", pointer->addend);
        if (ir_is_distance(global, pointer)) {
            buffer_char(&writer->out, '-');
            print_address(writer, (++pointer)->target->name, "", 0);
        }
        buffer_char(&writer->out, '\n');
        done = pointer->offset + pointer->size;
    }
    print_bytes(writer, global->bytes, done, size);
    print_line(writer, "\t.size\t", symbol.name, "");
    buffer_format(&writer->out, ", %llu\n\n", size);
}

static void print_alias(Writer *writer, const IrGlobal *alias)
{
    Symbol symbol = symbol_of(writer->arena, alias);
    print_linkage(writer, symbol);
    print_line(writer, "\t.set\t", symbol.name, ", ");
    print_address(writer, alias->pointers.data[0].target->name, "", alias->pointers.data[0].addend);
    buffer_char(&writer->out, '\n');
}

static void print_lds_symbol(Writer *writer, const IrGlobal *variable)
{
    Symbol symbol = lds_symbol_of(writer->compiled, variable);
    print_linkage(writer, symbol);
    if (symbol.binding == STB_LOCAL)
        print_line(writer, "\t.local\t", symbol.name, "\n");
    print_line(writer, "\t.amdgpu_lds ", symbol.name, "");
    buffer_format(&writer->out, ", %llu, %llu\n", (unsigned long long)symbol.size,
                  (unsigned long long)symbol.value);
    writer->is_referenced[variable->index] = false; /* Its linkage has been printed. */
}

static void print_data(Writer *writer)
{
    const IrModule *module = writer->compiled->module;
    vec_each (global, &module->globals) {
        if (is_emitted_data(*global) && (*global)->kind == GLOBAL_VARIABLE)
            print_variable(writer, *global);
        else if (is_emitted_data(*global))
            print_alias(writer, *global);
    }
    for (uint32_t i = 0; i < writer->compiled->lds_symbol_count; i++)
        print_lds_symbol(writer, writer->compiled->lds_symbols[i]);
    vec_each (global, &module->globals) {
        if (!(*global)->is_defined && writer->is_referenced[(*global)->index])
            print_linkage(writer, symbol_of(writer->arena, *global));
    }
}

static void print_register_list(const Tree *registers, Buffer *out)
{
    for (uint32_t i = 0; i < registers->items.count; i++)
        buffer_format(out, "%s0x%x", i ? "," : "\t.amd_amdgpu_pal_metadata ",
                      (uint32_t)registers->items.data[i]->integer);
    buffer_char(out, '\n');
}

static void print_metadata(Writer *writer, const char *directive, const Tree *tree)
{
    buffer_format(&writer->out, "\t.%s\n", directive);
    tree_write_yaml(writer->compiled->job, tree, &writer->out);
    buffer_format(&writer->out, "\t.end_%s\n", directive);
}

static Str word_or(Str text, Str otherwise)
{
    for (size_t i = 0; i < text.size; i++) {
        if (!isalnum((unsigned char)text.data[i]) && text.data[i] != '.')
            return otherwise;
    }
    return text.size ? text : otherwise;
}

/* llvm-mc insists on the vendor, the version and the environment of its own triple. */
static void print_target(const CompiledModule *compiled, Buffer *out)
{
    Str rest = compiled->triple;
    str_split(&rest, '-');
    Str vendor = str_starts_with(rest, STR("amdhsa")) ? STR("") : str_split(&rest, '-');
    vendor = word_or(vendor, STR("unknown"));
    Str system = str_split(&rest, '-');
    system =
        str_starts_with(system, STR("amdhsa")) ? word_or(system, STR("amdhsa")) : STR("amdhsa");
    Str environment = word_or(rest, STR(""));
    buffer_format(out, "\t.amdgcn_target \"amdgcn-%.*s-%.*s-%.*s-", STR_ARGS(vendor),
                  STR_ARGS(system), STR_ARGS(environment));
    target_print_id(compiled->target, out);
    buffer_text(out, "\"\n");
}

Str output_assembly(const CompiledModule *compiled)
{
    Arena *arena = &compiled->job->arena;
    const Target *target = compiled->target;
    Writer writer = {.compiled = compiled,
                     .arena = arena,
                     .out = {.arena = arena},
                     .is_referenced = arena_array(arena, bool, compiled->module->globals.count),
                     .lines = lines_start(compiled)};
    Buffer *out = &writer.out;
    if (target->os == OS_AMDHSA) {
        print_target(compiled, out);
        buffer_format(out, "\t.amdhsa_code_object_version %u\n", compiled->code_object_version);
    }
    buffer_str(out, compiled->module->assembly);
    for (; writer.function_number < compiled->function_count; writer.function_number++)
        print_function(&writer, &compiled->functions[writer.function_number]);
    CodePadding padding = code_padding(target);
    if (padding.alignment) {
        enter_section(&writer, TEXT_SECTION, 1);
        buffer_format(out, "\t.p2alignl %u, %u\n\t.fill %u, 4, %u\n",
                      trailing_zeros(padding.alignment), padding.word, padding.count, padding.word);
    }
    print_data(&writer);
    if (writer.lines)
        lines_print_sections(writer.lines, out);
    if (target->os == OS_AMDHSA)
        print_metadata(&writer, "amdgpu_metadata", hsa_metadata(compiled));
    else if (pal_lists_registers(compiled))
        print_register_list(pal_register_list(compiled), out);
    else if (target->os == OS_AMDPAL)
        print_metadata(&writer, "amdgpu_pal_metadata", pal_metadata(compiled));
    buffer_char(out, '\0');
    return (Str){out->data, out->size - 1};
}
