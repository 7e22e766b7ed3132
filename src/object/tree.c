/* Building and searching trees. */
#include "object/tree.h"

#include <stdlib.h>

Tree *tree_new(Arena *arena, TreeKind kind)
{
    Tree *tree = arena_new(arena, Tree);
    tree->kind = kind;
    return tree;
}

Tree *tree_boolean(Arena *arena, bool value)
{
    Tree *tree = tree_new(arena, TREE_BOOLEAN);
    tree->integer = value;
    return tree;
}

Tree *tree_integer(Arena *arena, int64_t value)
{
    Tree *tree = tree_new(arena, TREE_INTEGER);
    tree->integer = value;
    return tree;
}

Tree *tree_unsigned(Arena *arena, uint64_t value)
{
    Tree *tree = tree_new(arena, value > INT64_MAX ? TREE_HUGE_INTEGER : TREE_INTEGER);
    tree->integer = (int64_t)value;
    return tree;
}

Tree *tree_string(Arena *arena, Str value)
{
    Tree *tree = tree_new(arena, TREE_STRING);
    tree->string = value;
    return tree;
}

void tree_append(Arena *arena, Tree *array, Tree *item)
{
    vec_push(arena, &array->items, item);
}

void tree_put(Arena *arena, Tree *map, const char *key, Tree *value)
{
    tree_append(arena, map, tree_string(arena, str_from(key)));
    tree_append(arena, map, value);
}

const Tree *tree_get(const Tree *map, const char *key)
{
    if (!map || map->kind != TREE_MAP)
        return NULL;
    Str wanted = str_from(key);
    for (uint32_t i = 0; i + 1 < map->items.count; i += 2) {
        const Tree *candidate = map->items.data[i];
        if (candidate->kind == TREE_STRING && str_equal(candidate->string, wanted))
            return map->items.data[i + 1];
    }
    return NULL;
}

int64_t tree_get_integer(const Tree *map, const char *key, int64_t otherwise)
{
    const Tree *value = tree_get(map, key);
    bool is_integer = value && (value->kind == TREE_INTEGER || value->kind == TREE_BOOLEAN);
    return is_integer ? value->integer : otherwise;
}

Str tree_get_string(const Tree *map, const char *key)
{
    const Tree *value = tree_get(map, key);
    return value && value->kind == TREE_STRING ? value->string : STR("");
}

int tree_compare_keys(const Tree *a, const Tree *b)
{
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->kind != TREE_STRING)
        return (a->integer > b->integer) - (a->integer < b->integer);
    int order = memcmp(a->string.data, b->string.data, MIN(a->string.size, b->string.size));
    return order ? order : (a->string.size > b->string.size) - (a->string.size < b->string.size);
}

static int compare_entries(const void *a, const void *b)
{
    return tree_compare_keys(*(const Tree *const *)a, *(const Tree *const *)b);
}

void tree_sort_map(Tree *map)
{
    if (map->items.count)
        qsort(map->items.data, map->items.count / 2, 2 * sizeof(Tree *), compare_entries);
}
