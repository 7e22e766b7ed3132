/* The parts of the text reader.
 *
 * The reader makes one pass.  A value, block, global or attribute group that is used before its
 * definition is allocated at the use and filled in later.  Metadata is skipped, and the few nodes
 * that matter are revisited at the end.
 */
#ifndef WAVEC_READ_READER_H
#define WAVEC_READ_READER_H

#include "read/build.h"

/* What may follow the result type in a call. */
typedef struct {
    bool is_present, is_variadic;
    uint32_t fixed_count;
} FunctionType;

/* names.c */
/* Valid until the next call.  A new binding is zeroed. */
Definition *find_binding(Reader *reader, Bindings *bindings, const Token *name);
/* NULL for a block, and for a name that is yet to be defined. */
IrValue *find_defined_value(Reader *reader, const Token *name);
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

/* numbers.c: both fill the words of a value of `type`, lowest first. */
void read_integer_literal(Reader *reader, TypeId type, uint64_t *words);
void read_float_literal(Reader *reader, TypeId type, uint64_t *words);

/* constants.c */
IrValue *read_value(Reader *reader, TypeId type);
IrValue *read_typed_value(Reader *reader);
/* The parts of an aggregate constant: its brackets, and what precedes member `index`. */
void read_aggregate_opening(Reader *reader, TypeId type);
TypeId read_member_start(Reader *reader, TypeId type, uint64_t index);
void read_aggregate_closing(Reader *reader, TypeId type);
/* What follows the "c" of c"...". */
Str read_byte_string(Reader *reader, TypeId type);

/* instructions.c */
uint32_t read_flags(Reader *reader);
/* Takes a comma, and says whether an operand follows it rather than metadata. */
bool accept_operand_comma(Reader *reader);
bool at_opcode(Reader *reader);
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
const void *first_member_in_text(Reader *reader, const void *node);
Member next_member_in_text(Tuple *tuple);

/* lines.c */
void resolve_lines(Reader *reader);

/* debug_nodes.c */
/* `reference` is where the node or its number stands.  Moves the lexer. */
const DebugNode *debug_node_in_text(Reader *reader, const void *reference);
/* The operands of #dbg_declare or llvm.dbg.declare, from the bracket on. */
void read_declaration(Reader *reader);
/* For the call, whose "!dbg" follows. */
void note_place_of_declaration(Reader *reader);
void resolve_declarations(Reader *reader);

/* Passes over digits, without the lexer.  UINT32_MAX if there are more than nine. */
static inline uint32_t read_short_number(const char **at)
{
    const char *start = *at;
    uint32_t number = 0;
    for (; is_decimal_digit(**at); ++*at)
        number = 10 * number + (**at - '0');
    return *at - start > 9 ? UINT32_MAX : number;
}

/* module.c: the steps of open_text(). */
Reader *read_top_level(IrModule *program, IrModule *module, BodyTreatment treatment);
/* `start` is the opening brace. */
void read_body_at(Reader *reader, IrGlobal *global, const char *start);
void finish_text(Reader *reader);

/* patterns.c */
enum { LONGEST_OUTLINE = 320, MOST_HOLES = 8 };

/* A statement's line, from the opcode on, with holes for its local names and its debug location. */
typedef struct {
    Str text;             /* empty if the statement is not one for a pattern */
    const char *line_end; /* the newline */
    uint32_t hole_count;
    Token holes[MOST_HOLES];
    LineUse line; /* without a node if it has no "!dbg" */
    char buffer[LONGEST_OUTLINE + 32];
} Outline;

/* What the reader had before a statement. */
typedef struct {
    uint32_t value_count, metadata_use_count, diagnostic_count;
} StatementStart;

void find_outline(const Lexer *lexer, const char *at, Outline *outline);
/* Reads the statement by the pattern of an earlier one, or leaves it and returns NULL. */
IrValue *replay_pattern(Reader *reader, const Outline *outline, const Token *name);
/* These two go around the usual reading of a statement. */
StatementStart begin_pattern(Reader *reader);
void record_pattern(Reader *reader, const Outline *outline, StatementStart start, IrValue *result);

/* body.c */
void read_function_body(Reader *reader, IrGlobal *global);

/* initialisers.c */
void read_initialiser(Reader *reader, IrGlobal *global);
void read_alias_target(Reader *reader, IrGlobal *global);

#endif
