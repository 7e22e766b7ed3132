/* The targets command, which is also what -mcpu=help and -mattr=help print. */
#include <stdio.h>

#include "cli/cli.h"
#include "isa/tables.h"

/* What isa/target.c takes from -mattr. */
static const struct {
    const char *name, *help;
} features[] = {
    {"wavefrontsize32", "waves of 32 lanes; the default from GFX10 on"},
    {"wavefrontsize64", "waves of 64 lanes"},
    {"xnack", "memory accesses may be replayed after a page fault"},
    {"sramecc", "registers are protected by ECC"},
    {"cumode", "a work-group stays within one compute unit; from GFX10 on"},
    {"tgsplit", "a work-group may span compute units; gfx90a to gfx950"},
    {"real-true16", "assembly names halves of VGPRs, as v0.l and v0.h; from GFX11 on"},
    {"enable-flat-scratch", "reach the stack with scratch_* instructions; from GFX9 on"},
    {"architected-sgprs", "work-group ids arrive in ttmp registers; always on GFX12"},
};

static const char *wave_sizes(const Target *target)
{
    if (!target_has(target, FEATURE_WAVE32))
        return "64";
    return target_has(target, FEATURE_WAVE64) ? "32, 64" : "32";
}

static void print_processor(unsigned row)
{
    Target target = target_of_processor(row);
    const char *aliases = isa_processors[row].aliases; /* each with a space after it */
    const char *settings = target_has(&target, FEATURE_SRAMECC) ? "xnack sramecc"
                           : target_has(&target, FEATURE_XNACK) ? "xnack"
                                                                : "-";
    printf("  %-17s%-8s%5u%7u%5u KiB  %-*s%.*s\n", target.name, wave_sizes(&target),
           target.max_waves_per_simd, target.vgprs_per_simd, target.max_lds_bytes / 1024,
           *aliases ? 15 : 0, settings, (int)strlen(aliases) - 1, aliases);
}

void cli_print_targets(void)
{
    printf("processors, for -mcpu:\n  %-17s%-8s%5s%7s%9s  %-15s%s\n", "name", "lanes", "waves",
           "VGPRs", "LDS", "settings", "aliases");
    for (unsigned row = 0; row < isa_processor_count; row++)
        print_processor(row);
    puts("\nWaves and VGPRs are a SIMD's, at the first wave size; LDS is a work-group's.\n"
         "Settings go in a target id, as in -mcpu=gfx90a:sramecc+:xnack-.\n\n"
         "features, for -mattr=+NAME,-NAME:");
    for (size_t i = 0; i < COUNT_OF(features); i++)
        printf("  %-21s%s\n", features[i].name, features[i].help);
}

static wavec_status list_targets(const Invocation *invocation)
{
    (void)invocation;
    cli_print_targets();
    return WAVEC_OK;
}

const Command targets_command = {
    .name = "targets",
    .summary = "List the processors and their features.",
    .operands = "",
    .examples = "  wavec targets | grep gfx11\n",
    .run = list_targets,
};
