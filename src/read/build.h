/* What the text reader and the bitcode reader share: the builders of instructions, the meanings of
 * attributes and metadata, and the upgrades of old intrinsics.  All fail at the reader's location.
 */
#ifndef WAVEC_READ_BUILD_H
#define WAVEC_READ_BUILD_H

#include "read/state.h"

/* Every value that a statement names or makes comes through here, for patterns.c. */
static inline IrValue *trace_value(Reader *reader, IrValue *value)
{
    Patterns *patterns = &reader->patterns;
    if (patterns->traced_count < MOST_TRACED)
        patterns->traced[patterns->traced_count] = value;
    patterns->traced_count++;
    return value;
}

static inline IrValue *make_value(Reader *reader, IrOp op, TypeId type, uint32_t operand_count)
{
    return trace_value(reader, ir_new_value(reader->func, op, type, operand_count));
}

/* Adds a value to the current block, unless it is part of a constant. */
static inline IrValue *emit_value(Reader *reader, IrOp op, TypeId type, uint32_t operand_count)
{
    IrValue *value = make_value(reader, op, type, operand_count);
    value->location = reader->location;
    if (!reader->constant_depth)
        ir_insert(reader->block, NULL, value);
    return value;
}

/* The caller lowers `depth` again. */
static inline void enter_nesting(Reader *reader)
{
    if (++reader->depth > MAX_NESTING)
        fail(reader->job, reader->format->location(reader),
             "types or constants nest too deeply: the limit is %d", MAX_NESTING);
}

static inline TypeId member_type(const IrType *aggregate, uint64_t index)
{
    return aggregate->kind == KIND_STRUCT ? aggregate->fields[index] : aggregate->element;
}

/* Puts an instruction in the place of the value that stood for it until now. */
static inline IrValue *fill_forward_use(Reader *reader, IrValue *earlier, IrValue *value)
{
    ir_remove(value);
    *earlier = *value;
    ir_insert(reader->block, NULL, earlier);
    return earlier;
}

/* module.c and bitcode_module.c: as read_file(). */
Reader *open_text(IrModule *program, IrModule *module, bool is_library);
Reader *open_bitcode(IrModule *program, IrModule *module, bool is_library);

/* build.c */
const char *describe_type(const Reader *reader, TypeId type);
IrValue *make_leaf(Reader *reader, IrOp op, TypeId type, uint64_t bits);
/* Makes `value` a wide zero, and gives its words to fill in. */
uint64_t *make_wide(Reader *reader, TypeId type, IrValue **value);
IrValue *make_zero(Reader *reader, TypeId type);
IrValue *make_splat(Reader *reader, TypeId type, IrValue *element);
IrValue *make_global_address(Reader *reader, IrGlobal *global, TypeId type);
/* A select or an insertelement. */
IrValue *emit_ternary(Reader *reader, IrOp op, IrValue *first, IrValue *second, IrValue *third);
IrValue *emit_comparison(Reader *reader, IrOp op, Predicate predicate, IrValue *left,
                         IrValue *right);
IrValue *emit_shuffle(Reader *reader, IrValue *left, IrValue *right, const IrValue *mask);
IrValue *emit_extraction(Reader *reader, IrValue *aggregate, uint64_t index);
IrValue *emit_insertion(Reader *reader, IrValue *aggregate, IrValue *inserted, uint64_t index);
/* With the value stack for its operands. */
IrValue *emit_from_stack(Reader *reader, IrOp op, TypeId type);
void push_switch_case(Reader *reader, Location location, NameTable *seen, IrValue *value);

static inline IrValue *emit_unary(Reader *reader, IrOp op, TypeId type, IrValue *operand)
{
    IrValue *value = emit_value(reader, op, type, 1);
    value->operands[0] = operand;
    return value;
}

static inline IrValue *emit_binary(Reader *reader, IrOp op, TypeId type, IrValue *left,
                                   IrValue *right)
{
    IrValue *value = emit_value(reader, op, type, 2);
    value->operands[0] = left;
    value->operands[1] = right;
    return value;
}

static inline IrValue *make_constant(Reader *reader, TypeId type, uint64_t bits)
{
    return make_leaf(reader, IR_CONST, type, bits);
}

