/* The parts of the bitcode reader.
 *
 * One pass over the module notes where things are.  A type, an attribute group, a constant or a
 * global is decoded when it is first used, so a library costs little more than what is taken from
 * it.  Record layouts and codes are those of LLVM 14 to 22 (LLVMBitCodes.h).
 */
#ifndef WAVEC_READ_BITCODE_H
#define WAVEC_READ_BITCODE_H

#include "read/bitstream.h"
#include "read/build.h"

enum {
    BLOCK_MODULE = 8,
    BLOCK_ATTRIBUTE_LISTS = 9,
    BLOCK_ATTRIBUTE_GROUPS = 10,
    BLOCK_CONSTANTS = 11,
    BLOCK_FUNCTION = 12,
    BLOCK_IDENTIFICATION = 13,
    BLOCK_VALUE_NAMES = 14,
    BLOCK_METADATA = 15,
    BLOCK_ATTACHMENTS = 16,
    BLOCK_TYPES = 17,
    BLOCK_METADATA_KINDS = 22,
    BLOCK_STRING_TABLE = 23,
    BLOCK_SCOPE_NAMES = 26,
};

typedef struct {
    Fields fields;
    uint32_t code;
    TypeId type; /* TYPE_VOID until it is decoded */
} TypeRecord;

typedef struct {
    bool is_variadic;
    uint64_t result;
    Fields params;
} FunctionRecord;

/* The attributes of one parameter, of a result or of a function. */
typedef struct {
    Fields fields;
    uint32_t slot;
    IrParam param;
    const IrAttributes *attributes; /* NULL until the group is decoded */
} AttributeGroup;

/* A variable, function or alias. */
typedef struct {
    Str name;
    uint64_t record;             /* where it starts */
    uint64_t body;               /* where a function's block starts; 0 if it has none */
    const uint64_t *attachments; /* a variable's, ending with END_OF_LIST; or NULL */
    IrGlobal *global;            /* NULL until it is needed */
    uint32_t initialiser;        /* its value number, or that of what an alias stands for */
    uint8_t kind;                /* GlobalKind */
    bool is_read;
} BitcodeGlobal;

enum { SLOT_LOCAL = 0, SLOT_GLOBAL = UINT8_MAX };

/* What a value number stands for. */
typedef struct {
    union {
        IrValue *local;
        const uint64_t *fields; /* of a constant */
        uint32_t global;
    };
    uint32_t count;
    uint32_t type : 24; /* a constant's, as the file numbers it */
    uint32_t code : 8;  /* SLOT_*, or a constant's record code */
} ValueSlot;

#define END_OF_LIST UINT64_MAX

enum { METADATA_VALUE = 2 };

typedef struct {
    uint32_t code;
    const DebugNode *decoded;
    Str text;               /* of a string */
    const uint64_t *fields; /* those that matter; a tuple's end with END_OF_LIST */
} MetadataNode;

typedef struct {
    Attachment on_instruction;
    UseKind on_global;
} MetadataKind;

typedef struct {
    Reader reader; /* first, so that the Format's functions can get back here */
    Bitstream stream;
    FieldBuffer buffer, header_buffer; /* a global's record may be needed amid any other */
    Block module_block;
    Str string_table;
    Str source_name; /* of the file that a front end made it from; empty if that was IR too */
    uint64_t budget; /* of work on things that the file shares, which could be exponential */
    uint32_t alloca_space;

    VEC(TypeRecord) types;
    VEC(AttributeGroup) attribute_groups;
    VEC(Fields) attribute_lists;
    VEC(BitcodeGlobal) globals;
    NameTable global_names; /* to index + 1 */
    IdVec definitions;      /* the functions that have bodies */
    VEC(Str) sections, scope_names;
    VEC(ValueSlot) values;
    VEC(MetadataNode) metadata;
    VEC(MetadataKind) metadata_kinds;
    VEC(MetadataUse) named_metadata; /* each `node` is a MetadataNode of its own */

    /* The function being read. */
    uint32_t first_local;       /* its first value number */
    uint64_t local_limit;       /* it has no room for more values than this */
    ValueVec forward_uses;      /* by value number, less `first_local` */
    ValueVec instructions;      /* NULL for one that is dropped */
    bool has_unplaced_variable; /* the last is from a call, whose line is still to come */
} Bitcode;

#define fail_damaged(bitcode, cause) bitstream_fail(&(bitcode)->stream, cause)

static inline uint64_t take_field(Bitcode *bitcode, Fields *fields)
{
    if (fields->next == fields->end)
        fail_damaged(bitcode, "a record is too short");
    return *fields->next++;
}

/* For the fields that later versions of LLVM added, or that are left out when zero. */
static inline uint64_t take_optional(Fields *fields)
{
    return fields->next == fields->end ? 0 : *fields->next++;
}

static inline uint32_t check_index(Bitcode *bitcode, uint64_t index, uint64_t count)
{
    if (index >= count)
        fail_damaged(bitcode, "a record refers to something that does not exist");
    return index;
}

/* The element of one of the reader's arrays that a field names. */
#define element_at(bitcode, vec, index) (&(vec)->data[check_index(bitcode, index, (vec)->count)])

/* The sign is in the lowest bit. */
static inline uint64_t decode_signed(uint64_t field)
{
    return field == 1 ? UINT64_C(1) << 63 : field & 1 ? -(field >> 1) : field >> 1;
}

