/* Marks a kernel's loads that types or alias scopes keep apart from all the stores before them, as
 * !amdgpu.noclobber does.  Lowering tells only objects apart.  With the mark, it may load through
 * the scalar cache, and the scheduler may start the load before those stores.
 *
 * All that can run before an instruction stands before it or in the outermost loop around it.
 */
#include "opt/memory.h"

enum { MOST_KINDS = 32 };

/* Stands for all the stores with the same objects, alias tags and root pointer. */
typedef struct {
    Objects objects;
    IrAliasTags tags;
    const IrValue *root;
} StoreKind;

typedef struct {
    const Optimiser *optimiser;
    Objects untagged;
    uint32_t count;
    StoreKind kinds[MOST_KINDS];
} Stores;

static bool is_tagged(const IrValue *access)
{
    return opt_is_plain(access) && (access->access.tags.type || access->access.tags.scopes);
}

static void note_write(Stores *stores, const IrValue *value)
{
    Objects written = ir_op_is(value->op, IR_IS_PURE)
                          ? 0
                          : memory_objects_written(stores->optimiser->func, value);
    if (value->op != IR_STORE || !is_tagged(value) || stores->count == MOST_KINDS) {
        stores->untagged |= written;
        return;
    }
    StoreKind own = {written, value->access.tags, opt_root_of(value->operands[0])};
    for (const StoreKind *kind = stores->kinds; kind < stores->kinds + stores->count; kind++) {
        if (kind->objects == own.objects && opt_same_tags(kind->tags, own.tags) &&
            opt_same_value(kind->root, own.root))
            return;
    }
    stores->kinds[stores->count++] = own;
}

/* Accesses through one pointer are not told apart by type, so plain type punning works.  The mark
 * is left out where the objects alone show as much. */
static bool needs_mark(const Stores *stores, const IrValue *load)
{
    const Optimiser *o = stores->optimiser;
    Objects read = memory_objects_read(o->func, load);
    const IrValue *root = opt_root_of(load->operands[0]);
    bool has_passed_store = false;
    for (const StoreKind *kind = stores->kinds; kind < stores->kinds + stores->count; kind++) {
        if (!(kind->objects & read))
            continue;
        if (opt_same_value(kind->root, root) ||
            !memory_tags_are_apart(o->module, kind->objects & read, kind->tags, load->access.tags))
            return false;
        has_passed_store = true;
    }
    return has_passed_store && !(stores->untagged & read);
}

static void note_loop(Stores *stores, const IrLoop *loop)
{
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        ir_each (value, stores->optimiser->func->blocks.data[i])
            note_write(stores, value);
    }
}

void opt_mark_unclobbered(Optimiser *o)
{
    if (o->func->global->signature.convention != CONVENTION_KERNEL ||
        !(o->module->type_tags.count || o->module->scope_tags.count))
        return;
    Stores stores = {.optimiser = o};
    ir_each_block (block, o->func) {
        if (ir_is_loop_header(block) && !block->loop->parent)
            note_loop(&stores, block->loop);
        ir_each (value, block) {
            if (value->op == IR_LOAD && value->operands[0]->type == TYPE_POINTER + SPACE_GLOBAL &&
                is_tagged(value) && needs_mark(&stores, value))
                value->flags |= IR_UNCLOBBERED;
            if (!block->loop)
                note_write(&stores, value);
        }
    }
}
