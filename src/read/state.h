/* The state of reading one file, of text or of bitcode. */
#ifndef WAVEC_READ_STATE_H
#define WAVEC_READ_STATE_H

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
} Definition;

/* Names of one kind.  Numbers index an array, and only other names are hashed. */
typedef struct {
    VEC(Definition) numbered;
    VEC(Definition) named;
    NameTable names;     /* to index in `named` + 1 */
    uint32_t generation; /* raising it empties the table */
} Bindings;

typedef struct {
    const char *definition; /* what follows "type"; NULL if not yet found */
    TypeId type;            /* TYPE_VOID until it is read */
} NamedType;

/* An instruction's "!dbg". */
typedef struct {
    uint32_t location;
    uint32_t number;  /* of the node, or UINT32_MAX if the lexer has to find out */
    const char *node; /* what follows "!dbg" */
} LineUse;

/* A #dbg_declare. */
typedef struct {
    IrGlobal *function;
    const IrValue *address;
    const char *variable, *place;
    bool is_indirect;
} Declaration;

typedef struct {
    DebugNode *node;
    const void *source; /* as the format identifies it */
} UnreadNode;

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

typedef enum {
    USE_NONE,
    USE_FPMATH,
    USE_LOOP,
    USE_EXCLUDED_SPACES,
    USE_MMRA,
    USE_TYPE_TAG,
    USE_ALIAS_SCOPE,
    USE_NOALIAS,
    USE_ARGUMENT,
    USE_DEBUG,
    USE_REQUIRED_SIZE,
    USE_SIZE_HINT,
    USE_TYPE_HINT,
    USE_ASSOCIATED,
    USE_ABSOLUTE_SYMBOL,
    USE_LDS_KERNEL_ID,
    USE_ARGUMENT_NAME,
    USE_ARGUMENT_TYPE,
    USE_ARGUMENT_BASE_TYPE,
    USE_ARGUMENT_TYPE_QUALIFIER,
    USE_ARGUMENT_ACCESS_QUALIFIER,
    USE_MODULE_FLAGS,
    USE_OPENCL_VERSION,
    USE_PRINTF_FORMATS,
    USE_PAL_METADATA,
    USE_PAL_REGISTERS,
} UseKind;

/* Metadata that affects the code. */
typedef struct {
    UseKind kind;
    const void *node; /* as the format identifies it */
    void *target;     /* an instruction, a global or a Str, as `kind` has it */
} MetadataUse;

/* A member of a tuple of metadata.  At most one of these is set. */
typedef struct {
    Str text;
    const IrValue *constant;
    const void *node;
} Member;

typedef struct Reader Reader;

/* A place in a tuple. */
typedef struct {
    Reader *reader;
    const void *next; /* NULL at the end */
} Tuple;

/* What text and bitcode each do in their own way. */
typedef struct {
    /* A global with its header read; NULL if the file has none of this name. */
    IrGlobal *(*find_global)(Reader *reader, Str name);
    /* Reads whatever of a global's body, initialiser and metadata was left for later. */
    void (*read_definition)(Reader *reader, IrGlobal *global);
    /* NULL for an empty tuple, and for a node that is no tuple. */
    const void *(*first_member)(Reader *reader, const void *node);
    Member (*next_member)(Tuple *tuple);
    Location (*location)(const Reader *reader);
    const DebugNode *(*debug_node)(Reader *reader, const void *node);
} Format;

typedef struct {
    IrAttributes *into;
    const IrAttributes *group;
} AttributeMerge;

/* What is settled at the end of a file of text. */
typedef struct {
    VEC(AttributeMerge) attribute_merges;
    VEC(MetadataUse) metadata_uses;
    VEC(LineUse) line_uses;
    VEC(Declaration) declarations;
} Deferred;

typedef enum { READ_BODIES, SKIP_BODIES, PASS_OVER_BODIES } BodyTreatment;

typedef struct {
    IrGlobal *global;
    const char *start, *following; /* its opening brace, and the token after its presumed end */
} PassedBody;

/* See patterns.c. */
enum { MOST_TRACED = 24 };

typedef struct Pattern Pattern;

typedef struct {
    NameTable outlines; /* to an index in `patterns` + 1 */
    VEC(const Pattern *) patterns;
    uint32_t traced_count; /* may pass MOST_TRACED */
    IrValue *traced[MOST_TRACED];
} Patterns;

/* A long type, as it was spelled. */
typedef struct {
    Str spelling;
    TypeId type;
} SpelledType;

enum { CONSTANT_CACHE_SIZE = 128, OP_NOT_YET_DEFINED = IR_OP_COUNT };
#define BLOCK_NOT_YET_DEFINED UINT32_MAX

struct Reader {
    const Format *format;
    Job *job;
    Arena *arena;
    const Source *source;
    IrModule *module;  /* has the file's globals */
    IrModule *program; /* has the types; the same as `module` unless files are being linked */
    TypeTable *types;
    bool is_library;         /* definitions are read only on request */
    unsigned depth;          /* of nested types and constants */
    unsigned constant_depth; /* of nested constants */
    uint64_t initialised_bytes;

    IrFunc *func;   /* the one being read, or else `outside` */
    IrFunc outside; /* holds the constants of initialisers and metadata */
    IrBlock *block;
    uint32_t location;         /* of the current instruction */
    VEC(PhiEntry) phi_entries; /* a phi's `index` is that of its first */
    ValueVec value_stack;
    VEC(IrParam) param_stack;
    IrValue *constants[CONSTANT_CACHE_SIZE];
    const void *alias_scopes[LDS_SCOPE_COUNT]; /* the first members of those with a number */
    uint32_t scoped_function;                  /* the index of the global in which they have it */
    const void *access_scopes[32];             /* by their bit in an IrScopeTag */
    NameTable type_tags; /* from the bytes of a Tuple's `next`, to 1 + IrAliasTags.type */
    VEC(UnreadNode) unread_nodes;

    /* The rest is for text alone. */
    Lexer lexer;
    Phrases vector_types, flag_lists;
    SpelledType recent_structs[4];
    uint32_t struct_count;
    Patterns patterns;
    uint8_t opcode_rows[256];
    NameTable type_names; /* to index in `named_types` + 1 */
    VEC(NamedType) named_types;
    const char *types_indexed_to; /* see find_type_definition() */
    VEC(TypeId) field_stack;
    VEC(bool) is_declared; /* by IrGlobal.index, as it was when the global was first named */
    VEC(IrGlobal *) declarations;
    NameTable skipped_bodies; /* to the offset of the opening brace */
    Bindings attribute_groups;
    BodyTreatment treatment;
    VEC(PassedBody) passed_bodies;
    bool is_frozen; /* see parallel.c */
    Bindings metadata;
    Deferred deferred;
    IdVec known_lines;             /* by a node's number: 1 + the index of a line with its place */
    const DebugNode **known_nodes; /* by number too */
    NameTable debug_positions;     /* from the bytes of a position, to 1 + an index in the next */
    DebugNodes debug_nodes;
    uint64_t next_number;
    Bindings locals;
    VEC(ForwardUse) forward_uses;
    VEC(Token) param_names;
};

static inline const IrType *reader_type(const Reader *reader, TypeId type)
{
    return type_info(reader->types, type);
}

static inline Location instruction_location(const Reader *reader)
{
    return (Location){reader->source, reader->location};
}

static inline void set_reader_location(Reader *reader, Location location)
{
    reader->source = location.source;
    reader->location = location.offset;
}

#define instruction_fail(reader, ...) fail((reader)->job, instruction_location(reader), __VA_ARGS__)

#endif
