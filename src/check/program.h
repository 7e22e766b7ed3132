/* Machine code as the checker sees it: a graph with a node for each instruction. */
#ifndef WAVEC_CHECK_PROGRAM_H
#define WAVEC_CHECK_PROGRAM_H

#include "isa/isa.h"
#include "object/object.h"

/* What an instruction is.  Each is in several classes. */
#define CLASS(bit) (UINT64_C(1) << (bit))
#define IS_SALU CLASS(0) /* with branches, waits and the rest of SOPP */
#define IS_VALU CLASS(1)
#define IS_SMEM CLASS(2)
#define IS_BUFFER CLASS(3)
#define IS_IMAGE CLASS(4)
#define IS_FLAT CLASS(5)    /* the address decides between LDS and memory */
#define IS_SEGMENT CLASS(6) /* global_* and scratch_* */
#define IS_DS CLASS(7)
#define IS_EXPORT CLASS(8)
#define IS_LDSDIR CLASS(9)
#define IS_TRANS CLASS(10)
#define IS_DPP CLASS(11)
#define IS_MFMA CLASS(12)
#define IS_DGEMM CLASS(13) /* an MFMA of f64 */
#define IS_SGEMM CLASS(14) /* an MFMA of f32 factors */
#define IS_DOT CLASS(15)
#define IS_WMMA CLASS(16)
#define IS_AGPR_READ CLASS(17)
#define IS_AGPR_WRITE CLASS(18)
#define IS_READLANE CLASS(19)
#define IS_READFIRSTLANE CLASS(20)
#define IS_WRITELANE CLASS(21)
#define IS_PERMLANE CLASS(22)
#define IS_DIV_FMAS CLASS(23)
#define IS_FMA64 CLASS(24)
#define IS_SHIFT64 CLASS(25)
#define IS_PARTIAL_WRITE CLASS(26) /* its result is moved to a part of the register */
#define IS_V_NOP CLASS(27)
#define IS_SETREG CLASS(28)
#define IS_GETREG CLASS(29)
#define IS_RFE CLASS(30)
#define IS_DENORM_MODE CLASS(31)
#define IS_STORE CLASS(32) /* or an atomic */
#define IS_WIDE_STORE CLASS(33)
#define IS_FLOAT_ATOMIC CLASS(34)
#define IS_LONG_NSA CLASS(35)
#define IS_ODD_OFFSET CLASS(36) /* a buffer access with bit 1 or 2 of its offset set */
#define IS_SCALAR_STORE CLASS(37)
#define IS_MESSAGE CLASS(38) /* or a trace or GDS instruction: m0 goes with it */
#define IS_INDEXED CLASS(39) /* m0 is an index or an LDS address */
#define IS_BRANCH CLASS(40)
#define IS_CALL CLASS(41) /* or a tail call */
#define IS_RETURN CLASS(42)
#define IS_END CLASS(43)
#define IS_WAIT CLASS(44) /* on a counter of memory operations */
#define IS_WAVE64 CLASS(45)
#define IS_ENTRY CLASS(46) /* the first instruction of a function that can be called */

#define IS_TENSOR CLASS(63)
#define IS_ASYNC CLASS(62)    /* it counts in asynccnt alone */
#define IS_VGPR_MSB CLASS(61) /* s_set_vgpr_msb */
#define IS_EXTENDED CLASS(60) /* it runs with some of those bits set */
#define IS_VMEM (IS_BUFFER | IS_IMAGE | IS_FLAT | IS_SEGMENT)
#define IS_MEMORY (IS_VMEM | IS_DS)
#define IS_ANY UINT64_MAX

/* How an instruction uses a register. */
enum {
    READS_SRC0 = 1 << 0,
    READS_SRC1 = 1 << 1, /* also a store's data, and a lane's number */
    READS_OTHER = 1 << 2,
    READS_ADDEND = 1 << 3, /* of a matrix or dot product */
    READS_MASK = 1 << 4,   /* a bit a lane */
    READS_RESULT = 1 << 5, /* to keep a part of it, or to add to it */
    READS_IMPLICIT = 1 << 6,
    WRITES_NAMED = 1 << 7,
    WRITES_IMPLICIT = 1 << 8,

    READS_NAMED = READS_IMPLICIT - 1,
    READS = READS_NAMED | READS_IMPLICIT,
    WRITES = WRITES_NAMED | WRITES_IMPLICIT,
};

enum {
    BANK_SGPR = 1 << 0,
    BANK_VCC = 1 << 1,
    BANK_EXEC = 1 << 2,
    BANK_M0 = 1 << 3,
    BANK_VGPR = 1 << 4,
    BANK_AGPR = 1 << 5,
    BANK_OTHER = 1 << 6,

    BANK_SCALAR = BANK_SGPR | BANK_VCC | BANK_EXEC | BANK_M0,
    BANK_VECTOR = BANK_VGPR | BANK_AGPR,
    BANK_ANY = BANK_SCALAR | BANK_VECTOR | BANK_OTHER,
};

