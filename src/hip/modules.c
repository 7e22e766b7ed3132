/* Device code: the fat binaries that a program registers as it starts, and the modules that it
 * loads itself.  A fat binary is loaded when something in it is first used.
 */
#include <dlfcn.h>
#include <elf.h>
#include <stdio.h>

#include "hip/hip.h"
#include "hip/session.h"

typedef struct Variable {
    Module *module;
    struct Variable *next;
    void *managed; /* its memory, if the device has only a pointer to that */
    size_t size;
    char name[];
} Variable;

struct Module {
    const void *image; /* of a fat binary */
    wavec_module *code;
    hipError_t error; /* of loading it, which is reported once */
    Function *functions;
    Variable *variables;
};

/* The program registers its own after those of its libraries. */
static Module *last_registered;
static bool has_loaded_any;

static uint64_t number_at(const char *bytes, size_t size)
{
    uint64_t number = 0;
    memcpy(&number, bytes, size);
    return number;
}

/* HIP passes images without their size.  0 for what is no code object or offload bundle. */
static size_t image_size(const char *image)
{
    static const char plain_magic[] = "__CLANG_OFFLOAD_BUNDLE__";
    if (strncmp(image, ELFMAG, SELFMAG) == 0) {
        Elf64_Ehdr file;
        memcpy(&file, image, sizeof file);
        size_t end = file.e_shoff + file.e_shnum * sizeof(Elf64_Shdr);
        for (size_t i = 0; i < file.e_shnum; i++) {
            Elf64_Shdr section;
            memcpy(&section, image + file.e_shoff + i * sizeof section, sizeof section);
            end = MAX(end, section.sh_type == SHT_NOBITS ? 0 : section.sh_offset + section.sh_size);
        }
        return end;
    }
    if (strncmp(image, "CCOB", 4) == 0) {
        uint64_t version = number_at(image + 4, 2);
        return version < 2 ? 0 : number_at(image + 8, version == 2 ? 4 : 8);
    }
    if (strncmp(image, plain_magic, strlen(plain_magic)) != 0)
        return 0;
    const char *entry = image + strlen(plain_magic) + 8;
    size_t end = 0;
    for (uint64_t count = number_at(entry - 8, 8); count; count--) {
        end = MAX(end, number_at(entry, 8) + number_at(entry + 8, 8));
        entry += 24 + number_at(entry + 16, 8);
    }
    return MAX(end, (size_t)(entry - image));
}

static hipError_t load(Module *module, wavec_input input)
{
    wavec_status status = wavec_device_load(hip_device, &input, &module->code);
    has_loaded_any |= status == WAVEC_OK;
    return hip_check(status,
                     status == WAVEC_MISUSED ? hipErrorNoBinaryForGpu : hipErrorInvalidImage);
}

static void point_at_managed(const Variable *variable)
{
    size_t size;
    void *pointer = wavec_module_global(variable->module->code, variable->name, &size);
    if (pointer && size == sizeof variable->managed)
        memcpy(pointer, &variable->managed, size);
}

static hipError_t load_fat_binary(Module *module)
{
    if (module->code || module->error)
        return module->error;
    Dl_info file;
    const char *name = dladdr(module->image, &file) ? file.dli_fname : "<fat binary>";
    module->error = load(module, (wavec_input){name, module->image, image_size(module->image)});
    if (module->error)
        hip_mark(SESSION_REFUSAL);
    for (const Variable *variable = module->variables; variable; variable = variable->next)
        if (variable->managed && module->code)
            point_at_managed(variable);
    return module->error;
}

/* Without -mcpu, the device is what the program was built for. */
static void settle_processor(void)
{
    if (!hip_has_chosen_processor() && !has_loaded_any && last_registered)
        load_fat_binary(last_registered);
}

const wavec_processor *hip_processor(void)
{
    settle_processor();
    return wavec_device_processor(hip_device);
}

wavec_module *module_code(const Module *module)
{
    return module->code;
}

