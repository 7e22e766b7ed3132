/* The commands that write a word of memory, or make a stream wait for one.
 *
 * A wait is a kernel of one work-item that polls the word, compiled when it is first needed.  So it
 * is paused, captured and checked for deadlock like any other.
 */
#include <stdio.h>

#include "hip/hip.h"

enum { WAIT_CONDITIONS = 4, LONGEST_NAME = 32 };

/* The format takes the kernel's name, and the word's bits and bytes.  The conditions are, from 0,
 * hipStreamWaitValueGte, Eq, And and Nor. */
#define WAIT_KERNEL                                                                    \
    "define amdgpu_kernel void @%1$s(ptr addrspace(1) %%address, i%2$u %%value,\n"     \
    "                                i%2$u %%mask, i32 %%condition) {\n"               \
    "  br label %%poll\n"                                                              \
    "poll:\n"                                                                          \
    "  %%word = load atomic i%2$u, ptr addrspace(1) %%address monotonic, align %3$u\n" \
    "  %%masked = and i%2$u %%word, %%mask\n"                                          \
    "  switch i32 %%condition, label %%nor [i32 0, label %%gte\n"                      \
    "                                       i32 1, label %%eq\n"                       \
    "                                       i32 2, label %%and]\n"                     \
    "gte:\n"                                                                           \
    "  %%is_gte = icmp uge i%2$u %%masked, %%value\n"                                  \
    "  br i1 %%is_gte, label %%done, label %%poll\n"                                   \
    "eq:\n"                                                                            \
    "  %%is_eq = icmp eq i%2$u %%masked, %%value\n"                                    \
    "  br i1 %%is_eq, label %%done, label %%poll\n"                                    \
    "and:\n"                                                                           \
    "  %%common = and i%2$u %%masked, %%value\n"                                       \
    "  %%has_common = icmp ne i%2$u %%common, 0\n"                                     \
    "  br i1 %%has_common, label %%done, label %%poll\n"                               \
    "nor:\n"                                                                           \
    "  %%either = or i%2$u %%word, %%value\n"                                          \
    "  %%covered = and i%2$u %%either, %%mask\n"                                       \
    "  %%has_gap = icmp ne i%2$u %%covered, %%mask\n"                                  \
    "  br i1 %%has_gap, label %%done, label %%poll\n"                                  \
    "done:\n"                                                                          \
    "  ret void\n"                                                                     \
    "}\n"

static hipError_t compile_wait(Function **function, unsigned bytes)
{
    char name[LONGEST_NAME], ir[2 * sizeof WAIT_KERNEL];
    snprintf(name, sizeof name, "hipStreamWaitValue%u", 8 * bytes);
    snprintf(ir, sizeof ir, WAIT_KERNEL, name, 8 * bytes, bytes);
    wavec_context *context = wavec_context_create();
    if (!context)
        return hipErrorOutOfMemory;
    wavec_status status = wavec_set_option(context, "mcpu", hip_processor()->target)
                              ?: wavec_set_option(context, "filetype", "hsaco")
                              ?: wavec_compile(context, &(wavec_input){name, ir, strlen(ir)}, 1);
    hip_print_diagnostics(context, status);
    Module *module;
    hipError_t error = status ? hipErrorUnknown
                              : hipModuleLoadData(&module, wavec_output(context, &(size_t){0}))
                                    ?: hipModuleGetFunction(function, module, name);
    wavec_context_destroy(context);
    return error;
}

static bool is_word_of_device(const char *address, unsigned bytes)
{
    size_t size;
    const char *start = wavec_device_find(hip_device, address, &size, NULL);
    return start && address + bytes <= start + size && (uintptr_t)address % bytes == 0;
}

static hipError_t wait_for_value(Stream *stream, void *address, unsigned bytes, void *value,
                                 void *mask, unsigned condition)
{
    static Function *kernels[2];
    Function **kernel = &kernels[bytes == sizeof(uint64_t)];
    if (!is_word_of_device(address, bytes) || condition >= WAIT_CONDITIONS)
        return hipErrorInvalidValue;
    hipError_t error = *kernel ? hipSuccess : compile_wait(kernel, bytes);
    return error
               ?: hipLaunchKernel(*kernel, (dim3){1, 1, 1}, (dim3){1, 1, 1},
                                  (void *[]){&address, value, mask, &condition}, 0, stream);
}

HIP_API hipError_t hipStreamWaitValue32(Stream *stream, void *address, uint32_t value,
                                        unsigned condition, uint32_t mask)
{
    return LOCKED(wait_for_value(stream, address, sizeof value, &value, &mask, condition));
}

HIP_API hipError_t hipStreamWaitValue64(Stream *stream, void *address, uint64_t value,
                                        unsigned condition, uint64_t mask)
{
    return LOCKED(wait_for_value(stream, address, sizeof value, &value, &mask, condition));
}

static hipError_t write_value(Stream *stream, void *address, unsigned bytes, uint64_t value)
{
    if (!is_word_of_device(address, bytes))
        return hipErrorInvalidValue;
    Command command;
    return describe_fill(&command, (Pitched){address}, (hipExtent){bytes, 1, 1}, value, bytes)
               ?: stream_submit(stream, command);
}

HIP_API hipError_t hipStreamWriteValue32(Stream *stream, void *address, uint32_t value)
{
    return LOCKED(write_value(stream, address, sizeof value, value));
}

HIP_API hipError_t hipStreamWriteValue64(Stream *stream, void *address, uint64_t value)
{
    return LOCKED(write_value(stream, address, sizeof value, value));
}
