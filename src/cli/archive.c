/* The members of a static library, in the format of GNU ar and llvm-ar. */
#include <ar.h>
#include <stdlib.h>

#include "cli/cc.h"

void inputs_add(Inputs *inputs, wavec_input input)
{
    inputs->data = cli_reallocate(inputs->data, inputs->count + 1, sizeof input);
    inputs->data[inputs->count++] = input;
}

bool is_archive(wavec_input input)
{
    return str_starts_with((Str){input.data, input.size}, STR(ARMAG));
}

/* A long name is a slash and an offset into the table of names.  Either kind ends with a slash. */
static Str member_name(const struct ar_hdr *header, Str long_names)
{
    Str name = {header->ar_name, sizeof header->ar_name};
    if (*name.data == '/') {
        size_t offset = strtoul(cli_format("%.*s", STR_ARGS(str_skip(name, 1))), NULL, 10);
        name = str_skip(long_names, MIN(offset, long_names.size));
    }
    return name.size ? str_split(&name, '/') : STR("?");
}

Inputs archive_members(wavec_input archive)
{
    Inputs members = {0};
    Str rest = str_skip((Str){archive.data, archive.size}, SARMAG), long_names = STR("");
    while (rest.size) {
        const struct ar_hdr *header = (const struct ar_hdr *)rest.data;
        bool has_header = rest.size >= sizeof *header && memcmp(header->ar_fmag, ARFMAG, 2) == 0;
        size_t size = has_header ? strtoul(header->ar_size, NULL, 10) : 0;
        if (!has_header || size > rest.size - sizeof *header)
            cli_fail(WAVEC_REFUSED, "the archive '%s' is damaged", archive.name);
        Str contents = {(const char *)(header + 1), size};
        bool is_table = header->ar_name[0] == '/' && !strchr("0123456789", header->ar_name[1]);
        if (is_table && header->ar_name[1] == '/')
            long_names = contents;
        if (!is_table) /* A copy, since members are aligned to only two bytes. */
            inputs_add(&members,
                       (wavec_input){cli_format("%s(%.*s)", archive.name,
                                                STR_ARGS(member_name(header, long_names))),
                                     memcpy(cli_allocate(size, 1), contents.data, size), size});
        rest = str_skip(rest, MIN(rest.size, sizeof *header + size + size % 2));
    }
    return members;
}