/* build_memory.c */
/* A getelementptr being read.  Constant indices gather in `offset` until a variable one comes. */
typedef struct {
    IrValue *pointer;
    TypeId type; /* that the next index steps over or into */
    uint32_t flags;
    uint32_t index_count;
    uint64_t offset;
    bool has_step;
} Address;

void address_add_index(Reader *reader, Address *address, IrValue *index);
IrValue *address_finish(Reader *reader, Address *address);
unsigned scope_by_name(Reader *reader, Location location, Str whole);
MemoryOrdering join_orderings(MemoryOrdering a, MemoryOrdering b);
/* ORDERING_NOT_ATOMIC stands for "unordered". */
void set_atomicity(Reader *reader, IrValue *value, MemoryOrdering ordering, unsigned scope);
/* The pointer is the first operand. */
IrValue *emit_access(Reader *reader, IrOp op, TypeId accessed, IrValue *const *operands);
IrValue *emit_alloca(Reader *reader, TypeId type, IrValue *count, uint32_t alignment,
                     uint32_t space);

static inline uint32_t access_operand_count(IrOp op)
{
    return op == IR_LOAD ? 1 : op == IR_CMPXCHG ? 3 : 2;
}

/* build_calls.c: the arguments are on both stacks, and a function's address is under them. */
IrValue *emit_function_call(Reader *reader, IrCall call);
IrValue *emit_intrinsic_call(Reader *reader, Location location, IrGlobal *global, TypeId type);

/* assembly_goto.c: ends the block, which has its successors, after the call that a callbr makes. */
IrValue *emit_assembly_goto(Reader *reader, IrValue *call);

/* predicated.c: NULL if the name says nothing known. */
#define PREDICATED_PREFIX "llvm.vp."
IrValue *read_predicated(Reader *reader, IrGlobal *global, TypeId type);

/* upgrade.c */
/* The predicate of IR_ICMP or IR_FCMP that a metadata argument names, or else FCMP_FALSE. */
Predicate predicate_by_name(IrOp op, Str name);
/* For a call of an intrinsic that is not in the list.  NULL if it stands for nothing known. */
IrValue *upgrade_intrinsic(Reader *reader, IrGlobal *global, TypeId type);
/* Turns the align attributes of copies and masked accesses into arguments. */
void pass_alignments(Reader *reader, const IrGlobal *intrinsic);

/* build_body.c */
void begin_body(Reader *reader, IrGlobal *global);
void end_body(Reader *reader);

/* build_data.c: positions are in bits, because the elements of a vector are packed. */
void check_initialiser_size(Reader *reader, const IrGlobal *global);
/* They are made, as zeros, when first asked for. */
uint8_t *writable_bytes(Reader *reader, IrGlobal *global);
void write_bits(Reader *reader, IrGlobal *global, uint64_t position, uint64_t bits);
/* Of a scalar or a vector. */
void write_value(Reader *reader, IrGlobal *global, uint64_t position, const IrValue *value);
void set_alias_target(Reader *reader, IrGlobal *global, const IrValue *value);

/* build_metadata.c */
typedef struct {
    uint32_t flags; /* that its presence gives the instruction */
    UseKind use;
} Attachment;

Attachment instruction_attachment(Str name);
UseKind global_attachment(Str name);
UseKind named_metadata(Str name);
void apply_metadata(Reader *reader, MetadataUse use);
Tuple open_tuple(Reader *reader, const void *node);
/* Past the end, gives an empty member. */
Member next_member(Tuple *tuple);

/* build_alias_scopes.c */
void apply_alias_scope(Tuple scopes, IrValue *value);
void apply_noalias(Tuple scopes, IrValue *value);

/* build_type_tags.c */
void apply_type_tag(Reader *reader, const void *node, IrValue *access);

/* build_module.c */
/* `reader` is zeroed. */
void start_reader(Reader *reader, const Format *format, IrModule *program, IrModule *module);
/* Gives a copy of the source a run of `span` offsets among the program's. */
const Source *add_source(Reader *reader, Source source, uint64_t span);
void set_triple(Reader *reader, Location location, Str text);
bool is_implicitly_dso_local(const IrGlobal *global);
void check_definition(Reader *reader, const IrGlobal *global);
/* Makes an alias of an alias stand for the variable or function itself. */
void resolve_alias(Reader *reader, IrGlobal *alias);

/* calls.c, beside its table of words */
Convention convention_by_number(Reader *reader, Location location, uint64_t number);

#endif
