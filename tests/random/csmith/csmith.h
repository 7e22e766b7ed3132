/* What a Csmith program expects of its runtime, with no C library, so that it can be a kernel. */
#include <float.h>
#include <limits.h>
#include <stdint.h>

#define STATIC static
#define FUNC_NAME(name) (safe_##name)
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#define fabs __builtin_fabs
#define fabsf __builtin_fabsf
#define ldexpf __builtin_ldexpf
#define ldexp __builtin_ldexp
#include <safe_math.h>

static uint64_t checksum;
static int program(void);

static void transparent_crc(uint64_t value, const char *name, int prints)
{
    checksum = (checksum ^ value) * 0x100000001b3 + (checksum >> 32);
}

#ifdef __AMDGPU__
__attribute__((device_kernel)) void kernel(__attribute__((address_space(1))) uint64_t *out)
{
    program();
    *out = checksum;
}
#else
int printf(const char *format, ...);

int main(void)
{
    program();
    printf("%lu\n", checksum);
    return 0;
}
#endif

#define main program
#define printf(...) 0
#define platform_main_begin()
#define platform_main_end(...)
#define crc32_gentab()
