/* Reads static libraries, trusting none of their sizes and offsets. */
#include "link/archive.h"

#include <ar.h>

#include "base/bits.h"

bool is_archive(Str file)
{
    return str_starts_with(file, STR(ARMAG));
}

bool is_elf(Str file)
{
    return str_starts_with(file, STR("\177ELF"));
}

ArchiveCursor archive_open(Str file)
{
    return (ArchiveCursor){.rest = str_skip(file, SARMAG), .long_names = STR("")};
}

static bool starts_with_digit(Str field)
{
    return field.size && *field.data >= '0' && *field.data <= '9';
}

static uint64_t number_in(Str field)
{
    uint64_t number = 0;
    for (; starts_with_digit(field); field = str_skip(field, 1))
        number = 10 * number + (*field.data - '0');
    return number;
}

/* Takes the next entry, which may be a table, with its name as the header has it. */
static bool take_entry(ArchiveCursor *cursor)
{
    const struct ar_hdr *header = (const struct ar_hdr *)cursor->rest.data;
    if (cursor->rest.size < sizeof *header || memcmp(header->ar_fmag, ARFMAG, 2) != 0)
        return false;
    Str rest = str_skip(cursor->rest, sizeof *header);
    uint64_t size = number_in((Str){header->ar_size, sizeof header->ar_size});
    if (size > rest.size)
        return false;
    cursor->name = (Str){header->ar_name, sizeof header->ar_name};
    cursor->contents = (Str){rest.data, size};
    cursor->rest = str_skip(rest, MIN(rest.size, size + size % 2));
    return true;
}

/* A name ends with a slash.  "/" is the table of symbols, "//" that of long names, and "/N" stands
 * for the name at offset N of the second. */
bool archive_next(ArchiveCursor *cursor)
{
    while (cursor->rest.size) {
        cursor->is_damaged = !take_entry(cursor);
        if (cursor->is_damaged)
            return false;
        Str name = cursor->name, offset = str_skip(name, 1);
        if (str_starts_with(name, STR("//")))
            cursor->long_names = cursor->contents;
        if (*name.data == '/' && !starts_with_digit(offset))
            continue;
        if (*name.data == '/')
            name = str_skip(cursor->long_names, MIN(number_in(offset), cursor->long_names.size));
        cursor->name = name.size ? str_split(&name, '/') : STR("?");
        return true;
    }
    return false;
}
