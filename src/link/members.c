/* Takes from static libraries the members that the program needs.
 *
 * As with any linker, a member that defines a name which is still undefined becomes an input,
 * whole.  The host may look for its kernels and variables, although no device code refers to them.
 */
#include "link/archive.h"
#include "link/linker.h"

void index_archive(Linker *linker, const Source *archive)
{
    ArchiveCursor cursor = archive_open(archive->text);
    while (archive_next(&cursor)) {
        if (is_elf(cursor.contents))
            continue;
        Source *source = arena_new(linker->arena, Source);
        source->name =
            str_format(linker->arena, "%.*s(%.*s)", STR_ARGS(archive->name), STR_ARGS(cursor.name));
        source->text = str_copy(linker->arena, cursor.contents);
        source->is_binary = is_bitcode(source->text);
        vec_push(linker->arena, &linker->members, open_file(linker, source, true));
    }
    if (cursor.is_damaged)
        fail(linker->job, (Location){archive, NO_OFFSET}, "the archive is damaged");
}

static void take_member_for(Linker *linker, Str name)
{
    vec_each (member, &linker->members) {
        const IrGlobal *global = member->reader ? read_global(member->reader, name) : NULL;
        if (global && is_offered(global)) {
            member->reader = NULL;
            add_input(linker, member->module->source);
            return;
        }
    }
}

/* The list of files grows meanwhile, so members get what they need in turn. */
void take_members(Linker *linker)
{
    for (uint32_t i = 0; linker->members.count && i < linker->files.count; i++) {
        vec_each (global, &linker->files.data[i].module->globals) {
            if (is_wanted(linker, *global))
                take_member_for(linker, (*global)->name);
        }
    }
}
