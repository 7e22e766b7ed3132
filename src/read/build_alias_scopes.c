/* Reads !alias.scope on loads to LDS and !noalias on reads of LDS, which let such a read go ahead
 * while the load is in flight.
 * Both also tag plain loads and stores, for the optimiser.
 *
 * A scope that llvm.experimental.noalias.scope.decl declares holds only from one execution of that
 * call to the next, while a load may stay in flight for longer.  So where such calls stand among
 * loads to LDS, each becomes a wave barrier with all the flags of IR_ALIAS_SCOPES, at which the
 * loads in flight lose their scope. For the optimiser, a module with any such declaration has no
 * scopes.
 *
 * Source: LLVM's LangRef, "'noalias' and 'alias.scope' Metadata".
 */
#include "ir/intrinsics.h"
#include "read/build.h"

static bool declares_scopes(Reader *reader)
{
    return reader->format->find_global(reader, STR("llvm.experimental.noalias.scope.decl"));
}

static bool holds(const IrGlobal *function, const IrBlock *block)
{
    const IrFunc *body = function->body;
    return body && block->index < body->blocks.count && body->blocks.data[block->index] == block;
}

/* Each function numbers its scopes afresh.  Attachments mostly come in the order of the functions.
 * NULL if the instruction is unreachable. */
static IrFunc *enter_function_of(Reader *reader, const IrValue *value)
{
    const IrModule *module = reader->module;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        uint32_t index = (reader->scoped_function + i) % module->globals.count;
        if (!holds(module->globals.data[index], value->block))
            continue;
        if (i)
            memset(reader->alias_scopes, 0, sizeof reader->alias_scopes);
        reader->scoped_function = index;
        return module->globals.data[index]->body;
    }
    return NULL;
}

static void end_scopes_at_declarations(IrFunc *func)
{
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (value->op != IR_INTRINSIC || value->kind != INTRINSIC_NOALIAS_SCOPE)
                continue;
            value->kind = INTRINSIC_WAVE_BARRIER;
            value->operand_count = 0;
            value->flags = IR_ALIAS_SCOPES;
        }
    }
}

/* The scope's bit of IR_ALIAS_SCOPES, or 0 if it has none and gets none. */
static uint32_t flag_of(Reader *reader, IrFunc *func, const void *scope, bool may_be_new)
{
    const void *identity = open_tuple(reader, scope).next;
    for (unsigned i = 0; func && identity && i < COUNT_OF(reader->alias_scopes); i++) {
        if (!reader->alias_scopes[i] && may_be_new) {
            reader->alias_scopes[i] = identity;
            if (i == 0)
                end_scopes_at_declarations(func);
        }
        if (reader->alias_scopes[i] == identity)
            return IR_FIRST_ALIAS_SCOPE << i;
    }
    return 0;
}

static bool is_lds_pointer(const Reader *reader, const IrValue *value, uint32_t operand)
{
    if (operand >= value->operand_count)
        return false;
    const IrType *type = reader_type(reader, value->operands[operand]->type);
    return type->kind == KIND_POINTER && type->address_space == SPACE_LOCAL;
}

static bool is_intrinsic_that(const IrValue *value, unsigned does, unsigned does_not)
{
    return value->op == IR_INTRINSIC && intrinsic_is(value->kind, does) &&
           !intrinsic_is(value->kind, does_not);
}

/* 0 if all are taken. */
static uint32_t bit_of(Reader *reader, const void *scope)
{
    const void *identity = open_tuple(reader, scope).next;
    for (unsigned i = 0; identity && i < COUNT_OF(reader->access_scopes); i++) {
        if (!reader->access_scopes[i])
            reader->access_scopes[i] = identity;
        if (reader->access_scopes[i] == identity)
            return 1u << i;
    }
    return 0;
}

/* The file counts as one domain, which asks more than LLVM does of an access with several. */
static void tag_access(Tuple scopes, IrValue *access, bool are_own)
{
    Reader *reader = scopes.reader;
    if ((access->op != IR_LOAD && access->op != IR_STORE) || declares_scopes(reader))
        return;
    uint16_t *number = &access->access.tags.scopes;
    IrScopeTag tag =
        *number ? reader->program->scope_tags.data[*number - 1] : (IrScopeTag){.domain = reader};
    while (scopes.next) {
        uint32_t bit = bit_of(reader, next_member(&scopes).node);
        if (!bit && are_own)
            return;
        *(are_own ? &tag.own : &tag.avoided) |= bit;
    }
    *number = ir_add_scope_tag(reader->program, tag);
}

static const void *domain_of(Reader *reader, const void *scope)
{
    Tuple members = open_tuple(reader, scope);
    next_member(&members);
    return open_tuple(reader, next_member(&members).node).next;
}

/* A reader must name all the scopes of one domain, so only one that has its domain to itself can
 * stand for the list.  NULL if there is none. */
static const void *telling_scope(Tuple list)
{
    enum { MOST_SCOPES = 16 };
    const void *scopes[MOST_SCOPES], *domains[MOST_SCOPES];
    unsigned count = 0;
    for (; list.next && count < MOST_SCOPES; count++) {
        scopes[count] = next_member(&list).node;
        domains[count] = domain_of(list.reader, scopes[count]);
    }
    for (unsigned i = 0; i < count && !list.next; i++) {
        unsigned sharers = 0;
        for (unsigned j = 0; j < count; j++)
            sharers += domains[j] == domains[i];
        if (sharers == 1)
            return scopes[i];
    }
    return NULL;
}

void apply_alias_scope(Tuple scopes, IrValue *value)
{
    tag_access(scopes, value, true);
    if (!is_intrinsic_that(value, INTRINSIC_WRITES_MEMORY, INTRINSIC_IS_COPY_OR_FILL) ||
        !is_lds_pointer(scopes.reader, value, 1))
        return;
    value->flags |= flag_of(scopes.reader, enter_function_of(scopes.reader, value),
                            telling_scope(scopes), true);
}

void apply_noalias(Tuple scopes, IrValue *value)
{
    tag_access(scopes, value, false);
    bool only_reads = value->op == IR_LOAD ||
                      is_intrinsic_that(value, INTRINSIC_READS_MEMORY, INTRINSIC_WRITES_MEMORY);
    if (!only_reads || !is_lds_pointer(scopes.reader, value, 0))
        return;
    /* Inlining declares many scopes, and those that matter are of loads that come first. */
    bool may_be_new = !declares_scopes(scopes.reader);
    IrFunc *func = may_be_new || scopes.reader->alias_scopes[0]
                       ? enter_function_of(scopes.reader, value)
                       : NULL;
    while (func && scopes.next)
        value->flags |= flag_of(scopes.reader, func, next_member(&scopes).node, may_be_new);
}
