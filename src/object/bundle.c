/* Reads HIP's offload bundles and OpenMP's offload binaries, trusting none of their offsets and
 * sizes.
 *
 * Source: Clang's documentation, "Clang Offload Bundler" and "Clang Offload Packager".
 */
#include "object/bundle.h"

#include <elf.h>
#include <zstd.h>

#define PLAIN_MAGIC STR("__CLANG_OFFLOAD_BUNDLE__")
#define COMPRESSED_MAGIC STR("CCOB")
#define BINARY_MAGIC STR("\x10\xff\x10\xad")

enum { METHOD_ZSTD = 1, NEWEST_COMPRESSED_VERSION = 3, HASH_BYTES = 8 };

typedef struct {
    Job *job;
    Location location;
    BundleEntries entries;
    uint32_t bundle_count;
    uint64_t expanded_bytes;
} Reader;

static Str slice(const Reader *reader, Str bytes, uint64_t offset, uint64_t size)
{
    if (offset > bytes.size || size > bytes.size - offset)
        fail(reader->job, reader->location,
             "the offload bundle is truncated or corrupt: a part of it lies past its end");
    return (Str){bytes.data + offset, size};
}

static Str take(const Reader *reader, Str *rest, uint64_t size)
{
    Str taken = slice(reader, *rest, 0, size);
    *rest = str_skip(*rest, size);
    return taken;
}

static uint64_t take_number(const Reader *reader, Str *rest, size_t size)
{
    uint64_t number = 0;
    memcpy(&number, take(reader, rest, size).data, size);
    return number;
}

/* An id is KIND-TRIPLE-TARGET.  Empty for the host and for other makers' devices. */
static Str target_in(Str id)
{
    const char *target = memmem(id.data, id.size, "-gfx", strlen("-gfx"));
    return target ? str_skip(id, target + 1 - id.data) : STR("");
}

/* Returns the size of the bundle that `bytes` starts with. */
static size_t read_plain(Reader *reader, Str bytes)
{
    Str rest = str_skip(bytes, PLAIN_MAGIC.size);
    size_t end = 0;
    reader->bundle_count++;
    for (uint64_t count = take_number(reader, &rest, 8); count; count--) {
        uint64_t offset = take_number(reader, &rest, 8);
        Str contents = slice(reader, bytes, offset, take_number(reader, &rest, 8));
        Str target = target_in(take(reader, &rest, take_number(reader, &rest, 8)));
        end = MAX(end, offset + contents.size);
        if (target.size)
            vec_push(&reader->job->arena, &reader->entries,
                     {target, reader->bundle_count, contents});
    }
    return MAX(end, bytes.size - rest.size);
}

static size_t read_compressed(Reader *reader, Str bytes)
{
    Job *job = reader->job;
    Str rest = str_skip(bytes, COMPRESSED_MAGIC.size);
    unsigned version = take_number(reader, &rest, 2), method = take_number(reader, &rest, 2);
    if (!version || version > NEWEST_COMPRESSED_VERSION || method != METHOD_ZSTD)
        fail(job, reader->location,
             "the offload bundle is compressed by method %u in format %u, and wavec reads only "
             "zstd (1) in formats 1 to 3; build without --offload-compress",
             method, version);
    size_t number_size = version >= 3 ? 8 : 4;
    uint64_t size = version >= 2 ? take_number(reader, &rest, number_size) : bytes.size;
    uint64_t expanded_size = take_number(reader, &rest, number_size);
    take(reader, &rest, HASH_BYTES);
    size_t header_size = bytes.size - rest.size;
    Str packed = slice(reader, bytes, header_size, size - header_size);
    if (expanded_size >= INT32_MAX - reader->expanded_bytes)
        fail(job, reader->location, "the offload bundle is too large: the limit is 2 GiB");
    reader->expanded_bytes += expanded_size;

    char *expanded = arena_alloc_raw(&job->arena, expanded_size);
    if (ZSTD_decompress(expanded, expanded_size, packed.data, packed.size) != expanded_size ||
        !str_starts_with((Str){expanded, expanded_size}, PLAIN_MAGIC))
        fail(job, reader->location, "the offload bundle is corrupt: it does not decompress");
    read_plain(reader, (Str){expanded, expanded_size});
    return size;
}

/* The version's high byte tells the second magic from text. */
static bool is_bundle(Str bytes)
{
    return str_starts_with(bytes, PLAIN_MAGIC) ||
           (str_starts_with(bytes, COMPRESSED_MAGIC) && bytes.size > 5 && !bytes.data[5]);
}

static Str skip_zeros(Str rest)
{
    while (rest.size && !rest.data[0])
        rest = str_skip(rest, 1);
    return rest;
}

/* A linker puts bundles one after another, with zeros between. */
static void read_bundles(Reader *reader, Str rest)
{
    while (is_bundle(rest)) {
        bool is_plain = str_starts_with(rest, PLAIN_MAGIC);
        rest = str_skip(rest, is_plain ? read_plain(reader, rest) : read_compressed(reader, rest));
        rest = skip_zeros(rest);
    }
    if (!reader->entries.count)
        fail(reader->job, reader->location, "the offload bundle holds no code for an AMD GPU");
}

