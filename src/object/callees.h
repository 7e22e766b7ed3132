/* What the functions of a merged object need, and the kernels that have to provide it. */
#ifndef WAVEC_OBJECT_CALLEES_H
#define WAVEC_OBJECT_CALLEES_H

#include "isa/abi.h"
#include "object/object.h"

/* As in llc's assembly, a local absolute symbol NAME.private_seg_size gives the stack that the
 * function NAME needs, with its callees in the same object. */
#define STACK_SYMBOL_SUFFIX ".private_seg_size"
/* Likewise, but only in wavec's objects, NAME.lds_demand gives its LdsDemand. */
#define LDS_SYMBOL_SUFFIX ".lds_demand"

/* One past the highest register of each kind. */
typedef struct {
    uint32_t vgprs, agprs, sgprs;
} RegisterCounts;

typedef struct {
    const Symbol *symbol;
    const Object *origin;
    uint64_t end;  /* of its code, in its section */
    IdVec callees; /* the functions that it names, if it makes any call */
    bool is_entry;
    bool makes_calls;
    bool is_in_table; /* data holds its address */
    RegisterCounts own;
    uint64_t stack_bytes; /* with its callees in the same object */
    uint32_t frame_bytes; /* what its code shows of its frame, if no symbol gives `stack_bytes` */
    LdsDemand lds_demand;

    /* These include everything that it calls by name. */
    RegisterCounts total;
    uint64_t foreign_stack_bytes;   /* what callees in other objects add */
    LdsDemand foreign_lds_demand;   /* the most of a function that is called across objects */
    const Symbol *foreign_lds_user; /* that function */
    bool reaches_other_object;
} LinkedFunction;

typedef VEC(LinkedFunction) LinkedFunctions; /* by section and offset */

static inline RegisterCounts most_registers(RegisterCounts a, RegisterCounts b)
{
    return (RegisterCounts){MAX(a.vgprs, b.vgprs), MAX(a.agprs, b.agprs), MAX(a.sgprs, b.sgprs)};
}

/* `origins` gives the input that each symbol is from. */
LinkedFunctions survey_functions(Job *job, const Object *merged, const Object *const *origins);
/* The function whose code holds that place, or NULL. */
LinkedFunction *function_at(const LinkedFunctions *functions, uint32_t section, uint64_t offset);

/* Raises the registers and stack of kernels, in descriptors and metadata, to what callees from
 * other objects need.  Fails if no launch of one could work. */
void mend_kernels(Job *job, Object *merged, const Object *const *origins);

#endif
