/* The state that the parts of the text reader share.
 *
 * The reader makes one pass.  A value, block, global or attribute group that is used before its
 * definition is allocated at the use and filled in later.  Metadata is skipped, and the few nodes
 * that matter are revisited at the end.
 */
#ifndef WAVEC_READ_READER_H
#define WAVEC_READ_READER_H

#include "ir/ir.h"
#include "read/lexer.h"

/* What a name stands for. */
typedef struct {
    union {
        IrValue *value;
        IrBlock *block;
        IrAttributes *attributes;
        const char *position; /* of a metadata node */
    };
    uint32_t generation; /* the entry is empty unless this is its table's */
    bool is_block;
} Binding;

/* Names of one kind.  Numbers index an array, and only other names are hashed. */
typedef struct {
    VEC(Binding) numbered;
    VEC(Binding) named;
    NameTable names;     /* to index in `named` + 1 */
    uint32_t generation; /* raising it empties the table */
} Bindings;

typedef struct {
    const char *definition; /* what follows "type"; NULL if not yet found */
    TypeId type;            /* TYPE_VOID until it is read */
} NamedType;

/* A use of a local value or block that came before its definition. */
typedef struct {
    Str spelling;
    IrValue *value;
    IrBlock *block;
} ForwardUse;

typedef struct {
    IrValue *value;
    IrBlock *block;
} PhiEntry;

/* Metadata that is read once all nodes are known. */
typedef struct {
    uint32_t kind;
    const char *position;
    void *target;
} MetadataUse;

typedef struct {
    IrAttributes *into;
    const IrAttributes *group;
} AttributeMerge;

enum { CONSTANT_CACHE_SIZE = 128, OP_NOT_YET_DEFINED = IR_OP_COUNT };
#define BLOCK_NOT_YET_DEFINED UINT32_MAX

typedef struct {
    Lexer lexer;
    Arena *arena;
    IrModule *module;
    TypeTable *types;
    unsigned depth;          /* of nested types and constants */
    unsigned constant_depth; /* of nested constants */

    NameTable type_names; /* to index in `named_types` + 1 */
    VEC(NamedType) named_types;
    bool has_indexed_types;
    VEC(TypeId) field_stack;
    VEC(bool) is_declared; /* by IrGlobal.index */
    Bindings attribute_groups;
    VEC(AttributeMerge) attribute_merges;
    Bindings metadata;
    VEC(MetadataUse) metadata_uses;

    /* The function being read.  Between functions, one that holds initialisers' constants. */
    IrFunc *func;
    IrBlock *block;
    uint32_t location; /* of the current instruction */
    uint64_t next_number;
    Bindings locals;
    VEC(ForwardUse) forward_uses;
    VEC(PhiEntry) phi_entries; /* a phi's `index` is that of its first */
    ValueVec value_stack;
    VEC(IrParam) param_stack;
    VEC(Token) param_names;
    IrValue *constants[CONSTANT_CACHE_SIZE];
} Reader;

/* What may follow the result type in a call. */
typedef struct {
    bool is_present, is_variadic;
    uint32_t fixed_count;
} FunctionType;

/* names.c */
/* Valid until the next call.  A new binding is zeroed. */
Binding *find_binding(Reader *reader, Bindings *bindings, const Token *name);
IrValue *read_local_value(Reader *reader, TypeId type);
IrBlock *read_block_name(Reader *reader);
/* `name` is NULL for the next number.  Nothing may point at the value yet: the result replaces it.
 */
IrValue *define_value(Reader *reader, const Token *name, IrValue *value);
IrBlock *define_block(Reader *reader, const Token *name);
void check_forward_uses(Reader *reader);
IrGlobal *read_global_name(Reader *reader);

/* types.c */
TypeId read_type(Reader *reader);
TypeId read_type_or_function(Reader *reader, FunctionType *function);
/* Not void. */
TypeId read_value_type(Reader *reader);
TypeId read_sized_type(Reader *reader);
/* Reads "addrspace(N)", or gives `otherwise`. */
uint32_t read_address_space(Reader *reader, uint32_t otherwise);
void read_type_definition(Reader *reader);
void enter_nesting(Reader *reader);
const char *describe_type(const Reader *reader, TypeId type);
TypeId member_type(const IrType *aggregate, uint64_t index);

/* numbers.c: both fill the words of a value of `type`, lowest first. */
void read_integer_literal(Reader *reader, TypeId type, uint64_t *words);
void read_float_literal(Reader *reader, TypeId type, uint64_t *words);

/* constants.c */
IrValue *make_constant(Reader *reader, TypeId type, uint64_t bits);
IrValue *read_value(Reader *reader, TypeId type);
IrValue *read_typed_value(Reader *reader);
/* The parts of an aggregate constant: its brackets, and what precedes member `index`. */
void read_aggregate_opening(Reader *reader, TypeId type);
TypeId read_member_start(Reader *reader, TypeId type, uint64_t index);
void read_aggregate_closing(Reader *reader, TypeId type);
/* What follows the "c" of c"...". */
Str read_byte_string(Reader *reader, TypeId type);

/* instructions.c */
/* Adds a value to the current block, unless it is part of a constant. */
IrValue *emit_value(Reader *reader, IrOp op, TypeId type, uint32_t operand_count);
uint32_t read_flags(Reader *reader);
/* Takes a comma, and says whether an operand follows it rather than metadata. */
bool accept_operand_comma(Reader *reader);
/* NULL for one that is dropped. */
IrValue *read_instruction(Reader *reader);
IrValue *read_constant_expression(Reader *reader);

/* memory.c */
IrValue *read_memory_instruction(Reader *reader, IrOp op);
IrValue *read_getelementptr(Reader *reader, uint32_t flags);
uint32_t read_alignment(Reader *reader);

/* calls.c */
typedef enum { CALL_PLAIN, CALL_TAIL, CALL_MUST_TAIL, CALL_NO_TAIL } CallMarker;
IrValue *read_call(Reader *reader, CallMarker marker);
Convention read_convention(Reader *reader);

/* upgrade.c */
/* For a call of an intrinsic that is not in the list.  NULL if it stands for nothing known. */
IrValue *upgrade_intrinsic(Reader *reader, IrGlobal *global, TypeId type);
/* Turns the align attributes of copies and masked accesses into arguments. */
void pass_alignments(Reader *reader, const IrGlobal *intrinsic);

/* attributes.c */
void read_parameter_attributes(Reader *reader, IrParam *param);
const IrAttributes *read_function_attributes(Reader *reader);
void read_attribute_group(Reader *reader);
void merge_attribute_groups(Reader *reader);

/* metadata.c */
void read_metadata_definition(Reader *reader);
IrValue *read_metadata_argument(Reader *reader);
/* Each reads one "!name !node".  `value` may be NULL. */
void read_instruction_attachment(Reader *reader, IrValue *value);
void read_global_attachment(Reader *reader, IrGlobal *global);
void resolve_metadata(Reader *reader);

/* body.c */
void read_function_body(Reader *reader, IrGlobal *global);

/* initialisers.c */
void read_initialiser(Reader *reader, IrGlobal *global);
void read_alias_target(Reader *reader, IrGlobal *global);

static inline const IrType *reader_type(const Reader *reader, TypeId type)
{
    return type_info(reader->types, type);
}

static inline Location instruction_location(const Reader *reader)
{
    return (Location){reader->lexer.source, reader->location};
}

#define instruction_fail(reader, ...) \
    fail((reader)->lexer.job, instruction_location(reader), __VA_ARGS__)

#endif