static hipError_t unload(Module *module)
{
    pending_await_stream(AFTER_ALL_STREAMS);
    if (!handle_find(HANDLE_MODULE, module))
        return hipErrorInvalidHandle;
    for (Function *function; (function = module->functions); handle_destroy(function))
        module->functions = function->next;
    for (Variable *variable; (variable = module->variables); handle_destroy(variable)) {
        module->variables = variable->next;
        if (variable->managed)
            wavec_device_free(hip_device, variable->managed);
    }
    wavec_device_unload(hip_device, module->code);
    last_registered = last_registered == module ? NULL : last_registered;
    handle_destroy(module);
    return hipSuccess;
}

/* ---- Kernels and variables ---- */

static Function *add_function(Module *module, const void *stub, const char *name)
{
    Function *function = handle_create(HANDLE_FUNCTION, stub, sizeof *function + strlen(name) + 1);
    if (!function)
        return NULL;
    *function = (Function){module, module->functions};
    memcpy(function->name, name, strlen(name) + 1);
    return module->functions = function;
}

static Variable *add_variable(Module *module, const void *shadow, const char *name, size_t size)
{
    Variable *variable =
        handle_create(HANDLE_VARIABLE, shadow, sizeof *variable + strlen(name) + 1);
    if (!variable)
        return NULL;
    *variable = (Variable){module, module->variables, .size = size};
    memcpy(variable->name, name, strlen(name) + 1);
    return module->variables = variable;
}

hipError_t find_function(const void *key, Function **function)
{
    Function *found = *function = handle_find(HANDLE_FUNCTION, key);
    if (!found || found->signature)
        return found ? hipSuccess : hipErrorInvalidDeviceFunction;
    settle_processor();
    if (load_fat_binary(found->module))
        return found->module->error;
    return hip_check(
        wavec_device_signature(hip_device, found->module->code, found->name, &found->signature),
        hipErrorInvalidDeviceFunction);
}

hipError_t find_variable(const void *symbol, void **address, size_t *size)
{
    const Variable *variable = handle_find(HANDLE_VARIABLE, symbol);
    if (!variable) {
        wavec_memory kind;
        *address = wavec_device_find(hip_device, symbol, size, &kind);
        return symbol && *address == symbol && kind == WAVEC_MEMORY_SHARED ? hipSuccess
                                                                           : hipErrorInvalidSymbol;
    }
    settle_processor();
    if (load_fat_binary(variable->module))
        return variable->module->error;
    *size = variable->size;
    *address = variable->managed
                   ? variable->managed
                   : wavec_module_global(variable->module->code, variable->name, size);
    return *address ? hipSuccess : hipErrorInvalidSymbol;
}

/* ---- What the compiler calls ---- */

typedef struct {
    uint32_t magic, version;
    const void *image;
} FatBinaryWrapper;

HIP_API Module *__hipRegisterFatBinary(const FatBinaryWrapper *wrapper)
{
    Module *module = hip_enter() ? NULL : handle_create(HANDLE_MODULE, NULL, sizeof *module);
    if (module) {
        module->image = wrapper->image;
        last_registered = module;
    }
    hip_leave(hipSuccess);
    return module;
}

HIP_API void __hipUnregisterFatBinary(Module *module)
{
    LOCKED(unload(module));
}

/* These three have more parameters, which say nothing new. */
HIP_API void __hipRegisterFunction(Module *module, const void *stub, const char *name)
{
    if (!hip_enter() && module)
        add_function(module, stub, name);
    hip_leave(hipSuccess);
}

HIP_API void __hipRegisterVar(Module *module, const void *shadow, const char *name)
{
    if (!hip_enter() && module)
        add_variable(module, shadow, name, 0);
    hip_leave(hipSuccess);
}
HIP_ALIAS(__hipRegisterTexture, __hipRegisterVar);
HIP_ALIAS(__hipRegisterSurface, __hipRegisterVar);

HIP_API void __hipRegisterManagedVar(Module *module, void **pointer, const void *initial,
                                     const char *name, size_t size)
{
    Variable *variable = hip_enter() || !module ? NULL : add_variable(module, pointer, name, size);
    if (variable &&
        (variable->managed = wavec_device_allocate(hip_device, WAVEC_MEMORY_SHARED, size, name))) {
        wavec_device_copy(hip_device, variable->managed, initial, size);
        *pointer = variable->managed;
        task_allow_pauses();
    }
    hip_leave(hipSuccess);
}

