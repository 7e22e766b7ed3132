/* A document of maps, arrays and scalars: metadata as YAML in assembly, MessagePack in objects. */
#ifndef WAVEC_OBJECT_TREE_H
#define WAVEC_OBJECT_TREE_H

#include "base/job.h"

typedef enum {
    TREE_NULL,
    TREE_BOOLEAN,
    TREE_INTEGER,
    TREE_HUGE_INTEGER, /* `integer` is to be read as unsigned, and is 2^63 or more */
    TREE_FLOAT,
    TREE_STRING,
    TREE_ARRAY,
    TREE_MAP
} TreeKind;

typedef struct Tree Tree;

struct Tree {
    TreeKind kind;
    uint32_t offset; /* in the YAML source, if any */
    union {
        int64_t integer; /* or boolean */
        double real;
        Str string;
        VEC(Tree *) items; /* a map alternates keys and values */
    };
};

Tree *tree_new(Arena *arena, TreeKind kind);
Tree *tree_boolean(Arena *arena, bool value);
Tree *tree_integer(Arena *arena, int64_t value);
Tree *tree_unsigned(Arena *arena, uint64_t value);
Tree *tree_string(Arena *arena, Str value);
void tree_append(Arena *arena, Tree *array, Tree *item);
/* Adds an entry whose key is not yet in the map. */
void tree_put(Arena *arena, Tree *map, const char *key, Tree *value);

/* These take NULL or a tree of another kind as a map without the key. */
const Tree *tree_get(const Tree *map, const char *key);
int64_t tree_get_integer(const Tree *map, const char *key, int64_t otherwise);
Str tree_get_string(const Tree *map, const char *key);

/* Orders scalars as LLVM orders the keys of a map. */
int tree_compare_keys(const Tree *a, const Tree *b);
void tree_sort_map(Tree *map);

/* Makes a tree the number or boolean that a text spells; false, with no change, if it is neither.
 */
bool tree_read_scalar(Str text, Tree *tree);
/* `text` has the offsets of the source from `start` on.  Maps come back sorted. */
Tree *tree_read_yaml_at(Job *job, Location start, Str text);
/* An array of the documents in `text`, which lies within the source. */
Tree *tree_read_yaml_stream(Job *job, const Source *source, Str text);
/* A whole document, from "---" to "...". */
void tree_write_yaml(Job *job, const Tree *tree, Buffer *out);
Tree *tree_read_msgpack(Job *job, Location location, Str bytes);
void tree_write_msgpack(Job *job, const Tree *tree, Buffer *out);

#endif
