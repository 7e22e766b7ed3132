/* Trees to and from MessagePack, through msgpack-c. */
#include <float.h>
#include <math.h>
#include <msgpack.h>

#include "object/tree.h"

typedef struct {
    msgpack_unpacked unpacked;
    Location location;
    Tree *tree;
} Reading;

/* The unpacker limits nesting, and so this recursion. */
static Tree *convert(Job *job, Location location, const msgpack_object *object)
{
    Arena *arena = &job->arena;
    Tree *tree;
    switch (object->type) {
    case MSGPACK_OBJECT_NIL:
        return tree_new(arena, TREE_NULL);
    case MSGPACK_OBJECT_BOOLEAN:
        return tree_boolean(arena, object->via.boolean);
    case MSGPACK_OBJECT_POSITIVE_INTEGER:
        return tree_unsigned(arena, object->via.u64);
    case MSGPACK_OBJECT_NEGATIVE_INTEGER:
        return tree_integer(arena, object->via.i64);
    case MSGPACK_OBJECT_FLOAT32:
    case MSGPACK_OBJECT_FLOAT64:
        tree = tree_new(arena, TREE_FLOAT);
        tree->real = object->via.f64;
        return tree;
    case MSGPACK_OBJECT_STR:
        return tree_string(arena, (Str){object->via.str.ptr, object->via.str.size});
    case MSGPACK_OBJECT_ARRAY:
        tree = tree_new(arena, TREE_ARRAY);
        vec_reserve(arena, &tree->items, object->via.array.size);
        for (uint32_t i = 0; i < object->via.array.size; i++)
            tree_append(arena, tree, convert(job, location, &object->via.array.ptr[i]));
        return tree;
    case MSGPACK_OBJECT_MAP:
        tree = tree_new(arena, TREE_MAP);
        vec_reserve(arena, &tree->items, 2 * (size_t)object->via.map.size);
        for (uint32_t i = 0; i < object->via.map.size; i++) {
            tree_append(arena, tree, convert(job, location, &object->via.map.ptr[i].key));
            tree_append(arena, tree, convert(job, location, &object->via.map.ptr[i].val));
        }
        return tree;
    default:
        fail(job, location, "the metadata holds binary or extension data, which is not supported");
    }
}

static void convert_document(Job *job, void *data)
{
    Reading *reading = data;
    reading->tree = convert(job, reading->location, &reading->unpacked.data);
}

Tree *tree_read_msgpack(Job *job, Location location, Str bytes)
{
    Reading reading = {.location = location};
    size_t offset = 0;
    msgpack_unpacked_init(&reading.unpacked);
    msgpack_unpack_return status =
        msgpack_unpack_next(&reading.unpacked, bytes.data, bytes.size, &offset);
    bool is_valid = status == MSGPACK_UNPACK_SUCCESS;
    bool is_converted = is_valid && job_run(job, convert_document, &reading);
    msgpack_unpacked_destroy(&reading.unpacked);
    if (status == MSGPACK_UNPACK_NOMEM_ERROR)
        fail(job, location, "the metadata note is corrupt or too deep, or wavec is out of memory");
    if (!is_valid)
        fail(job, location, "the metadata note is truncated or is not MessagePack");
    if (!is_converted)
        job_abandon(job);
    return reading.tree;
}

static int append_bytes(void *buffer, const char *bytes, size_t size)
{
    buffer_append(buffer, bytes, size);
    return 0;
}

static void pack(msgpack_packer *packer, const Tree *tree)
{
    switch (tree->kind) {
    case TREE_NULL:
        msgpack_pack_nil(packer);
        return;
    case TREE_BOOLEAN:
        (tree->integer ? msgpack_pack_true : msgpack_pack_false)(packer);
        return;
    case TREE_INTEGER:
        msgpack_pack_int64(packer, tree->integer);
        return;
    case TREE_HUGE_INTEGER:
        msgpack_pack_uint64(packer, (uint64_t)tree->integer);
        return;
    case TREE_FLOAT:
        /* Like LLVM, which gives up the precision of any number that a float can reach. */
        if (fabs(tree->real) >= FLT_MIN && fabs(tree->real) <= FLT_MAX)
            msgpack_pack_float(packer, (float)tree->real);
        else
            msgpack_pack_double(packer, tree->real);
        return;
    case TREE_STRING:
        msgpack_pack_str_with_body(packer, tree->string.data, tree->string.size);
        return;
    case TREE_ARRAY:
        msgpack_pack_array(packer, tree->items.count);
        break;
    case TREE_MAP:
        msgpack_pack_map(packer, tree->items.count / 2);
        break;
    }
    vec_each (item, &tree->items)
        pack(packer, *item);
}

void tree_write_msgpack(Job *job, const Tree *tree, Buffer *out)
{
    (void)job;
    msgpack_packer packer;
    msgpack_packer_init(&packer, out, append_bytes);
    pack(&packer, tree);
}
