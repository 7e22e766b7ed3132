/* The hazards that a number of wait states between a producer and a consumer resolves. */
#ifndef WAVEC_FINISH_HAZARD_RULES_H
#define WAVEC_FINISH_HAZARD_RULES_H

#include "finish/hazards.h"

/* An instruction is in any number of classes. */
typedef uint64_t Classes;

#define CLASS_SALU (UINT64_C(1) << 0)
#define CLASS_VALU (UINT64_C(1) << 1) /* but for matrix instructions */
#define CLASS_VMEM (UINT64_C(1) << 2)
#define CLASS_DS (UINT64_C(1) << 3)
#define CLASS_EXPORT (UINT64_C(1) << 4)
#define CLASS_MATRIX (UINT64_C(1) << 5)
#define CLASS_DOUBLE_MATRIX (UINT64_C(1) << 6)
#define CLASS_VALU_TO_SGPR (UINT64_C(1) << 7) /* or to vcc or exec */
#define CLASS_TRANS (UINT64_C(1) << 8)
#define CLASS_NOT_TRANS (UINT64_C(1) << 9)
#define CLASS_DOT (UINT64_C(1) << 10)
#define CLASS_NOT_DOT (UINT64_C(1) << 11)
#define CLASS_DPP (UINT64_C(1) << 12)
#define CLASS_PARTIAL_WRITE (UINT64_C(1) << 13)
#define CLASS_DIV_FMAS (UINT64_C(1) << 14)
#define CLASS_LANE_SELECT (UINT64_C(1) << 15)
#define CLASS_LANE_READ (UINT64_C(1) << 16)
#define CLASS_LANE_SWAP (UINT64_C(1) << 17)
#define CLASS_FMA_F64 (UINT64_C(1) << 18)
#define CLASS_AGPR_READ (UINT64_C(1) << 19)
#define CLASS_AGPR_WRITE (UINT64_C(1) << 20)
#define CLASS_ZERO_FLAG_READ (UINT64_C(1) << 21) /* vccz or execz as data */
#define CLASS_WIDE_STORE (UINT64_C(1) << 22)
#define CLASS_M0_WRITE (UINT64_C(1) << 23)
#define CLASS_MESSAGE_OR_GDS (UINT64_C(1) << 24)
#define CLASS_M0_ADDRESSED (UINT64_C(1) << 25)
#define CLASS_SETREG (UINT64_C(1) << 26)
#define CLASS_GETREG (UINT64_C(1) << 27)
#define CLASS_TRAP_RETURN (UINT64_C(1) << 28)
#define CLASS_LONG_IMAGE (UINT64_C(1) << 29)
#define CLASS_ODD_BUFFER_OFFSET (UINT64_C(1) << 30)
#define CLASS_FLOAT_ATOMIC (UINT64_C(1) << 31)
#define CLASS_DENORM_MODE (UINT64_C(1) << 32)
#define CLASS_CALL_OR_RETURN (UINT64_C(1) << 33)
#define CLASS_SMEM (UINT64_C(1) << 34)
#define CLASS_SCALAR_BUFFER (UINT64_C(1) << 35)
#define CLASS_INTERPOLATION (UINT64_C(1) << 36)
#define CLASS_WMMA (UINT64_C(1) << 37)
enum { CLASS_COUNT = 38 };

/* What must connect the two for a rule to apply. */
typedef enum {
    LINK_ALWAYS,
    LINK_SAME_HWREG,
    LINK_EXEC,                 /* the producer writes it */
    LINK_VCC,                  /* likewise */
    LINK_SCALAR_READ,          /* the consumer reads a result, implicitly or not */
    LINK_SCALAR_SOURCE,        /* the same, but for the implicit exec */
    LINK_VECTOR_READ,          /* the consumer reads a result */
    LINK_VECTOR_SOURCE,        /* the same, but not as a matrix accumulator */
    LINK_SECOND_SOURCE,        /* a result is the consumer's SLOT_SRC1 */
    LINK_THIRD_SOURCE,         /* or its SLOT_SRC2 */
    LINK_VECTOR_OPERAND,       /* the consumer reads or writes a result */
    LINK_DOT_OPERAND,          /* the same, but for the accumulator of a chain of one opcode */
    LINK_DATA_OVERWRITTEN,     /* the consumer writes what the producer stores */
    LINK_MATRIX,               /* matrix_wait_states() decides */
    LINK_ACROSS_DOUBLE_MATRIX, /* LINK_VECTOR_READ, with a double-precision matrix in between */
    LINK_ACROSS_AGPR_MOVE,     /* likewise with an AGPR move */
    LINK_COEXECUTING,          /* the consumer reads a result, or writes a source */
    LINK_WMMA,                 /* wmma_wait_states() decides */
} Link;

typedef struct {
    char name[32];
    Feature feature; /* of the processors that it holds for */
    Classes producers, consumers;
    uint8_t link;
    uint8_t wait_states; /* for LINK_MATRIX and LINK_WMMA, the most */
} HazardRule;

extern const HazardRule hazard_rules[];
extern const unsigned hazard_rule_count;

Classes hazard_classes(const Target *target, const Inst *inst);

#endif
