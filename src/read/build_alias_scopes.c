/* Reads !alias.scope on loads to LDS and !noalias on reads of LDS, which let such a read go ahead
 * while the load is in flight.
 * Both also tag plain loads and stores, for the optimiser.
 *
 * A scope that llvm.experimental.noalias.scope.decl declares holds only from one execution of that
 * call to the next, while a load may stay in flight for longer.  So a module with any such
 * declaration has no scopes here.
 *
 * Source: LLVM's LangRef, "'noalias' and 'alias.scope' Metadata".
 */
#include "ir/intrinsics.h"
#include "read/build.h"

/* The scope's bit of IR_ALIAS_SCOPES, or 0 if all are taken. */
static uint32_t flag_of(Reader *reader, const void *scope)
{
    const void *identity = open_tuple(reader, scope).next;
    for (unsigned i = 0; identity && i < COUNT_OF(reader->alias_scopes); i++) {
        if (!reader->alias_scopes[i])
            reader->alias_scopes[i] = identity;
        if (reader->alias_scopes[i] == identity)
            return IR_FIRST_ALIAS_SCOPE << i;
    }
    return 0;
}

static bool is_lds_pointer(const Reader *reader, const IrValue *value, uint32_t operand)
{
    if (operand >= value->operand_count)
        return false;
    const IrType *type = type_info(&reader->module->types, value->operands[operand]->type);
    return type->kind == KIND_POINTER && type->address_space == SPACE_LOCAL;
}

static bool is_intrinsic_that(const IrValue *value, unsigned does, unsigned does_not)
{
    return value->op == IR_INTRINSIC && intrinsic_is(value->kind, does) &&
           !intrinsic_is(value->kind, does_not);
}

static bool declares_scopes(Reader *reader)
{
    return reader->format->find_global(reader, STR("llvm.experimental.noalias.scope.decl"));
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
        !is_lds_pointer(scopes.reader, value, 1) || declares_scopes(scopes.reader))
        return;
    value->flags |= flag_of(scopes.reader, telling_scope(scopes));
}

void apply_noalias(Tuple scopes, IrValue *value)
{
    tag_access(scopes, value, false);
    bool only_reads = value->op == IR_LOAD ||
                      is_intrinsic_that(value, INTRINSIC_READS_MEMORY, INTRINSIC_WRITES_MEMORY);
    if (!only_reads || !is_lds_pointer(scopes.reader, value, 0) || declares_scopes(scopes.reader))
        return;
    while (scopes.next)
        value->flags |= flag_of(scopes.reader, next_member(&scopes).node);
}
