/* LLVM's types, interned, laid out by the AMDGPU data layout. */
#ifndef WAVEC_IR_TYPE_H
#define WAVEC_IR_TYPE_H

#include "base/job.h"
#include "base/names.h"

typedef enum {
    SPACE_FLAT,
    SPACE_GLOBAL,
    SPACE_REGION,
    SPACE_LOCAL,
    SPACE_CONSTANT,
    SPACE_PRIVATE,
    SPACE_CONSTANT_32BIT,
    SPACE_BUFFER_FAT_POINTER,
    SPACE_BUFFER_RESOURCE,
    SPACE_BUFFER_STRIDED_POINTER,
    SPACE_COUNT
} AddressSpace;

typedef enum {
    KIND_VOID,
    KIND_INTEGER,
    KIND_FLOAT, /* half, float and double; x86_fp80, fp128 and ppc_fp128 as mere data */
    KIND_BFLOAT,
    KIND_POINTER,
    KIND_VECTOR,
    KIND_ARRAY,
    KIND_STRUCT,
    KIND_OPAQUE, /* tokens, metadata, labels, target types and structs without a body */
} TypeKind;

/* Sets of kinds. */
enum {
    INTEGER_KINDS = 1 << KIND_INTEGER,
    FLOAT_KINDS = 1 << KIND_FLOAT | 1 << KIND_BFLOAT,
    POINTER_KINDS = 1 << KIND_POINTER,
    SCALAR_KINDS = INTEGER_KINDS | FLOAT_KINDS | POINTER_KINDS,
    COMPOUND_KINDS = 1 << KIND_VECTOR | 1 << KIND_ARRAY | 1 << KIND_STRUCT,
    /* What a register can hold, and void. */
    SIMPLE_KINDS = 1 << KIND_VOID | SCALAR_KINDS | 1 << KIND_VECTOR,
};

static inline bool kind_is(unsigned kind, unsigned kinds)
{
    return kinds >> kind & 1;
}

typedef uint16_t TypeId;

enum { MAX_TUPLE_DWORDS = 32, NAMED_BARRIER_BYTES = 16 };
#define NAMED_BARRIER_TYPE "amdgcn.named.barrier"

/* Every table starts with these, so that work on a function never adds a type. */
enum {
    TYPE_VOID,
    TYPE_OPAQUE,
    TYPE_I1,
    TYPE_I8,
    TYPE_I16,
    TYPE_I32,
    TYPE_I64,
    TYPE_F16,
    TYPE_BF16,
    TYPE_F32,
    TYPE_F64,
    TYPE_V2I16,
    TYPE_V2F16,
    TYPE_V2F32,
    TYPE_POINTER,                            /* plus an address space */
    TYPE_V2I32 = TYPE_POINTER + SPACE_COUNT, /* and on to <32 x i32> */
    TYPE_PREDEFINED_COUNT = TYPE_V2I32 + MAX_TUPLE_DWORDS - 1
};

typedef struct {
    uint8_t kind; /* TypeKind */
    bool is_packed;
    TypeId element;         /* of a vector or array; TYPE_F64 for ppc_fp128, which is two of them */
    uint32_t address_space; /* of a pointer */
    uint32_t bits;          /* of a scalar, or of a whole vector */
    uint32_t alignment;
    uint64_t count; /* elements or fields */
    uint64_t size;  /* bytes between the elements of an array of this type */
    const TypeId *fields;
    const uint64_t *offsets;
} IrType;

typedef struct {
    Job *job;
    VEC(IrType) types;
    NameTable by_shape;
    bool is_frozen; /* a new type abandons the job */
} TypeTable;

void types_init(Job *job, TypeTable *table);
/* These fail at `location` when a type is too large, or there are more than 65,535. */
TypeId type_integer(TypeTable *table, Location location, uint32_t bits);
TypeId type_float(TypeTable *table, Location location, uint32_t bits);
TypeId type_double_double(TypeTable *table, Location location); /* ppc_fp128 */
/* target("amdgcn.named.barrier", 0): an array of 16 bytes that has an address space. */
TypeId type_named_barrier(TypeTable *table, Location location);
/* Whether it is one of those, or an aggregate that starts with one. */
bool type_holds_barriers(const TypeTable *table, TypeId type);
TypeId type_pointer(TypeTable *table, Location location, uint32_t address_space);
TypeId type_vector(TypeTable *table, Location location, TypeId element, uint64_t count);
TypeId type_array(TypeTable *table, Location location, TypeId element, uint64_t count);
TypeId type_struct(TypeTable *table, Location location, const TypeId *fields, uint32_t count,
                   bool is_packed);
/* In LLVM's syntax. */
void type_print(const TypeTable *table, TypeId type, Buffer *out);
const char *type_name(Arena *arena, const TypeTable *table, TypeId type);

static inline const IrType *type_info(const TypeTable *table, TypeId type)
{
    return &table->types.data[type];
}

/* A vector's element type; any other type itself. */
static inline TypeId type_scalar(const TypeTable *table, TypeId type)
{
    return type_info(table, type)->kind == KIND_VECTOR ? type_info(table, type)->element : type;
}

static inline uint32_t type_lanes(const TypeTable *table, TypeId type)
{
    return type_info(table, type)->kind == KIND_VECTOR ? type_info(table, type)->count : 1;
}

/* The type of a run of dwords: i32, i64 or a vector of i32. */
static inline TypeId type_of_dwords(unsigned count)
{
    return count == 1 ? TYPE_I32 : count == 2 ? TYPE_I64 : TYPE_V2I32 + count - 2;
}

static inline bool type_has_size(TypeId type)
{
    return type != TYPE_VOID && type != TYPE_OPAQUE;
}

#endif
