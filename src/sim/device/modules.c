/* Loads code objects on a device, and finds their kernels and variables. */
#include <stdlib.h>

#include "object/bundle.h"
#include "sim/device/device.h"

enum { UNSUITED, SUITS_GENERICALLY, SUITS_EXACTLY };

typedef struct {
    Device *device;
    Module *module;
    const Source *source;
    bool *has_no_code;
} Loading;

/* Source: the table of generic processors in AMDGPUUsage. */
static bool covers(const Target *generic, const Target *processor)
{
    Family family = processor->family;
    return generic->generic_version &&
           (generic->family == family ||
            (generic->family == FAMILY_GFX11 && family == FAMILY_GFX11_5) ||
            (generic->family == FAMILY_GFX942 && family == FAMILY_GFX950));
}

static bool contradicts(TargetSetting built, TargetSetting asked)
{
    return built >= SETTING_OFF && asked >= SETTING_OFF && built != asked;
}

static unsigned suitability(const Target *built, const Target *device)
{
    if (contradicts(built->xnack, device->xnack) || contradicts(built->sramecc, device->sramecc))
        return UNSUITED;
    return built->processor == device->processor ? SUITS_EXACTLY
           : covers(built, device)               ? SUITS_GENERICALLY
                                                 : UNSUITED;
}

/* False if its processor is not one of wavec's. */
static bool read_target_id(Str id, Target *target)
{
    Str name = str_split(&id, ':');
    for (unsigned row = 0; row < isa_processor_count; row++) {
        *target = target_of_processor(row);
        if (!str_is(name, target->name))
            continue;
        for (Str word; (word = str_split(&id, ':')).size;) {
            TargetSetting *setting = target_find_setting(target, (Str){word.data, word.size - 1});
            if (setting)
                *setting = word.data[word.size - 1] == '+' ? SETTING_ON : SETTING_OFF;
        }
        return true;
    }
    return false;
}

static _Noreturn void fail_for_lack_of_code(Job *job, const Loading *loading, Str targets)
{
    Buffer asked = {.arena = &job->arena};
    target_print_id(&loading->device->target, &asked);
    *loading->has_no_code = true;
    fail(job, (Location){loading->source, NO_OFFSET},
         "there is no code for %.*s, only for %.*s; choose one of those with -mcpu",
         STR_ARGS(buffer_view(&asked)), STR_ARGS(targets));
}

/* Where nothing else decides, code that does without XNACK is preferred, as that is how GPUs run.
 */
static Str choose_entry(Job *job, const Loading *loading, BundleEntries entries)
{
    const Device *device = loading->device;
    Buffer targets = {.arena = &job->arena};
    Str best = {0};
    unsigned best_score = 0;
    vec_each (entry, &entries) {
        Target built;
        buffer_format(&targets, "%s%.*s", targets.size ? ", " : "", STR_ARGS(entry->target));
        if (!read_target_id(entry->target, &built))
            continue;
        unsigned score = 2 * (device->has_target ? suitability(&built, &device->target) : 1);
        score += score && built.xnack != SETTING_ON;
        if (score > best_score) {
            best_score = score;
            best = entry->bytes;
        }
    }
    if (!best_score)
        fail_for_lack_of_code(job, loading, buffer_view(&targets));
    return best;
}

static const Object *read_linked(Job *job, Str name, Str bytes)
{
    Source source = {str_copy(&job->arena, name), str_copy(&job->arena, bytes), .is_binary = true};
    const Object *object = object_read(job, arena_copy(&job->arena, &source, sizeof source));
    if (object->is_linked)
        return object;
    source.text = object_link(job, &object, 1);
    return object_read(job, arena_copy(&job->arena, &source, sizeof source));
}

static void load(Job *job, void *data)
{
    const Loading *loading = data;
    Device *device = loading->device;
    Module *module = loading->module;
    BundleEntries entries = bundle_read(job, loading->source);
    Str bytes = entries.count ? choose_entry(job, loading, entries) : loading->source->text;
    const Object *object = read_linked(job, loading->source->name, bytes);
    if (!device->has_target)
        device->target = object->target;
    device->has_target = true;
    if (!suitability(&object->target, &device->target)) {
        Buffer built = {.arena = &job->arena};
        target_print_id(&object->target, &built);
        fail_for_lack_of_code(job, loading, buffer_view(&built));
    }

    module->loaded = sim_measure_image(job, object);
    Region *image = &module->loaded.image;
    module->image = device_allocate(device, MEMORY_IMAGE, image->size, 0, image->name);
    if (!module->image)
        job_out_of_memory(job);
    module->image->region.read_only_bytes = image->read_only_bytes;
    image->address = module->image->region.address;
    image->data = module->image->region.data;
    sim_fill_image(job, &module->loaded);
}

Module *device_load(Job *job, Device *device, const Source *source, bool *has_no_code)
{
    Module *module = calloc(1, sizeof *module);
    if (!module)
        job_out_of_memory(job);
    job_init(&module->job);
    module->next = device->modules;
    device->modules = module;
    if (job_run(&module->job, load, &(Loading){device, module, source, has_no_code}))
        return module;
    bool is_out_of_memory = module->job.out_of_memory;
    sim_copy_diagnostics(job, module->job.diagnostics.data, module->job.diagnostics.count);
    device_unload(device, module);
    if (is_out_of_memory)
        job_out_of_memory(job);
    job_abandon(job);
}

static size_t step_table_bytes(const Module *module)
{
    return divide_up(module->loaded.code_bytes, 4) * sizeof(Step *);
}

void device_unload(Device *device, Module *module)
{
    Module **link = &device->modules;
    while (*link != module)
        link = &(*link)->next;
    *link = module->next;
    vec_each (kernel, &module->kernels)
        sim_unmap_pages((*kernel)->steps, step_table_bytes(module));
    if (module->image)
        device_free(device, module->image);
    device_forget_oldest_freed(device);
    job_destroy(&module->job);
    free(module);
}

DeviceKernel *module_kernel(Job *job, Module *module, Str name)
{
    Arena *arena = &module->job.arena;
    uint32_t number = names_find(&module->kernel_numbers, name);
    arena->job = job;
    if (number)
        return module->kernels.data[number - 1];

    Dispatch start = {.launch = &(Launch){.kernel = name}, .has_wide_host = HOST_IS_WIDE};
    sim_find_entry(job, &start, &module->loaded);
    start.launch = NULL;
    start.allocator_address = heap_find_allocator(&start);
    start.regions.data =
        arena_copy(arena, start.regions.data, start.regions.count * sizeof(Region));
    DeviceKernel *kernel = arena_copy(arena, &(DeviceKernel){module, start}, sizeof *kernel);
    vec_push(arena, &module->kernels, kernel);
    if (!(kernel->steps = sim_map_pages(step_table_bytes(module))))
        job_out_of_memory(job);
    *names_slot(arena, &module->kernel_numbers, str_copy(arena, name)) = module->kernels.count;
    return kernel;
}

void *module_global(const Module *module, Str name, uint64_t *size)
{
    const Object *object = module->loaded.object;
    const Symbol *symbol = object_find_symbol(object, name);
    if (!symbol || symbol->type != STT_OBJECT || !symbol_is_in_section(symbol))
        return NULL;
    const Section *section = &object->sections.data[symbol->section];
    if (!(section->flags & SHF_ALLOC) || symbol->value > section_size(section) ||
        symbol->size > section_size(section) - symbol->value)
        return NULL;
    *size = symbol->size;
    return module->loaded.image.data + section->address + symbol->value;
}