static uint64_t number_at(const Reader *reader, Str bytes, uint64_t offset)
{
    Str field = slice(reader, bytes, offset, sizeof(uint64_t));
    return take_number(reader, &field, field.size);
}

/* The bytes from the offset that a field holds, to the end. */
static Str named_at(const Reader *reader, Str bytes, uint64_t field)
{
    uint64_t offset = number_at(reader, bytes, field);
    return slice(reader, bytes, offset, bytes.size - offset);
}

/* An offload binary has one image, and a table of keys and values that describe it. */
static void read_binary(Reader *reader, Str bytes)
{
    enum { ENTRY_OFFSET = 16 }; /* in the header */
    enum {
        TABLE_OFFSET = 8,
        TABLE_COUNT = 16,
        IMAGE_OFFSET = 24,
        IMAGE_SIZE = 32,
        ENTRY_BYTES = 40
    };
    enum { KEY_OFFSET = 0, VALUE_OFFSET = 8, ROW_BYTES = 16 };
    Str entry = slice(reader, bytes, number_at(reader, bytes, ENTRY_OFFSET), ENTRY_BYTES);
    Str image = slice(reader, bytes, number_at(reader, entry, IMAGE_OFFSET),
                      number_at(reader, entry, IMAGE_SIZE));
    uint64_t row = number_at(reader, entry, TABLE_OFFSET);
    for (uint64_t count = number_at(reader, entry, TABLE_COUNT); count; count--, row += ROW_BYTES) {
        if (!str_starts_with(named_at(reader, bytes, row + KEY_OFFSET), STR("arch\0")))
            continue;
        Str value = named_at(reader, bytes, row + VALUE_OFFSET);
        Str target = str_split(&value, '\0');
        if (str_starts_with(target, STR("gfx")))
            vec_push(&reader->job->arena, &reader->entries, {target, 1, image});
        return;
    }
}

/* A linked program has one for each processor, with zeros between. */
static void read_binaries(Reader *reader, Str rest)
{
    enum { SIZE_OFFSET = 8 };
    while (str_starts_with(rest, BINARY_MAGIC)) {
        Str binary = take(reader, &rest, number_at(reader, rest, SIZE_OFFSET));
        Str header = slice(reader, binary, BINARY_MAGIC.size, sizeof(uint32_t));
        unsigned version = take_number(reader, &header, header.size);
        if (version != 1)
            fail(reader->job, reader->location,
                 "the offload binary is of version %u, and wavec reads only version 1", version);
        read_binary(reader, binary);
        rest = skip_zeros(rest);
    }
}

static Elf64_Shdr section_header(const Reader *reader, Str headers, size_t index)
{
    Elf64_Shdr header;
    memcpy(&header, slice(reader, headers, index * sizeof header, sizeof header).data,
           sizeof header);
    return header;
}

/* Leaves any other ELF file for the object reader to refuse. */
static void read_host_file(Reader *reader, Str bytes)
{
    Elf64_Ehdr file;
    memcpy(&file, bytes.data, sizeof file);
    if (file.e_machine == EM_AMDGPU || file.e_ident[EI_CLASS] != ELFCLASS64 ||
        file.e_shstrndx >= file.e_shnum || file.e_shoff > bytes.size ||
        file.e_shnum * sizeof(Elf64_Shdr) > bytes.size - file.e_shoff)
        return;
    Str headers = str_skip(bytes, file.e_shoff);
    Elf64_Shdr table = section_header(reader, headers, file.e_shstrndx);
    Str names = slice(reader, bytes, table.sh_offset, table.sh_size);
    for (size_t i = 1; i < file.e_shnum; i++) {
        Elf64_Shdr header = section_header(reader, headers, i);
        Str name = str_skip(names, MIN(header.sh_name, names.size));
        if (str_starts_with(name, STR(".hip_fatbin\0"))) {
            read_bundles(reader, slice(reader, bytes, header.sh_offset, header.sh_size));
            return;
        }
        bool has_binaries = str_starts_with(name, STR(".llvm.offloading\0"));
        if (has_binaries && header.sh_flags & SHF_ALLOC) {
            read_binaries(reader, slice(reader, bytes, header.sh_offset, header.sh_size));
            return;
        }
        if (has_binaries || str_starts_with(name, PLAIN_MAGIC))
            fail(reader->job, reader->location,
                 "the device code is not linked yet, as after -fgpu-rdc; give the linked program");
    }
}

BundleEntries bundle_read(Job *job, const Source *source)
{
    Reader reader = {job, {source, NO_OFFSET}};
    if (is_bundle(source->text))
        read_bundles(&reader, source->text);
    else if (str_starts_with(source->text, STR(ELFMAG)) && source->text.size >= sizeof(Elf64_Ehdr))
        read_host_file(&reader, source->text);
    return reader.entries;
}