enum { HALF_LOW = 1, HALF_HIGH = 2, BOTH_HALVES = 3 };

typedef struct {
    uint16_t first; /* REG_* */
    uint16_t role;  /* one READS_* or WRITES_* */
    uint8_t size;
    uint8_t bank;
    uint8_t halves;
} Access;

/* Operations that one counter counts and that end in the order of issue, unless noted. */
enum {
    QUEUE_LOAD = 1 << 0,
    QUEUE_SAMPLE = 1 << 1,
    QUEUE_BVH = 1 << 2,
    QUEUE_FLAT = 1 << 3, /* in any order */
    QUEUE_LDS = 1 << 4,
    QUEUE_GDS = 1 << 5,
    QUEUE_SCALAR = 1 << 6, /* in any order */
    QUEUE_LDSDIR = 1 << 7,
    QUEUE_COLOUR_EXPORT = 1 << 8,
    QUEUE_POSITION_EXPORT = 1 << 9,
    QUEUE_PARAMETER_EXPORT = 1 << 10,
    QUEUE_STORE_DATA = 1 << 11,
};

/* The ways by which vector memory writes VGPRs.  Each keeps its own order. */
enum { PATH_PLAIN = 1, PATH_SAMPLER = 2, PATH_BVH = 4 };

/* The fields of s_waitcnt_depctr that are zero. */
enum {
    DRAINS_SA_SDST = 1 << 0,
    DRAINS_VA_VCC = 1 << 1,
    DRAINS_VM_VSRC = 1 << 2,
    DRAINS_VA_SDST = 1 << 3,
    DRAINS_VA_VDST = 1 << 4,
};

#define NO_NODE UINT32_MAX
enum { NO_REGISTER = REG_COUNT };

typedef struct {
    uint64_t classes;
    uint64_t register_filter; /* bit r % 64 for each register r that it uses */
    const Access *accesses;
    const Inst *inst; /* `location` is its offset; OP_INVALID for bytes that are no instruction */
    uint32_t next, target;
    uint32_t routine;
    WaitCounts waits; /* done before it runs */
    uint8_t access_count;
    uint16_t queues;
    uint8_t paths;
    uint8_t drains;
    uint8_t size; /* in bytes */
    bool is_target;
} Node;

/* The code from one symbol to the next. */
typedef struct {
    Str name;
    uint32_t section, offset;
    uint32_t function; /* the routine at which its function starts */
    uint8_t wave_size;
    bool lacks_descriptor; /* though its symbol is a function's: a shader, or a callee */
    bool has_call;         /* this and the next are kept for whole functions */
    uint16_t vgpr_count;
} Routine;

typedef struct {
    Target target;
    VEC(Node) nodes;
    VEC(Routine) routines;
    uint64_t classes; /* of all nodes */
} Program;

Program program_decode(Job *job, const Object *object, unsigned wave_size, Location location);
/* Fills in what the instruction itself says. */
void node_classify(Arena *arena, const Target *target, Node *node);
/* Renumbers its VGPRs by the operand of the s_set_vgpr_msb that it runs under. */
void node_extend_vgprs(Arena *arena, const Target *target, Node *node, unsigned vgpr_msb);

static inline Routine *function_of(const Program *program, const Node *node)
{
    return &program->routines.data[program->routines.data[node->routine].function];
}

#define each_access(access, node)                 \
    for (const Access *access = (node)->accesses; \
         access != (node)->accesses + (node)->access_count; access++)

static inline bool access_has(const Access *access, unsigned reg)
{
    return reg - access->first < access->size;
}

static inline bool accesses_overlap(const Access *a, const Access *b)
{
    return (access_has(a, b->first) || access_has(b, a->first)) && a->halves & b->halves;
}

/* Every role that the register has in the instruction, as far as these halves go. */
static inline unsigned node_roles(const Node *node, unsigned reg, unsigned halves)
{
    unsigned roles = 0;
    if (node->register_filter >> reg % 64 & 1)
        each_access (access, node)
            if (access_has(access, reg) && access->halves & halves)
                roles |= access->role;
    return roles;
}

static inline bool node_uses(const Node *node, unsigned roles, unsigned banks)
{
    each_access (access, node)
        if (access->role & roles && access->bank & banks)
            return true;
    return false;
}

static inline bool writes_source_of(const Node *writer, const Node *reader, unsigned banks)
{
    each_access (written, writer)
        if (written->role & WRITES && written->bank & banks)
            each_access (read, reader)
                if (read->role & READS && accesses_overlap(written, read))
                    return true;
    return false;
}

static inline bool name_contains(Opcode opcode, const char *part)
{
    Str name = isa_name(opcode);
    return memmem(name.data, name.size, part, strlen(part)) != NULL;
}

#endif