/* ---- What the program calls ---- */

static hipError_t load_module(Module **result, wavec_input input)
{
    if (!input.size)
        return hipErrorInvalidImage;
    Module *module = handle_create(HANDLE_MODULE, NULL, sizeof *module);
    if (!module)
        return hipErrorOutOfMemory;
    settle_processor();
    hipError_t error = load(module, input);
    if (error)
        handle_destroy(module);
    else
        *result = module;
    return error;
}

HIP_API hipError_t hipModuleLoadData(Module **module, const void *image)
{
    return LOCKED(module && image
                      ? load_module(module, (wavec_input){"<module>", image, image_size(image)})
                      : hipErrorInvalidValue);
}
HIP_ALIAS(hipModuleLoadDataEx, hipModuleLoadData);

static hipError_t load_file(Module **module, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return hipErrorFileNotFound;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *contents = size > 0 && size < INT32_MAX ? malloc(size) : NULL;
    rewind(file);
    hipError_t error = contents && fread(contents, size, 1, file) == 1
                           ? load_module(module, (wavec_input){path, contents, size})
                           : hipErrorInvalidImage;
    free(contents);
    fclose(file);
    return error;
}

HIP_API hipError_t hipModuleLoad(Module **module, const char *path)
{
    return LOCKED(module && path ? load_file(module, path) : hipErrorInvalidValue);
}

HIP_API hipError_t hipModuleUnload(Module *module)
{
    return LOCKED(unload(module));
}

static hipError_t get_function(Function **result, Module *module, const char *name)
{
    const wavec_signature *signature;
    if (!handle_find(HANDLE_MODULE, module) || !module->code)
        return hipErrorInvalidHandle;
    if (wavec_device_signature(hip_device, module->code, name, &signature) != WAVEC_OK)
        return hipErrorNotFound;
    for (*result = module->functions; *result; *result = (*result)->next)
        if ((*result)->signature == signature)
            return hipSuccess;
    if (!(*result = add_function(module, NULL, name)))
        return hipErrorOutOfMemory;
    (*result)->signature = signature;
    return hipSuccess;
}

HIP_API hipError_t hipModuleGetFunction(Function **function, Module *module, const char *name)
{
    return LOCKED(function && name ? get_function(function, module, name) : hipErrorInvalidValue);
}

/* A stub serves as a handle. */
HIP_API hipError_t hipGetFuncBySymbol(const void **function, const void *stub)
{
    return LOCKED(handle_find(HANDLE_FUNCTION, stub) ? GIVE(function, stub)
                                                     : hipErrorInvalidDeviceFunction);
}

HIP_API const char *hipKernelNameRef(const void *key)
{
    const Function *function = hip_enter() ? NULL : handle_find(HANDLE_FUNCTION, key);
    hip_leave(hipSuccess);
    return function ? function->name : NULL;
}
HIP_ALIAS(hipKernelNameRefByPtr, hipKernelNameRef);

static hipError_t get_global(void **address, size_t *size, const Module *module, const char *name)
{
    if (!handle_find(HANDLE_MODULE, module) || !module->code)
        return hipErrorInvalidHandle;
    void *found = wavec_module_global(module->code, name, size);
    if (address)
        *address = found;
    return found ? hipSuccess : hipErrorNotFound;
}

HIP_API hipError_t hipModuleGetGlobal(void **address, size_t *size, Module *module,
                                      const char *name)
{
    return LOCKED(name ? get_global(address, size, module, name) : hipErrorInvalidValue);
}

HIP_API hipError_t hipGetSymbolAddress(void **address, const void *symbol)
{
    return LOCKED(address ? find_variable(symbol, address, &(size_t){0}) : hipErrorInvalidValue);
}

HIP_API hipError_t hipGetSymbolSize(size_t *size, const void *symbol)
{
    return LOCKED(size ? find_variable(symbol, &(void *){NULL}, size) : hipErrorInvalidValue);
}