static inline void spend(Bitcode *bitcode, uint64_t work)
{
    if (work > bitcode->budget)
        instruction_fail(&bitcode->reader, "the constants and attributes of this bitcode expand "
                                           "to far more than the file's size");
    bitcode->budget -= work;
}

/* The element that a record numbers for itself.  Writers may skip numbers, whose elements are zero.
 */
#define numbered_element(bitcode, vec, number)                                     \
    ({                                                                             \
        uint64_t wanted = number;                                                  \
        for (; (vec)->count <= wanted; spend(bitcode, 1))                          \
            memset(vec_add((bitcode)->reader.arena, vec), 0, sizeof *(vec)->data); \
        &(vec)->data[wanted];                                                      \
    })

/* bitcode_types.c, with the helpers for fields */
Fields save_fields(Bitcode *bitcode, Fields fields);
Fields take_fields(Bitcode *bitcode, Fields *fields, uint64_t count);
Str fields_as_text(Bitcode *bitcode, Fields fields);
/* 0 if none is given. */
uint32_t decode_alignment(Bitcode *bitcode, uint64_t field);
void note_types(Bitcode *bitcode, Block block);
TypeId decode_type(Bitcode *bitcode, uint64_t number);
/* Not void. */
TypeId decode_value_type(Bitcode *bitcode, uint64_t number);
TypeId decode_sized_type(Bitcode *bitcode, uint64_t number);
TypeId decode_pointer_type(Bitcode *bitcode, uint64_t address_space);
FunctionRecord decode_function_type(Bitcode *bitcode, uint64_t number);
bool is_metadata_type(Bitcode *bitcode, uint64_t number);

/* bitcode_attributes.c */
void note_attribute_groups(Bitcode *bitcode, Block block);
void note_attribute_lists(Bitcode *bitcode, Block block);
/* Describes the signature's result and parameters, and gives the function's attributes. */
const IrAttributes *apply_attribute_list(Bitcode *bitcode, uint64_t number, IrSignature *signature);
/* Steps over a range of integers of so many bits. */
void skip_range(Bitcode *bitcode, Fields *fields, uint64_t bits);

/* bitcode_constants.c */
void note_constants(Bitcode *bitcode, Block block);
/* Of a global or a constant.  Each use makes its own values, as in text. */
IrValue *decode_constant(Bitcode *bitcode, uint64_t number);
void decode_initialiser(Bitcode *bitcode, IrGlobal *global, uint64_t number);
/* NULL if the value is no inline assembly. */
const IrAsm *decode_assembly(Bitcode *bitcode, const ValueSlot *slot);

/* bitcode_operations.c: `rest` has the opcode or predicate, and then the flags if there are any. */
IrValue *decode_binary(Bitcode *bitcode, IrValue *left, IrValue *right, Fields rest);
IrValue *decode_cast(Bitcode *bitcode, IrValue *operand, TypeId type, Fields rest);
IrValue *decode_comparison(Bitcode *bitcode, IrValue *left, IrValue *right, Fields rest);
uint32_t decode_math_flags(uint64_t field);
uint32_t decode_address_flags(uint64_t field);

/* bitcode_metadata.c */
void note_metadata_kinds(Bitcode *bitcode, Block block);
void note_metadata(Bitcode *bitcode, Block block);
/* Pairs of a kind and a node. */
void attach_to_global(Bitcode *bitcode, IrGlobal *global, Fields pairs);
void read_attachment_block(Bitcode *bitcode, Block block);
IrValue *decode_metadata_argument(Bitcode *bitcode, uint32_t number);
const void *first_member_in_bitcode(Reader *reader, const void *node);
Member next_member_in_bitcode(Tuple *tuple);

/* Within nodes, numbers start from 1, and 0 is null. */
static inline const MetadataNode *node_or_null(Bitcode *bitcode, uint64_t field)
{
    static const MetadataNode null = {0};
    return field ? element_at(bitcode, &bitcode->metadata, field - 1) : &null;
}

/* bitcode_debug.c */
/* NULL for a node that will not be asked for. */
const uint64_t *save_debug_fields(Bitcode *bitcode, uint32_t code, Fields fields);
const DebugNode *debug_node_in_bitcode(Reader *reader, const void *source);
/* Leaves `location` to the caller. */
IrLine decode_line(Bitcode *bitcode, Fields fields);
/* With the numbers of llvm.dbg.declare's three nodes. */
void decode_declaration_call(Bitcode *bitcode, uint64_t address, uint64_t variable,
                             uint64_t expression);
void decode_declaration_record(Bitcode *bitcode, Fields fields);

/* bitcode_globals.c */
void note_global(Bitcode *bitcode, GlobalKind kind, Entry entry);
/* With its header; its definition is read apart. */
IrGlobal *decode_global(Bitcode *bitcode, uint32_t index);
IrGlobal *find_global_in_bitcode(Reader *reader, Str name);
void read_definition_in_bitcode(Reader *reader, IrGlobal *global);

/* bitcode_body.c */
void decode_body(Bitcode *bitcode, IrGlobal *global, Block block);
/* An operand by its value number.  `type` is for one that is not yet defined. */
IrValue *decode_operand(Bitcode *bitcode, uint32_t number, TypeId type);

/* bitcode_instructions.c: NULL for one that is dropped. */
IrValue *decode_instruction(Bitcode *bitcode, uint32_t code, Fields *fields);

#endif
