/* The objects that a program holds handles to.  A handle is looked up before it is followed, so a
 * bad one gets an error.
 */
#include <search.h>

#include "hip/hip.h"

typedef struct {
    uintptr_t key;
    HandleKind kind;
    _Alignas(max_align_t) char object[];
} Handle;

static void *handles;

static int compare(const void *left, const void *right)
{
    const Handle *a = left, *b = right;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

/* NULL if there is no memory, or the key is taken. */
void *handle_create(HandleKind kind, const void *key, size_t size)
{
    Handle *handle = calloc(1, sizeof *handle + size);
    if (!handle)
        return NULL;
    handle->key = (uintptr_t)(key ? key : handle->object);
    handle->kind = kind;
    Handle **place = tsearch(handle, &handles, compare);
    if (place && *place == handle)
        return handle->object;
    free(handle);
    return NULL;
}

void *handle_find(HandleKind kind, const void *key)
{
    Handle **place = tfind(&(Handle){(uintptr_t)key, kind}, &handles, compare);
    return place ? (*place)->object : NULL;
}

void handle_destroy(void *object)
{
    Handle *handle = (Handle *)((char *)object - offsetof(Handle, object));
    tdelete(handle, &handles, compare);
    free(handle);
}
