/* Loads LLVM globally, lets it print a module, and compiles that with libwavec. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <wavec.h>

int main(int argc, char **argv)
{
    void *llvm = argc == 2 ? dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL) : NULL;
    if (!llvm)
        return 1;
    void *(*create_module)(const char *) = dlsym(llvm, "LLVMModuleCreateWithName");
    void (*set_assembly)(void *, const char *) = dlsym(llvm, "LLVMSetModuleInlineAsm");
    char *(*print_module)(void *) = dlsym(llvm, "LLVMPrintModuleToString");
    void *module = create_module("m");
    set_assembly(module, "s_nop 7");
    char *text = print_module(module);

    wavec_context *context = wavec_context_create();
    wavec_set_option(context, "mcpu", "gfx942");
    wavec_status status = wavec_compile(context, &(wavec_input){"m", text, strlen(text)}, 1);
    fputs(wavec_output(context, NULL), stdout);
    wavec_context_destroy(context);
    return (int)status;
}
