/* Tells text from bitcode, and from the files that are given in their place by mistake. */
#include "read/read.h"

#include "read/build.h"

static const struct {
    char magic[8];
    char what[72];
} other_files[] = {
    {"\177ELF", "an ELF file; 'wavec link' and 'wavec disasm' take those"},
    {"!<arch>", "an archive; extract its members with 'ar x'"},
    {"__CLANG", "an offload bundle; extract its parts with clang-offload-bundler"},
    {"\x03\x02\x23\x07", "SPIR-V; translate it with llvm-spirv"},
};

bool is_bitcode(Str file)
{
    return str_starts_with(file, STR("BC\xc0\xde"));
}

Reader *read_file(IrModule *program, IrModule *module, bool is_library)
{
    Str text = module->source->text;
    if (is_bitcode(text))
        return open_bitcode(program, module, is_library);
    for (size_t i = 0; i < COUNT_OF(other_files); i++) {
        if (str_starts_with(text, str_from(other_files[i].magic)))
            fail(module->job, (Location){module->source, NO_OFFSET}, "this is not LLVM IR but %s",
                 other_files[i].what);
    }
    return open_text(program, module, is_library);
}

IrGlobal *read_global(Reader *reader, Str name)
{
    return reader->format->find_global(reader, name);
}

void read_definition(Reader *reader, IrGlobal *global)
{
    reader->format->read_definition(reader, global);
}

IrModule *read_module(Job *job, const Source *source, DebugLevel debug_level)
{
    IrModule *module = ir_new_module(job, source);
    module->debug_level = debug_level;
    read_file(module, module, false);
    return module;
}
