/* One row for each intrinsic: constant, name after "llvm.", signature, properties, the routine
 * that lowers it, and a detail for that routine, often an opcode.
 *
 * A name that ends in a dot stands for a family, whose lowering reads the rest of the name.
 * A signature is the result, a colon and the operands, a letter each.  Two results are a struct.
 *
 *   b i1   c i8   h i16   w i32   q i64   e half   r float   d double   y bfloat   x any 32 bits
 *   H, E, R and Y pairs of h, e, r and y   Q <4 x i32>   D a buffer's descriptor: Q or 8
 *   p any pointer   0 to 9 a pointer in that address space   v void   m metadata
 *
 *   N an integer   G a float   V a vector   ? anything
 *   I integers, B i1s, F floats and P pointers: a scalar or a vector
 *   T the type of the first of those eight   U the type of the operand before
 *   i integers, k i1s and f floats, with T's lane count
 *
 *   Constants: # i32   ! i1   C an i1 that turns on clamping   % an integer of another width
 *   * any further operands
 */
#ifndef WAVEC_IR_INTRINSIC_LIST_H
#define WAVEC_IR_INTRINSIC_LIST_H

/* The detail of a fixed-point intrinsic. */
enum { FIXED_SIGNED = 1, FIXED_SATURATES = 2, FIXED_DIVIDES = 4 };

// clang-format off
#define GENERIC_INTRINSICS(X) \
    X(ABS,            "abs",            "I:T!",  PURE, integer, 0) \
    X(SMIN,           "smin",           "I:TT",  PACKS, integer, IR_SMIN) \
    X(SMAX,           "smax",           "I:TT",  PACKS, integer, IR_SMAX) \
    X(UMIN,           "umin",           "I:TT",  PACKS, integer, IR_UMIN) \
    X(UMAX,           "umax",           "I:TT",  PACKS, integer, IR_UMAX) \
    X(SCMP,           "scmp",           "I:iU",  PURE, integer, ICMP_SLT) \
    X(UCMP,           "ucmp",           "I:iU",  PURE, integer, ICMP_ULT) \
    X(CTPOP,          "ctpop",          "I:T",   PURE, integer, 0) \
    X(CTLZ,           "ctlz",           "I:T!",  PURE, integer, 0) \
    X(CTTZ,           "cttz",           "I:T!",  PURE, integer, 0) \
    X(BSWAP,          "bswap",          "I:T",   PURE, integer, 0) \
    X(BITREVERSE,     "bitreverse",     "I:T",   PURE, integer, 0) \
    X(FSHL,           "fshl",           "I:TTT", PURE, integer, 0) \
    X(FSHR,           "fshr",           "I:TTT", PURE, integer, 0) \
    X(UADD_SAT,       "uadd.sat",       "I:TT",  PURE, integer, IR_ADD) \
    X(USUB_SAT,       "usub.sat",       "I:TT",  PURE, integer, IR_SUB) \
    X(SADD_SAT,       "sadd.sat",       "I:TT",  PURE, integer, IR_ADD) \
    X(SSUB_SAT,       "ssub.sat",       "I:TT",  PURE, integer, IR_SUB) \
    X(USHL_SAT,       "ushl.sat",       "I:TT",  PURE, integer, IR_SHL) \
    X(SSHL_SAT,       "sshl.sat",       "I:TT",  PURE, integer, IR_SHL) \
    X(UADD_OVERFLOW,  "uadd.with.overflow", "Ik:TT", PURE, unsigned_overflow, IR_ADD) \
    X(USUB_OVERFLOW,  "usub.with.overflow", "Ik:TT", PURE, unsigned_overflow, IR_SUB) \
    X(UMUL_OVERFLOW,  "umul.with.overflow", "Ik:TT", PURE, unsigned_overflow, IR_MUL) \
    X(SADD_OVERFLOW,  "sadd.with.overflow", "Ik:TT", PURE, signed_overflow, IR_ADD) \
    X(SSUB_OVERFLOW,  "ssub.with.overflow", "Ik:TT", PURE, signed_overflow, IR_SUB) \
    X(SMUL_OVERFLOW,  "smul.with.overflow", "Ik:TT", PURE, signed_overflow, IR_MUL) \
    X(UMUL_FIX,       "umul.fix",       "I:TT#", PURE, fixed_point, 0) \
    X(UMUL_FIX_SAT,   "umul.fix.sat",   "I:TT#", PURE, fixed_point, FIXED_SATURATES) \
    X(SMUL_FIX,       "smul.fix",       "I:TT#", PURE, fixed_point, FIXED_SIGNED) \
    X(SMUL_FIX_SAT,   "smul.fix.sat",   "I:TT#", PURE, fixed_point, FIXED_SIGNED | FIXED_SATURATES) \
    X(UDIV_FIX,       "udiv.fix",       "I:TT#", PURE, fixed_point, FIXED_DIVIDES) \
    X(UDIV_FIX_SAT,   "udiv.fix.sat",   "I:TT#", PURE, fixed_point, FIXED_DIVIDES | FIXED_SATURATES) \
    X(SDIV_FIX,       "sdiv.fix",       "I:TT#", PURE, fixed_point, FIXED_DIVIDES | FIXED_SIGNED) \
    X(SDIV_FIX_SAT,   "sdiv.fix.sat",   "I:TT#", PURE, fixed_point, FIXED_DIVIDES | FIXED_SIGNED | FIXED_SATURATES) \
    X(CLMUL,          "clmul",          "I:TT",  PURE, integer, 0) \
    X(FROM_FP16,      "convert.from.fp16", "G:h", PURE, half_bits, 0) \
    X(TO_FP16,        "convert.to.fp16",   "h:G", PURE, half_bits, 0) \
    X(REDUCE_ADD,     "vector.reduce.add",  "N:V",  PURE, reduce, IR_ADD) \
    X(REDUCE_MUL,     "vector.reduce.mul",  "N:V",  PURE, reduce, IR_MUL) \
    X(REDUCE_AND,     "vector.reduce.and",  "N:V",  PURE, reduce, IR_AND) \
    X(REDUCE_OR,      "vector.reduce.or",   "N:V",  PURE, reduce, IR_OR) \
    X(REDUCE_XOR,     "vector.reduce.xor",  "N:V",  PURE, reduce, IR_XOR) \
    X(REDUCE_SMIN,    "vector.reduce.smin", "N:V",  PURE, reduce, IR_SMIN) \
    X(REDUCE_SMAX,    "vector.reduce.smax", "N:V",  PURE, reduce, IR_SMAX) \
    X(REDUCE_UMIN,    "vector.reduce.umin", "N:V",  PURE, reduce, IR_UMIN) \
    X(REDUCE_UMAX,    "vector.reduce.umax", "N:V",  PURE, reduce, IR_UMAX) \
    X(REDUCE_FADD,    "vector.reduce.fadd", "G:TV", PURE, reduce, IR_FADD) \
    X(REDUCE_FMUL,    "vector.reduce.fmul", "G:TV", PURE, reduce, IR_FMUL) \
    X(REDUCE_FMIN,    "vector.reduce.fmin", "G:V",  PURE, reduce, IR_FMIN) \
    X(REDUCE_FMAX,    "vector.reduce.fmax", "G:V",  PURE, reduce, IR_FMAX) \
    X(REDUCE_FMINIMUM, "vector.reduce.fminimum", "G:V", PURE, reduce, IR_FMIN) \
    X(REDUCE_FMAXIMUM, "vector.reduce.fmaximum", "G:V", PURE, reduce, IR_FMAX) \
    X(VECTOR_REVERSE, "vector.reverse", "V:T",   PURE, rearrange, 0) \
    X(VECTOR_EXTRACT, "vector.extract", "V:V%",  PURE, rearrange, 0) \
    X(VECTOR_INSERT,  "vector.insert",  "V:TV%", PURE, rearrange, 0) \
    X(INTERLEAVE,     "vector.interleave2",   "V:VU", PURE, rearrange, 0) \
    X(DEINTERLEAVE,   "vector.deinterleave2", "VT:V",  PURE, rearrange, 0) \
    X(SPLICE_LEFT,    "vector.splice.left",  "V:TT#", PURE, rearrange, 0) \
    X(SPLICE_RIGHT,   "vector.splice.right", "V:TT#", PURE, rearrange, 0) \
    X(STEP_VECTOR,    "stepvector",     "I:",    PURE, step_vector, 0) \
    X(ACTIVE_LANES,   "get.active.lane.mask", "B:NU", PURE, active_lanes, 0) \
    X(COMPRESS,       "experimental.vector.compress", "V:TkT", PURE, compress, 0) \
    X(PARTIAL_ADD,    "vector.partial.reduce.add",  "I:TV", PURE, partial_reduce, IR_ADD) \
    X(PARTIAL_FADD,   "vector.partial.reduce.fadd", "F:TV", PURE, partial_reduce, IR_FADD) \
    X(MODF,           "modf",           "FT:T",   PURE, two_floats, 0) \
    X(SINCOS,         "sincos",         "FT:T",   PURE, two_floats, 0) \
    X(PTRMASK,        "ptrmask",        "P:Ti",  PURE, pointer_mask, 0) \
    X(EXPECT,         "expect",         "I:TT",  PURE, identity, 0) \
    X(EXPECT_PROBABLY, "expect.with.probability", "I:TTd", PURE, identity, 0) \
    X(SSA_COPY,       "ssa.copy",       "?:T",   PURE, identity, 0) \
    X(LAUNDER,        "launder.invariant.group", "P:T", PURE, identity, 0) \
    X(STRIP,          "strip.invariant.group",   "P:T", PURE, identity, 0) \
    X(ARITHMETIC_FENCE, "arithmetic.fence", "F:T", PURE, identity, 0) \
    X(IS_CONSTANT,    "is.constant",    "b:?",   PURE, zero, 0) \
    X(SAME_BITS,      "wavec.same.bits", "b:?T", PURE, same_bits, 0) \
    X(RETURN_ADDRESS, "returnaddress",  "0:#",   OWN_FRAME, return_address, 0) \
    X(ALLOW_CHECK,    "allow.runtime.check", "b:m", PURE, truth, 0) \
    X(ALLOW_UBSAN,    "allow.ubsan.check",   "b:%", PURE, truth, 0) \
    X(DYNAMIC_AREA,   "get.dynamic.area.offset", "N:", PURE, zero, 0) \
    X(CODEVIEW,       "codeview.annotation", "v:m", PURE, nothing, 0) \
    X(PSEUDO_PROBE,   "pseudoprobe",    "v:*",   PURE, nothing, 0) \
    X(NO_RELOCATION,  "reloc.none",     "v:m",   PURE, nothing, 0) \
    X(ASSUME,         "assume",         "v:b",   PURE, nothing, 0) \
    X(DO_NOTHING,     "donothing",      "v:",    PURE, nothing, 0) \
    X(SIDE_EFFECT,    "sideeffect",     "v:",    PURE, nothing, 0) \
    X(PREFETCH,       "prefetch",       "v:p###",  EFFECT, prefetch, 0) \
    X(LIFETIME_START, "lifetime.start", "v:*",   PURE, nothing, 0) \
    X(LIFETIME_END,   "lifetime.end",   "v:*",   PURE, nothing, 0) \
    X(INVARIANT_START, "invariant.start", "p:*", PURE, zero, 0) \
    X(INVARIANT_END,  "invariant.end",  "v:*",   PURE, nothing, 0) \
    X(NOALIAS_SCOPE,  "experimental.noalias.scope.decl", "v:*", PURE, nothing, 0) \
    X(CONVERGENCE,    "experimental.convergence.", "?:", PURE, nothing, 0) \
    X(MEMCPY,         "memcpy",         "v:ppN!*", WRITES | BULK, copy, 0) \
    X(MEMCPY_INLINE,  "memcpy.inline",  "v:ppN!*", WRITES | BULK, copy, 0) \
    X(MEMMOVE,        "memmove",        "v:ppN!*", WRITES | BULK, copy, 0) \
    X(MEMSET,         "memset",         "v:pcN!*", WRITES | BULK, fill, 0) \
    X(MEMSET_INLINE,  "memset.inline",  "v:pcN!*", WRITES | BULK, fill, 0) \
    X(MEMSET_PATTERN, "experimental.memset.pattern", "v:p?N!*", WRITES, expanded, 0) \
    X(MASKED_LOAD,    "masked.load",    "V:p#kT", READS, expanded, 0) \
    X(MASKED_STORE,   "masked.store",   "v:Vp#k", WRITES, expanded, 0) \
    X(MASKED_GATHER,  "masked.gather",  "V:P#kT", READS, expanded, 0) \
    X(MASKED_SCATTER, "masked.scatter", "v:VP#k", WRITES, expanded, 0) \
    X(EXPAND_LOAD,    "masked.expandload", "V:p#kT", READS, expanded, 0) \
    X(COMPRESS_STORE, "masked.compressstore", "v:Vp#k", WRITES, expanded, 0) \
    X(STACK_SAVE,     "stacksave",      "p:",    EFFECT | OWN_FRAME, expanded, 0) \
    X(STACK_ADDRESS,  "stackaddress",   "p:",    EFFECT | OWN_FRAME, expanded, 0) \
    X(STACK_RESTORE,  "stackrestore",   "v:p",   EFFECT | OWN_FRAME, expanded, 0) \
    X(GET_STACK_POINTER,   "wavec.get.stack.pointer",   "w:",  EFFECT, stack_pointer, false) \
    X(RAISE_STACK_POINTER, "wavec.raise.stack.pointer", "v:w", EFFECT, stack_pointer, true) \
    X(FIRST_DESCRIPTOR, "wavec.first.descriptor", "?:T", DIVERGENT | CONVERGENT, first_descriptor, 0) \
    X(VA_START,       "va_start",       "v:p",   WRITES, variadic, false) \
    X(VA_COPY,        "va_copy",        "v:pp",  WRITES, variadic, true) \
    X(VA_END,         "va_end",         "v:p",   PURE, nothing, 0) \
    X(OBJECT_SIZE,    "objectsize",     "N:p!!!", PURE, object_size, 0) \
    X(ANNOTATION,     "annotation",     "?:T*",  PURE, identity, 0) \
    X(POINTER_ANNOTATION,  "ptr.annotation", "?:T*", PURE, identity, 0) \
    X(VARIABLE_ANNOTATION, "var.annotation", "v:*",  PURE, nothing, 0) \
    X(FAKE_USE,       "fake.use",       "v:*",   PURE, nothing, 0) \
    X(TRAP,           "trap",           "v:",    EFFECT, trap, 2) \
    X(DEBUG_TRAP,     "debugtrap",      "v:",    EFFECT, trap, 3) \
    X(UBSAN_TRAP,     "ubsantrap",      "v:%",   EFFECT, trap, 2)

/* These also have a constrained form. */
#define FLOAT_INTRINSICS(X) \
    X(FABS,           "fabs",           "F:T",   PURE, math, 0) \
    X(COPYSIGN,       "copysign",       "F:TT",  PURE, math, 0) \
    X(FMA,            "fma",            "F:TTT", PACKS, math, 0) \
    X(FMULADD,        "fmuladd",        "F:TTT", PACKS, math, 0) \
    X(MINNUM,         "minnum",         "F:TT",  PACKS, math, IR_FMIN) \
    X(MAXNUM,         "maxnum",         "F:TT",  PACKS, math, IR_FMAX) \
    X(MINIMUMNUM,     "minimumnum",     "F:TT",  PURE, math, IR_FMIN) \
    X(MAXIMUMNUM,     "maximumnum",     "F:TT",  PURE, math, IR_FMAX) \
    X(MINIMUM,        "minimum",        "F:TT",  PURE, math, IR_FMIN) \
    X(MAXIMUM,        "maximum",        "F:TT",  PURE, math, IR_FMAX) \
    X(FPTRUNC_ROUND,  "fptrunc.round",  "F:fm",  PURE, directed_narrowing, 0) \
    X(CANONICALIZE,   "canonicalize",   "F:T",   PURE, math, 0) \
    X(FLOOR,          "floor",          "F:T",   PURE, math, FLOAT_FLOOR) \
    X(CEIL,           "ceil",           "F:T",   PURE, math, FLOAT_CEIL) \
    X(TRUNC,          "trunc",          "F:T",   PURE, math, FLOAT_TRUNC) \
    X(RINT,           "rint",           "F:T",   PURE, math, FLOAT_RINT) \
    X(NEARBYINT,      "nearbyint",      "F:T",   PURE, math, FLOAT_RINT) \
    X(ROUNDEVEN,      "roundeven",      "F:T",   PURE, math, FLOAT_RINT) \
    X(ROUND,          "round",          "F:T",   PURE, math, 0) \
    X(LDEXP,          "ldexp",          "F:Ti",  PURE, math, 0) \
    X(SQRT,           "sqrt",           "F:T",   SLOW, math, 0) \
    X(EXP2,           "exp2",           "F:T",   SLOW, math, 0) \
    X(EXP,            "exp",            "F:T",   SLOW, math, 0) \
    X(EXP10,          "exp10",          "F:T",   SLOW, math, 0) \
    X(LOG2,           "log2",           "F:T",   SLOW, math, 0) \
    X(LOG,            "log",            "F:T",   SLOW, math, 0) \
    X(LOG10,          "log10",          "F:T",   SLOW, math, 0) \
    X(SIN,            "sin",            "F:T",   SLOW, math, FLOAT_SIN) \
    X(COS,            "cos",            "F:T",   SLOW, math, FLOAT_COS) \
    X(POW,            "pow",            "F:TT",  SLOW, math, 0) \
    X(POWI,           "powi",           "F:Tw",  SLOW, math, 0) \
    X(FREXP,          "frexp",          "Fi:T",   PURE, frexp, 0) \
    X(IS_FPCLASS,     "is.fpclass",     "B:f#",  PURE, class, 0) \
    X(FPTOSI_SAT,     "fptosi.sat",     "I:f",   PURE, to_integer, 0) \
    X(FPTOUI_SAT,     "fptoui.sat",     "I:f",   PURE, to_integer, 0) \
    X(LRINT,          "lrint",          "I:f",   PURE, to_integer, 0) \
    X(LLRINT,         "llrint",         "I:f",   PURE, to_integer, 0) \
    X(LROUND,         "lround",         "I:f",   PURE, to_integer, 0) \
    X(LLROUND,        "llround",        "I:f",   PURE, to_integer, 0)

#define INPUT_INTRINSICS(X) \
    X(WORKITEM_ID_X,  "amdgcn.workitem.id.x",  "w:", DIVERGENT | INPUT, input, INPUT_WORKITEM_ID_X) \
    X(WORKITEM_ID_Y,  "amdgcn.workitem.id.y",  "w:", DIVERGENT | INPUT, input, INPUT_WORKITEM_ID_Y) \
    X(WORKITEM_ID_Z,  "amdgcn.workitem.id.z",  "w:", DIVERGENT | INPUT, input, INPUT_WORKITEM_ID_Z) \
    X(WORKGROUP_ID_X, "amdgcn.workgroup.id.x", "w:", INPUT, input, INPUT_WORKGROUP_ID_X) \
    X(WORKGROUP_ID_Y, "amdgcn.workgroup.id.y", "w:", INPUT, input, INPUT_WORKGROUP_ID_Y) \
    X(WORKGROUP_ID_Z, "amdgcn.workgroup.id.z", "w:", INPUT, input, INPUT_WORKGROUP_ID_Z) \
    X(CLUSTER_ID_X,   "amdgcn.cluster.id.x",   "w:", INPUT, cluster_id, INPUT_WORKGROUP_ID_X) \
    X(CLUSTER_ID_Y,   "amdgcn.cluster.id.y",   "w:", INPUT, cluster_id, INPUT_WORKGROUP_ID_Y) \
    X(CLUSTER_ID_Z,   "amdgcn.cluster.id.z",   "w:", INPUT, cluster_id, INPUT_WORKGROUP_ID_Z) \
    X(CLUSTER_PLACE_X, "amdgcn.cluster.workgroup.id.x",        "w:", PURE, cluster_field, 0) \
    X(CLUSTER_PLACE_Y, "amdgcn.cluster.workgroup.id.y",        "w:", PURE, cluster_field, 1) \
    X(CLUSTER_PLACE_Z, "amdgcn.cluster.workgroup.id.z",        "w:", PURE, cluster_field, 2) \
    X(CLUSTER_LAST_X,  "amdgcn.cluster.workgroup.max.id.x",    "w:", PURE, cluster_field, 3) \
    X(CLUSTER_LAST_Y,  "amdgcn.cluster.workgroup.max.id.y",    "w:", PURE, cluster_field, 4) \
    X(CLUSTER_LAST_Z,  "amdgcn.cluster.workgroup.max.id.z",    "w:", PURE, cluster_field, 5) \
    X(CLUSTER_LAST,    "amdgcn.cluster.workgroup.max.flat.id", "w:", PURE, cluster_field, 6) \
    X(CLUSTER_PLACE,   "amdgcn.cluster.workgroup.flat.id",     "w:", PURE, cluster_field, 0) \
    X(DISPATCH_PTR,   "amdgcn.dispatch.ptr",   "4:", INPUT, input, INPUT_DISPATCH) \
    X(QUEUE_PTR,      "amdgcn.queue.ptr",      "4:", INPUT, input, INPUT_QUEUE) \
    X(DISPATCH_ID,    "amdgcn.dispatch.id",    "q:", INPUT, input, INPUT_DISPATCH_ID) \
    X(LDS_KERNEL_ID,  "amdgcn.lds.kernel.id",  "w:", INPUT, input, INPUT_LDS_KERNEL_ID) \
    X(KERNARG_PTR,    "amdgcn.kernarg.segment.ptr", "4:", INPUT, input, INPUT_KERNEL_ARGUMENTS) \
    X(IMPLICITARG_PTR, "amdgcn.implicitarg.ptr", "4:", INPUT, input, INPUT_HIDDEN_ARGUMENTS) \
    X(WAVEFRONT_SIZE, "amdgcn.wavefrontsize",  "w:", PURE, target_fact, 0) \
    X(GROUP_STATIC_SIZE, "amdgcn.groupstaticsize", "w:", PURE, target_fact, 0) \
    X(IS_SHARED,      "amdgcn.is.shared",      "b:0", PURE, in_aperture, SPACE_LOCAL) \
    X(IS_PRIVATE,     "amdgcn.is.private",     "b:0", PURE, in_aperture, SPACE_PRIVATE)

#define ARITHMETIC_INTRINSICS(X) \
    X(RCP,          "amdgcn.rcp",          "G:T",    PURE, by_type, FLOAT_RCP) \
    X(RSQ,          "amdgcn.rsq",          "G:T",    PURE, by_type, FLOAT_RSQ) \
    X(RAW_SQRT,     "amdgcn.sqrt",         "G:T",    PURE, by_type, FLOAT_SQRT) \
    X(RAW_EXP2,     "amdgcn.exp2",         "G:T",    PURE, by_type, FLOAT_EXP2) \
    X(RAW_LOG2,     "amdgcn.log",          "G:T",    PURE, by_type, FLOAT_LOG2) \
    X(RAW_SIN,      "amdgcn.sin",          "G:T",    PURE, by_type, FLOAT_SIN) \
    X(RAW_COS,      "amdgcn.cos",          "G:T",    PURE, by_type, FLOAT_COS) \
    X(TANH, "amdgcn.tanh", "G:T", PURE, by_type, FLOAT_TANH) \
    X(FRACT,        "amdgcn.fract",        "G:T",    PURE, by_type, FLOAT_FRACT) \
    X(FREXP_MANT,   "amdgcn.frexp.mant",   "G:T",    PURE, by_type, FLOAT_MANTISSA) \
    X(FREXP_EXP,    "amdgcn.frexp.exp",    "N:G",    PURE, by_type, FLOAT_EXPONENT) \
    X(RAW_LDEXP,    "amdgcn.ldexp",        "G:Tw",   PURE, math, 0) \
    X(FMED3,        "amdgcn.fmed3",        "G:TTT",  PURE, by_type, FLOAT_MEDIAN) \
    X(CLASS,        "amdgcn.class",        "b:Gw",   PURE, by_type, FLOAT_CLASS) \
    X(DIV_FIXUP,    "amdgcn.div.fixup",    "G:TTT",  PURE, by_type, FLOAT_DIV_FIXUP) \
    X(DIV_FMAS,     "amdgcn.div.fmas",     "G:TTTb", PURE, by_type, FLOAT_DIV_FMAS) \
    X(DIV_SCALE,    "amdgcn.div.scale",    "Gb:TT!",  PURE, div_scale, 0) \
    X(RSQ_CLAMP,    "amdgcn.rsq.clamp",    "G:T",    PURE, clamped_rsq, 0) \
    X(FMAD_FTZ,     "amdgcn.fmad.ftz",     "G:TTT",  PURE, by_type, FLOAT_MAD) \
    X(FDIV_FAST,    "amdgcn.fdiv.fast",    "r:rr",   PURE, fast_divide, 0) \
    X(BITOP3,       "amdgcn.bitop3",       "N:TTT#", PURE, truth_table, 0) \
    X(PRNG,         "amdgcn.prng.b32",     "w:w",    PURE, plain, OP_V_PRNG_B32) \
    X(TRIG_PREOP,   "amdgcn.trig.preop",   "d:dw",   PURE, plain, OP_V_TRIG_PREOP_F64) \
    X(RCP_LEGACY,   "amdgcn.rcp.legacy",   "r:r",    PURE, plain, OP_V_RCP_LEGACY_F32) \
    X(RSQ_LEGACY,   "amdgcn.rsq.legacy",   "r:r",    PURE, plain, OP_V_RSQ_LEGACY_F32) \
    X(LOG_CLAMP,    "amdgcn.log.clamp",    "r:r",    PURE, plain, OP_V_LOG_CLAMP_F32) \
    X(FMUL_LEGACY,  "amdgcn.fmul.legacy",  "r:rr",   PURE, plain, OP_V_MUL_DX9_ZERO_F32) \
    X(FMA_LEGACY,   "amdgcn.fma.legacy",   "r:rrr",  PURE, plain, OP_V_FMA_DX9_ZERO_F32) \
    X(CUBEID,       "amdgcn.cubeid",       "r:rrr",  PURE, plain, OP_V_CUBEID_F32) \
    X(CUBEMA,       "amdgcn.cubema",       "r:rrr",  PURE, plain, OP_V_CUBEMA_F32) \
    X(CUBESC,       "amdgcn.cubesc",       "r:rrr",  PURE, plain, OP_V_CUBESC_F32) \
    X(CUBETC,       "amdgcn.cubetc",       "r:rrr",  PURE, plain, OP_V_CUBETC_F32) \
    X(CVT_PKRTZ,    "amdgcn.cvt.pkrtz",    "E:rr",   PURE, plain, OP_V_CVT_PK_RTZ_F16_F32) \
    X(CVT_PKNORM_I, "amdgcn.cvt.pknorm.i16", "H:rr", PURE, plain, OP_V_CVT_PK_NORM_I16_F32) \
    X(CVT_PKNORM_U, "amdgcn.cvt.pknorm.u16", "H:rr", PURE, plain, OP_V_CVT_PK_NORM_U16_F32) \
    X(CVT_PK_I16,   "amdgcn.cvt.pk.i16",   "H:ww",   PURE, plain, OP_V_CVT_PK_I16_I32) \
    X(CVT_PK_U16,   "amdgcn.cvt.pk.u16",   "H:ww",   PURE, plain, OP_V_CVT_PK_U16_U32) \
    X(ASHR_PK_I8,   "amdgcn.ashr.pk.i8.i32", "h:www", PURE, plain, OP_V_ASHR_PK_I8_I32) \
    X(ASHR_PK_U8,   "amdgcn.ashr.pk.u8.i32", "h:www", PURE, plain, OP_V_ASHR_PK_U8_I32) \
    X(SAT_PK4_I4_I8,   "amdgcn.sat.pk4.i4.i8",   "h:w",    PURE, plain, OP_V_SAT_PK4_I4_I8) \
    X(SAT_PK4_U4_U8,   "amdgcn.sat.pk4.u4.u8",   "h:w",    PURE, plain, OP_V_SAT_PK4_U4_U8) \
    X(ADD_MAX_I32,     "amdgcn.add.max.i32",     "w:wwwC", PURE, plain, OP_V_ADD_MAX_I32) \
    X(ADD_MAX_U32,     "amdgcn.add.max.u32",     "w:wwwC", PURE, plain, OP_V_ADD_MAX_U32) \
    X(ADD_MIN_I32,     "amdgcn.add.min.i32",     "w:wwwC", PURE, plain, OP_V_ADD_MIN_I32) \
    X(ADD_MIN_U32,     "amdgcn.add.min.u32",     "w:wwwC", PURE, plain, OP_V_ADD_MIN_U32) \
    X(PK_ADD_MAX_I16,  "amdgcn.pk.add.max.i16",  "H:HHHC", PURE, plain, OP_V_PK_ADD_MAX_I16) \
    X(PK_ADD_MAX_U16,  "amdgcn.pk.add.max.u16",  "H:HHHC", PURE, plain, OP_V_PK_ADD_MAX_U16) \
    X(PK_ADD_MIN_I16,  "amdgcn.pk.add.min.i16",  "H:HHHC", PURE, plain, OP_V_PK_ADD_MIN_I16) \
    X(PK_ADD_MIN_U16,  "amdgcn.pk.add.min.u16",  "H:HHHC", PURE, plain, OP_V_PK_ADD_MIN_U16) \
    X(PERM_PK16_B4_U4, "amdgcn.perm.pk16.b4.u4", "V:wwV",  PURE, lookup, OP_V_PERM_PK16_B4_U4) \
    X(PERM_PK16_B6_U4, "amdgcn.perm.pk16.b6.u4", "V:wqV",  PURE, lookup, OP_V_PERM_PK16_B6_U4) \
    X(PERM_PK16_B8_U4, "amdgcn.perm.pk16.b8.u4", "V:qqV",  PURE, lookup, OP_V_PERM_PK16_B8_U4) \
    X(CVT_PK_U8,    "amdgcn.cvt.pk.u8.f32", "w:rww", PURE, plain, OP_V_CVT_PK_U8_F32) \
    X(CVT_OFF_I4,   "amdgcn.cvt.off.f32.i4", "r:w",  PURE, plain, OP_V_CVT_OFF_F32_I4) \
    X(MUL_I24,      "amdgcn.mul.i24",      "N:ww",   PURE, multiply_24, OP_V_MUL_I32_I24) \
    X(MUL_U24,      "amdgcn.mul.u24",      "N:ww",   PURE, multiply_24, OP_V_MUL_U32_U24) \
    X(MULHI_I24,    "amdgcn.mulhi.i24",    "w:ww",   PURE, plain, OP_V_MUL_HI_I32_I24) \
    X(MULHI_U24,    "amdgcn.mulhi.u24",    "w:ww",   PURE, plain, OP_V_MUL_HI_U32_U24) \
    X(UBFE,         "amdgcn.ubfe",         "w:www",  PURE, bit_field, OP_V_BFE_U32) \
    X(SBFE,         "amdgcn.sbfe",         "w:www",  PURE, bit_field, OP_V_BFE_I32) \
    X(SFFBH,        "amdgcn.sffbh",        "w:w",    PURE, plain, OP_V_CLS_I32) \
    X(ALIGNBYTE,    "amdgcn.alignbyte",    "w:www",  PURE, plain, OP_V_ALIGNBYTE_B32) \
    X(PERM,         "amdgcn.perm",         "w:www",  PURE, plain, OP_V_PERM_B32) \
    X(LERP,         "amdgcn.lerp",         "w:www",  PURE, plain, OP_V_LERP_U8) \
    X(SAD_U8,       "amdgcn.sad.u8",       "w:www",  PURE, plain, OP_V_SAD_U8) \
    X(SAD_HI_U8,    "amdgcn.sad.hi.u8",    "w:www",  PURE, plain, OP_V_SAD_HI_U8) \
    X(SAD_U16,      "amdgcn.sad.u16",      "w:www",  PURE, plain, OP_V_SAD_U16) \
    X(MSAD_U8,      "amdgcn.msad.u8",      "w:www",  PURE, plain, OP_V_MSAD_U8) \
    X(QSAD,         "amdgcn.qsad.pk.u16.u8",  "q:qwq", PURE, plain, OP_V_QSAD_PK_U16_U8) \
    X(MQSAD,        "amdgcn.mqsad.pk.u16.u8", "q:qwq", PURE, plain, OP_V_MQSAD_PK_U16_U8) \
    X(MQSAD_U32,    "amdgcn.mqsad.u32.u8", "Q:qwQ",  PURE, plain, OP_V_MQSAD_U32_U8) \
    X(FDOT2,        "amdgcn.fdot2",        "r:EErC", PURE, plain, OP_V_DOT2_F32_F16) \
    X(FDOT2_BF16,   "amdgcn.fdot2.f32.bf16", "r:YYrC", PURE, plain, OP_V_DOT2_F32_BF16) \
    X(FDOT2_F16,    "amdgcn.fdot2.f16.f16", "e:EEe", PURE, plain, OP_V_DOT2_F16_F16) \
    X(FDOT2_BF16_BF16, "amdgcn.fdot2.bf16.bf16", "y:YYy", PURE, plain, OP_V_DOT2_BF16_BF16) \
    X(SDOT2,        "amdgcn.sdot2",        "w:HHwC", PURE, plain, OP_V_DOT2_I32_I16) \
    X(UDOT2,        "amdgcn.udot2",        "w:HHwC", PURE, plain, OP_V_DOT2_U32_U16) \
    X(UDOT4,        "amdgcn.udot4",        "w:wwwC", PURE, plain, OP_V_DOT4_U32_U8) \
    X(UDOT8,        "amdgcn.udot8",        "w:wwwC", PURE, plain, OP_V_DOT8_U32_U4) \
    X(SDOT4,        "amdgcn.sdot4",        "w:wwwC", PURE, signed_dot, OP_V_DOT4_I32_IU8) \
    X(SDOT8,        "amdgcn.sdot8",        "w:wwwC", PURE, signed_dot, OP_V_DOT8_I32_IU4) \
    X(SUDOT4,       "amdgcn.sudot4",       "w:!w!wwC", PURE, signed_dot, OP_V_DOT4_I32_IU8) \
    X(SUDOT8,       "amdgcn.sudot8",       "w:!w!wwC", PURE, signed_dot, OP_V_DOT8_I32_IU4) \
    X(MFMA,         "amdgcn.mfma.",        "?:?UT###", DIVERGENT | CONVERGENT | SPELLED, mfma, 0) \
    X(SMFMAC,       "amdgcn.smfmac.",      "V:VVTw##", DIVERGENT | CONVERGENT | SPELLED, mfma, 0) \
    X(WMMA,         "amdgcn.wmma.",        "V:???*", DIVERGENT | CONVERGENT | SPELLED, wmma, 0) \
    X(SWMMAC,       "amdgcn.swmmac.",      "V:????*", DIVERGENT | CONVERGENT | SPELLED, wmma, 0)

#define LANE_INTRINSICS(X) \
    X(MBCNT_LO,      "amdgcn.mbcnt.lo",      "w:ww",  DIVERGENT, lane_count, OP_V_MBCNT_LO_U32_B32) \
    X(MBCNT_HI,      "amdgcn.mbcnt.hi",      "w:ww",  DIVERGENT, lane_count, OP_V_MBCNT_HI_U32_B32) \
    X(READFIRSTLANE, "amdgcn.readfirstlane", "?:T",   UNIFORM | CONVERGENT, lanes, OP_V_READFIRSTLANE_B32) \
    X(READLANE,      "amdgcn.readlane",      "?:Tw",  UNIFORM | CONVERGENT, lanes, OP_V_READLANE_B32) \
    X(WRITELANE,     "amdgcn.writelane",     "?:TwT", DIVERGENT | CONVERGENT, lanes, OP_V_WRITELANE_B32) \
    X(UPDATE_DPP,    "amdgcn.update.dpp",    "?:TT###!", DIVERGENT | CONVERGENT, lanes, OP_V_MOV_B32) \
    X(MOV_DPP,       "amdgcn.mov.dpp",       "I:T###!", DIVERGENT | CONVERGENT, lanes, OP_V_MOV_B32) \
    X(MOV_DPP8,      "amdgcn.mov.dpp8",      "?:T#",  DIVERGENT | CONVERGENT, lanes, OP_V_MOV_B32) \
    X(PERMLANE16,    "amdgcn.permlane16",    "?:TTww!!", DIVERGENT | CONVERGENT, lanes, OP_V_PERMLANE16_B32) \
    X(PERMLANEX16,   "amdgcn.permlanex16",   "?:TTww!!", DIVERGENT | CONVERGENT, lanes, OP_V_PERMLANEX16_B32) \
    X(PERMLANE16_VAR, "amdgcn.permlane16.var", "w:www!!", DIVERGENT | CONVERGENT, lanes, OP_V_PERMLANE16_VAR_B32) \
    X(PERMLANEX16_VAR, "amdgcn.permlanex16.var", "w:www!!", DIVERGENT | CONVERGENT, lanes, OP_V_PERMLANEX16_VAR_B32) \
    X(PERMLANE64,    "amdgcn.permlane64",    "?:T",   DIVERGENT | CONVERGENT, lanes, OP_V_PERMLANE64_B32) \
    X(PERMLANE_BCAST,   "amdgcn.permlane.bcast",   "w:www", DIVERGENT | CONVERGENT, permute_lanes, OP_V_PERMLANE_BCAST_B32) \
    X(PERMLANE_UP,      "amdgcn.permlane.up",      "w:www", DIVERGENT | CONVERGENT, permute_lanes, OP_V_PERMLANE_UP_B32) \
    X(PERMLANE_DOWN,    "amdgcn.permlane.down",    "w:www", DIVERGENT | CONVERGENT, permute_lanes, OP_V_PERMLANE_DOWN_B32) \
    X(PERMLANE_XOR,     "amdgcn.permlane.xor",     "w:www", DIVERGENT | CONVERGENT, permute_lanes, OP_V_PERMLANE_XOR_B32) \
    X(PERMLANE_IDX_GEN, "amdgcn.permlane.idx.gen", "w:ww",  DIVERGENT | CONVERGENT, permute_lanes, OP_V_PERMLANE_IDX_GEN_B32) \
    X(PERMLANE16_SWAP, "amdgcn.permlane16.swap", "ww:ww!!", DIVERGENT | CONVERGENT, swap_lanes, OP_V_PERMLANE16_SWAP_B32) \
    X(PERMLANE32_SWAP, "amdgcn.permlane32.swap", "ww:ww!!", DIVERGENT | CONVERGENT, swap_lanes, OP_V_PERMLANE32_SWAP_B32) \
    X(DS_SWIZZLE,    "amdgcn.ds.swizzle",    "w:w#",  DIVERGENT | CONVERGENT, lanes, OP_DS_SWIZZLE_B32) \
    X(DS_PERMUTE,    "amdgcn.ds.permute",    "w:ww",  DIVERGENT | CONVERGENT, lanes, OP_DS_PERMUTE_B32) \
    X(DS_BPERMUTE,   "amdgcn.ds.bpermute",   "w:ww",  DIVERGENT | CONVERGENT, lanes, OP_DS_BPERMUTE_B32) \
    X(DS_BPERMUTE_FI, "amdgcn.ds.bpermute.fi.b32", "w:ww", DIVERGENT | CONVERGENT, lanes, OP_DS_BPERMUTE_FI_B32) \
    X(WAVE_SHUFFLE,  "amdgcn.wave.shuffle",  "?:Tw",  DIVERGENT | CONVERGENT | OWN_FRAME, lanes, OP_DS_BPERMUTE_B32) \
    X(BALLOT,        "amdgcn.ballot",        "N:b",   UNIFORM | CONVERGENT, ballot, 0) \
    X(BALLOT_ICMP,   "amdgcn.icmp",          "N:?U#", UNIFORM | CONVERGENT, ballot, 0) \
    X(BALLOT_FCMP,   "amdgcn.fcmp",          "N:GU#", UNIFORM | CONVERGENT, ballot, 0) \
    X(IF_BREAK,      "amdgcn.if.break",      "N:bT",  UNIFORM | CONVERGENT, gather_lanes, 0) \
    X(INVERSE_BALLOT, "amdgcn.inverse.ballot", "b:N", DIVERGENT | CONVERGENT, inverse_ballot, 0)

#define WAVE_REDUCTIONS(X) \
    X(WAVE_UMIN, "amdgcn.wave.reduce.umin", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_UMIN) \
    X(WAVE_UMAX, "amdgcn.wave.reduce.umax", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_UMAX) \
    X(WAVE_SMIN, "amdgcn.wave.reduce.min", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_SMIN) \
    X(WAVE_SMAX, "amdgcn.wave.reduce.max", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_SMAX) \
    X(WAVE_ADD,  "amdgcn.wave.reduce.add", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_ADD) \
    X(WAVE_SUB,  "amdgcn.wave.reduce.sub", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_SUB) \
    X(WAVE_FADD, "amdgcn.wave.reduce.fadd", "G:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_FADD) \
    X(WAVE_FSUB, "amdgcn.wave.reduce.fsub", "G:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_FSUB) \
    X(WAVE_FMIN, "amdgcn.wave.reduce.fmin", "G:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_FMIN) \
    X(WAVE_FMAX, "amdgcn.wave.reduce.fmax", "G:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_FMAX) \
    X(WAVE_AND,  "amdgcn.wave.reduce.and", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_AND) \
    X(WAVE_OR,   "amdgcn.wave.reduce.or",  "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_OR) \
    X(WAVE_XOR,  "amdgcn.wave.reduce.xor", "N:T#", UNIFORM | CONVERGENT | REDUCES, expanded, IR_XOR)

#define SMALL_FLOAT_INTRINSICS(X) \
    X(CVT_F32_FP8,    "amdgcn.cvt.f32.fp8",    "r:w#",   PURE, from_small_float, OP_V_CVT_F32_FP8) \
    X(CVT_F32_BF8,    "amdgcn.cvt.f32.bf8",    "r:w#",   PURE, from_small_float, OP_V_CVT_F32_BF8) \
    X(CVT_PK_F32_FP8, "amdgcn.cvt.pk.f32.fp8", "R:w!",   PURE, from_small_float, OP_V_CVT_PK_F32_FP8) \
    X(CVT_PK_F32_BF8, "amdgcn.cvt.pk.f32.bf8", "R:w!",   PURE, from_small_float, OP_V_CVT_PK_F32_BF8) \
    X(CVT_PK_FP8,     "amdgcn.cvt.pk.fp8.f32", "w:rrw!", PURE, to_small_float, OP_V_CVT_PK_FP8_F32) \
    X(CVT_PK_BF8,     "amdgcn.cvt.pk.bf8.f32", "w:rrw!", PURE, to_small_float, OP_V_CVT_PK_BF8_F32) \
    X(CVT_SR_FP8,     "amdgcn.cvt.sr.fp8.f32", "w:rww#", PURE, to_small_float, OP_V_CVT_SR_FP8_F32) \
    X(CVT_SR_BF8,     "amdgcn.cvt.sr.bf8.f32", "w:rww#", PURE, to_small_float, OP_V_CVT_SR_BF8_F32) \
    X(CVT_SR_F16,     "amdgcn.cvt.sr.f16.f32",  "E:Erw!", PURE, to_half_stochastically, OP_V_CVT_SR_F16_F32) \
    X(CVT_SR_BF16,    "amdgcn.cvt.sr.bf16.f32", "Y:Yrw!", PURE, to_half_stochastically, OP_V_CVT_SR_BF16_F32) \
    X(CVT_SR_PK_F16_F32,  "amdgcn.cvt.sr.pk.f16.f32",   "E:rrw",  PURE, plain, OP_V_CVT_SR_PK_F16_F32) \
    X(CVT_SR_PK_BF16_F32, "amdgcn.cvt.sr.pk.bf16.f32",  "Y:rrw",  PURE, plain, OP_V_CVT_SR_PK_BF16_F32) \
    X(CVT_PK_F16_FP8,     "amdgcn.cvt.pk.f16.fp8",      "E:h",    PURE, plain, OP_V_CVT_PK_F16_FP8) \
    X(CVT_PK_F16_BF8,     "amdgcn.cvt.pk.f16.bf8",      "E:h",    PURE, plain, OP_V_CVT_PK_F16_BF8) \
    X(CVT_PK_FP8_F16,     "amdgcn.cvt.pk.fp8.f16",      "h:E",    PURE, pack_halves, OP_V_CVT_PK_FP8_F16) \
    X(CVT_PK_BF8_F16,     "amdgcn.cvt.pk.bf8.f16",      "h:E",    PURE, pack_halves, OP_V_CVT_PK_BF8_F16) \
    X(CVT_F16_FP8,        "amdgcn.cvt.f16.fp8",         "e:w#",   PURE, from_small_float, OP_V_CVT_F16_FP8) \
    X(CVT_F16_BF8,        "amdgcn.cvt.f16.bf8",         "e:w#",   PURE, from_small_float, OP_V_CVT_F16_BF8) \
    X(CVT_SR_FP8_F16,     "amdgcn.cvt.sr.fp8.f16",      "w:eww#", PURE, to_small_float, OP_V_CVT_SR_FP8_F16) \
    X(CVT_SR_BF8_F16,     "amdgcn.cvt.sr.bf8.f16",      "w:eww#", PURE, to_small_float, OP_V_CVT_SR_BF8_F16) \
    X(CVT_F32_E5M3,       "amdgcn.cvt.f32.fp8.e5m3",    "r:w#",   PURE, from_small_float, OP_V_CVT_F32_FP8) \
    X(CVT_PK_E5M3,        "amdgcn.cvt.pk.fp8.f32.e5m3", "w:rrw!", PURE, to_small_float, OP_V_CVT_PK_FP8_F32) \
    X(CVT_SR_E5M3,        "amdgcn.cvt.sr.fp8.f32.e5m3", "w:rww#", PURE, to_small_float, OP_V_CVT_SR_FP8_F32) \
    X(CVT_UNPACK,         "amdgcn.cvt.scale.",          "V:Iw#",  SPELLED, scaled_unpacking, 0) \
    X(CVT_SCALED,     "amdgcn.cvt.scalef32.",  "?:??*",  SPELLED, scaled_conversion, 0) \
    X(SCALED_MFMA_16, "amdgcn.mfma.scale.f32.16x16x128.f8f6f4", "V:VVT###w#w", DIVERGENT | CONVERGENT, scaled_mfma, OP_V_MFMA_SCALE_F32_16X16X128_F8F6F4) \
    X(SCALED_MFMA_32, "amdgcn.mfma.scale.f32.32x32x64.f8f6f4",  "V:VVT###w#w", DIVERGENT | CONVERGENT, scaled_mfma, OP_V_MFMA_SCALE_F32_32X32X64_F8F6F4) \
    X(DOT4_FP8_FP8,   "amdgcn.dot4.f32.fp8.fp8", "r:wwr", PURE, plain, OP_V_DOT4_F32_FP8_FP8) \
    X(DOT4_FP8_BF8,   "amdgcn.dot4.f32.fp8.bf8", "r:wwr", PURE, plain, OP_V_DOT4_F32_FP8_BF8) \
    X(DOT4_BF8_FP8,   "amdgcn.dot4.f32.bf8.fp8", "r:wwr", PURE, plain, OP_V_DOT4_F32_BF8_FP8) \
    X(DOT4_BF8_BF8,   "amdgcn.dot4.f32.bf8.bf8", "r:wwr", PURE, plain, OP_V_DOT4_F32_BF8_BF8)

#define MEMORY_INTRINSICS(X) \
    X(NONNULL_CAST,   "amdgcn.addrspacecast.nonnull", "p:p", PURE, nonnull_cast, 0) \
    X(DS_APPEND,      "amdgcn.ds.append",      "w:p!", WRITES | DIVERGENT | CONVERGENT, append, OP_DS_APPEND) \
    X(DS_CONSUME,     "amdgcn.ds.consume",     "w:p!", WRITES | DIVERGENT | CONVERGENT, append, OP_DS_CONSUME) \
    X(ORDERED_ADD,    "amdgcn.ds.ordered.add",  "w:2w##!#!!", WRITES | DIVERGENT, ordered_count, false) \
    X(ORDERED_SWAP,   "amdgcn.ds.ordered.swap", "w:2w##!#!!", WRITES | DIVERGENT, ordered_count, true) \
    X(GWS_INIT,       "amdgcn.ds.gws.init",    "v:ww", WRITES | CONVERGENT, wave_sync, OP_DS_GWS_INIT) \
    X(GWS_BARRIER,    "amdgcn.ds.gws.barrier", "v:ww", WRITES | CONVERGENT, wave_sync, OP_DS_GWS_BARRIER) \
    X(GWS_SEMA_BR,    "amdgcn.ds.gws.sema.br", "v:ww", WRITES | CONVERGENT, wave_sync, OP_DS_GWS_SEMA_BR) \
    X(GWS_SEMA_V,     "amdgcn.ds.gws.sema.v",  "v:w",  WRITES | CONVERGENT, wave_sync, OP_DS_GWS_SEMA_V) \
    X(GWS_SEMA_P,     "amdgcn.ds.gws.sema.p",  "v:w",  WRITES | CONVERGENT, wave_sync, OP_DS_GWS_SEMA_P) \
    X(GWS_RELEASE,    "amdgcn.ds.gws.sema.release.all", "v:w", WRITES | CONVERGENT, wave_sync, OP_DS_GWS_SEMA_RELEASE_ALL) \
    X(GLOBAL_ORDERED_ADD, "amdgcn.global.atomic.ordered.add.b64", "q:1q", WRITES | DIVERGENT, ordered_add, 0) \
    X(GLOBAL_LOAD_LDS, "amdgcn.global.load.lds", "v:13###", WRITES, load_to_lds, 0) \
    X(LOAD_TO_LDS,    "amdgcn.load.to.lds",    "v:p3###", WRITES, load_to_lds, 0) \
    X(GLOBAL_LOAD_TR_64,  "amdgcn.global.load.tr.b64",  "?:1", READS | DIVERGENT | CONVERGENT, transposing_load, OP_GLOBAL_LOAD_TR_B64) \
    X(GLOBAL_LOAD_TR_128, "amdgcn.global.load.tr.b128", "?:1", READS | DIVERGENT | CONVERGENT, transposing_load, OP_GLOBAL_LOAD_TR_B128) \
    X(DS_READ_TR4,    "amdgcn.ds.read.tr4.b64",  "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_READ_B64_TR_B4) \
    X(DS_READ_TR6,    "amdgcn.ds.read.tr6.b96",  "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_READ_B96_TR_B6) \
    X(DS_READ_TR8,    "amdgcn.ds.read.tr8.b64",  "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_READ_B64_TR_B8) \
    X(DS_READ_TR16,   "amdgcn.ds.read.tr16.b64", "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_READ_B64_TR_B16) \
    X(GLOBAL_LOAD_TR4, "amdgcn.global.load.tr4.b64", "?:1", READS | DIVERGENT | CONVERGENT, transposing_load, OP_GLOBAL_LOAD_TR4_B64) \
    X(GLOBAL_LOAD_TR6, "amdgcn.global.load.tr6.b96", "?:1", READS | DIVERGENT | CONVERGENT, transposing_load, OP_GLOBAL_LOAD_TR6_B96) \
    X(DS_LOAD_TR4,     "amdgcn.ds.load.tr4.b64",     "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_LOAD_TR4_B64) \
    X(DS_LOAD_TR6,     "amdgcn.ds.load.tr6.b96",     "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_LOAD_TR6_B96) \
    X(DS_LOAD_TR8,     "amdgcn.ds.load.tr8.b64",     "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_LOAD_TR8_B64) \
    X(DS_LOAD_TR16,    "amdgcn.ds.load.tr16.b128",   "?:3", READS | DIVERGENT | CONVERGENT, transposing_load, OP_DS_LOAD_TR16_B128) \
    X(GLOBAL_PREFETCH,    "amdgcn.global.prefetch",          "v:1#",  EFFECT, hinted_load, OP_GLOBAL_PREFETCH_B8) \
    X(GLOBAL_MONITOR_32,  "amdgcn.global.load.monitor.b32",  "?:1#",  WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_GLOBAL_LOAD_MONITOR_B32) \
    X(GLOBAL_MONITOR_64,  "amdgcn.global.load.monitor.b64",  "?:1#",  WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_GLOBAL_LOAD_MONITOR_B64) \
    X(GLOBAL_MONITOR_128, "amdgcn.global.load.monitor.b128", "?:1#",  WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_GLOBAL_LOAD_MONITOR_B128) \
    X(FLAT_PREFETCH,      "amdgcn.flat.prefetch",            "v:0#",  EFFECT, hinted_load, OP_FLAT_PREFETCH_B8) \
    X(FLAT_MONITOR_32,    "amdgcn.flat.load.monitor.b32",    "?:0#",  WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_FLAT_LOAD_MONITOR_B32) \
    X(FLAT_MONITOR_64,    "amdgcn.flat.load.monitor.b64",    "?:0#",  WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_FLAT_LOAD_MONITOR_B64) \
    X(FLAT_MONITOR_128,   "amdgcn.flat.load.monitor.b128",   "?:0#",  WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_FLAT_LOAD_MONITOR_B128) \
    X(CLUSTER_LOAD_32,    "amdgcn.cluster.load.b32",         "?:1#w", WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_CLUSTER_LOAD_B32) \
    X(CLUSTER_LOAD_64,    "amdgcn.cluster.load.b64",         "?:1#w", WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_CLUSTER_LOAD_B64) \
    X(CLUSTER_LOAD_128,   "amdgcn.cluster.load.b128",        "?:1#w", WRITES | DIVERGENT | CONVERGENT, hinted_load, OP_CLUSTER_LOAD_B128) \
    X(ASYNC_LOAD_8,        "amdgcn.global.load.async.to.lds.b8",      "v:13##",  WRITES, async_copy, OP_GLOBAL_LOAD_ASYNC_TO_LDS_B8) \
    X(ASYNC_LOAD_32,       "amdgcn.global.load.async.to.lds.b32",     "v:13##",  WRITES, async_copy, OP_GLOBAL_LOAD_ASYNC_TO_LDS_B32) \
    X(ASYNC_LOAD_64,       "amdgcn.global.load.async.to.lds.b64",     "v:13##",  WRITES, async_copy, OP_GLOBAL_LOAD_ASYNC_TO_LDS_B64) \
    X(ASYNC_LOAD_128,      "amdgcn.global.load.async.to.lds.b128",    "v:13##",  WRITES, async_copy, OP_GLOBAL_LOAD_ASYNC_TO_LDS_B128) \
    X(ASYNC_STORE_8,       "amdgcn.global.store.async.from.lds.b8",   "v:13##",  WRITES, async_copy, OP_GLOBAL_STORE_ASYNC_FROM_LDS_B8) \
    X(ASYNC_STORE_32,      "amdgcn.global.store.async.from.lds.b32",  "v:13##",  WRITES, async_copy, OP_GLOBAL_STORE_ASYNC_FROM_LDS_B32) \
    X(ASYNC_STORE_64,      "amdgcn.global.store.async.from.lds.b64",  "v:13##",  WRITES, async_copy, OP_GLOBAL_STORE_ASYNC_FROM_LDS_B64) \
    X(ASYNC_STORE_128,     "amdgcn.global.store.async.from.lds.b128", "v:13##",  WRITES, async_copy, OP_GLOBAL_STORE_ASYNC_FROM_LDS_B128) \
    X(ASYNC_MULTICAST_8,   "amdgcn.cluster.load.async.to.lds.b8",     "v:13##w", WRITES | CONVERGENT, async_copy, OP_CLUSTER_LOAD_ASYNC_TO_LDS_B8) \
    X(ASYNC_MULTICAST_32,  "amdgcn.cluster.load.async.to.lds.b32",    "v:13##w", WRITES | CONVERGENT, async_copy, OP_CLUSTER_LOAD_ASYNC_TO_LDS_B32) \
    X(ASYNC_MULTICAST_64,  "amdgcn.cluster.load.async.to.lds.b64",    "v:13##w", WRITES | CONVERGENT, async_copy, OP_CLUSTER_LOAD_ASYNC_TO_LDS_B64) \
    X(ASYNC_MULTICAST_128, "amdgcn.cluster.load.async.to.lds.b128",   "v:13##w", WRITES | CONVERGENT, async_copy, OP_CLUSTER_LOAD_ASYNC_TO_LDS_B128) \
    X(TENSOR_LOAD,       "amdgcn.tensor.load.to.lds",                 "v:QVQQ#", WRITES | CONVERGENT, tensor_copy, OP_TENSOR_LOAD_TO_LDS) \
    X(TENSOR_LOAD_2D,    "amdgcn.tensor.load.to.lds.d2",              "v:QV#",   WRITES | CONVERGENT, tensor_copy, OP_TENSOR_LOAD_TO_LDS) \
    X(TENSOR_STORE,      "amdgcn.tensor.store.from.lds",              "v:QVQQ#", WRITES | CONVERGENT, tensor_copy, OP_TENSOR_STORE_FROM_LDS) \
    X(TENSOR_STORE_2D,   "amdgcn.tensor.store.from.lds.d2",           "v:QV#",   WRITES | CONVERGENT, tensor_copy, OP_TENSOR_STORE_FROM_LDS) \
    X(ARRIVE_ASYNC,      "amdgcn.ds.atomic.async.barrier.arrive.b64", "v:3",     WRITES | CONVERGENT, arrive, OP_DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64) \
    X(ARRIVE,            "amdgcn.ds.atomic.barrier.arrive.rtn.b64",   "q:3q",    WRITES | DIVERGENT | CONVERGENT, arrive, OP_DS_ATOMIC_BARRIER_ARRIVE_RTN_B64) \
    X(COOPERATIVE_LOAD,  "amdgcn.cooperative.atomic.load.",           "?:p#m",   WRITES | DIVERGENT | CONVERGENT, cooperative_atomic, IR_LOAD) \
    X(COOPERATIVE_STORE, "amdgcn.cooperative.atomic.store.",          "v:p?#m",  WRITES | CONVERGENT, cooperative_atomic, IR_STORE) \
    X(PREFETCH_DATA,  "amdgcn.s.prefetch.data", "v:pw", EFFECT, scalar_prefetch, OP_S_PREFETCH_DATA) \
    X(PREFETCH_BUFFER, "amdgcn.s.buffer.prefetch.data", "v:8#w", EFFECT, scalar_prefetch, OP_S_BUFFER_PREFETCH_DATA) \
    X(WBINVL1,        "amdgcn.buffer.wbinvl1",     "v:", WRITES, scalar, OP_BUFFER_WBINVL1) \
    X(WBINVL1_SC,     "amdgcn.buffer.wbinvl1.sc",  "v:", WRITES, scalar, OP_BUFFER_WBINVL1_SC) \
    X(WBINVL1_VOL,    "amdgcn.buffer.wbinvl1.vol", "v:", WRITES, scalar, OP_BUFFER_WBINVL1_VOL) \
    X(DCACHE_INV_VOL, "amdgcn.s.dcache.inv.vol",   "v:", WRITES, scalar, OP_S_DCACHE_INV_VOL) \
    X(DCACHE_WB_VOL,  "amdgcn.s.dcache.wb.vol",    "v:", EFFECT, scalar, OP_S_DCACHE_WB_VOL)

#define STATE_INTRINSICS(X) \
    X(GET_ROUNDING,   "get.rounding",      "w:",  EFFECT, rounding, false) \
    X(SET_ROUNDING,   "set.rounding",      "v:w", EFFECT, rounding, true) \
    X(GET_FPMODE,     "get.fpmode",        "w:",  EFFECT, float_mode, false) \
    X(SET_FPMODE,     "set.fpmode",        "v:w", EFFECT, float_mode, true) \
    X(GET_FPENV,      "get.fpenv",         "q:",  EFFECT, float_environment, false) \
    X(SET_FPENV,      "set.fpenv",         "v:q", EFFECT, float_environment, true) \
    X(CONSTRAINT,     "wavec.constraint",  "?:T#", EFFECT, constraint, 0) \
    X(CYCLE_COUNTER,  "readcyclecounter",  "q:",  EFFECT, cycle_counter, 0) \
    X(STEADY_COUNTER, "readsteadycounter", "q:",  EFFECT, steady_counter, 0) \
    X(READ_REGISTER,  "read_register",     "N:m", EFFECT | CONVERGENT, read_register, 0) \
    X(WRITE_REGISTER, "write_register",    "v:mN", EFFECT | CONVERGENT, write_register, 0) \
    X(S_GETPC,        "amdgcn.s.getpc",    "q:",  EFFECT, program_counter, 0)

#define CONTROL_INTRINSICS(X) \
    X(S_BARRIER,     "amdgcn.s.barrier",     "v:",    BARRIER, barrier, 0) \
    X(WAVE_BARRIER,  "amdgcn.wave.barrier",  "v:",    BARRIER, order, 0) \
    X(SCHED_BARRIER, "amdgcn.sched.barrier", "v:#",   BARRIER, order, 0) \
    X(SCHED_GROUP,   "amdgcn.sched.group.barrier", "v:###", EFFECT, hint, TARGET_GROUP_HINT) \
    X(IGLP_OPT,      "amdgcn.iglp.opt",      "v:#",   EFFECT, hint, TARGET_STRATEGY_HINT) \
    X(UNREACHABLE,   "amdgcn.unreachable",   "v:",    PURE, nothing, 0) \
    X(BARRIER_SIGNAL, "amdgcn.s.barrier.signal", "v:#", BARRIER, scalar, OP_S_BARRIER_SIGNAL) \
    X(BARRIER_WAIT,  "amdgcn.s.barrier.wait", "v:%",  BARRIER, scalar, OP_S_BARRIER_WAIT) \
    X(SIGNAL_FIRST,  "amdgcn.s.barrier.signal.isfirst", "b:#", BARRIER, signal_first, OP_S_BARRIER_SIGNAL_ISFIRST) \
    X(SIGNAL_NAMED,  "amdgcn.s.barrier.signal.var", "v:3w", BARRIER, named_barrier, OP_S_BARRIER_SIGNAL) \
    X(BARRIER_INIT,  "amdgcn.s.barrier.init",  "v:3w", BARRIER, named_barrier, OP_S_BARRIER_INIT) \
    X(BARRIER_JOIN,  "amdgcn.s.barrier.join",  "v:3",  BARRIER, named_barrier, OP_S_BARRIER_JOIN) \
    X(BARRIER_WAKEUP,  "amdgcn.s.wakeup.barrier",  "v:3", BARRIER, named_barrier, OP_S_WAKEUP_BARRIER) \
    X(CLUSTER_BARRIER, "amdgcn.s.cluster.barrier", "v:",  BARRIER, cluster_field, 0) \
    X(BARRIER_LEAVE, "amdgcn.s.barrier.leave", "v:%",  BARRIER, named_barrier, OP_S_BARRIER_LEAVE) \
    X(BARRIER_STATE, "amdgcn.s.get.barrier.state", "w:w", EFFECT | UNIFORM | CONVERGENT, named_barrier, OP_S_GET_BARRIER_STATE) \
    X(NAMED_STATE,   "amdgcn.s.get.named.barrier.state", "w:3", EFFECT | UNIFORM | CONVERGENT, named_barrier, OP_S_GET_BARRIER_STATE) \
    X(DEAD,          "amdgcn.dead",          "?:",    PURE, undefined, 0) \
    X(S_WAITCNT,     "amdgcn.s.waitcnt",     "v:#",   EFFECT | WAITS, scalar, OP_S_WAITCNT) \
    X(WAIT_LOADCNT,  "amdgcn.s.wait.loadcnt", "v:%",  EFFECT | WAITS, scalar, OP_S_WAIT_LOADCNT) \
    X(WAIT_STORECNT, "amdgcn.s.wait.storecnt", "v:%", EFFECT | WAITS, scalar, OP_S_WAIT_STORECNT) \
    X(WAIT_SAMPLECNT, "amdgcn.s.wait.samplecnt", "v:%", EFFECT | WAITS, scalar, OP_S_WAIT_SAMPLECNT) \
    X(WAIT_BVHCNT,   "amdgcn.s.wait.bvhcnt", "v:%",   EFFECT | WAITS, scalar, OP_S_WAIT_BVHCNT) \
    X(WAIT_EXPCNT,   "amdgcn.s.wait.expcnt", "v:%",   EFFECT | WAITS, scalar, OP_S_WAIT_EXPCNT) \
    X(WAIT_DSCNT,    "amdgcn.s.wait.dscnt",  "v:%",   EFFECT | WAITS, scalar, OP_S_WAIT_DSCNT) \
    X(WAIT_KMCNT,    "amdgcn.s.wait.kmcnt",  "v:%",   EFFECT | WAITS, scalar, OP_S_WAIT_KMCNT) \
    X(WAIT_ASYNCCNT,   "amdgcn.s.wait.asynccnt",  "v:%", WRITES | WAITS, scalar, OP_S_WAIT_ASYNCCNT) \
    X(WAIT_TENSORCNT,  "amdgcn.s.wait.tensorcnt", "v:%", WRITES | WAITS, scalar, OP_S_WAIT_TENSORCNT) \
    X(S_MONITOR_SLEEP, "amdgcn.s.monitor.sleep",  "v:%", EFFECT, scalar, OP_S_MONITOR_SLEEP) \
    X(S_SETPRIO_INC,   "amdgcn.s.setprio.inc.wg", "v:%", EFFECT, scalar, OP_S_SETPRIO_INC_WG) \
    X(S_NOP,         "amdgcn.s.nop",         "v:%",   EFFECT, scalar, OP_S_NOP) \
    X(S_SLEEP,       "amdgcn.s.sleep",       "v:#",   EFFECT, scalar, OP_S_SLEEP) \
    X(S_SLEEP_VAR,   "amdgcn.s.sleep.var",   "v:w",   EFFECT, scalar, OP_S_SLEEP_VAR) \
    X(S_SETPRIO,     "amdgcn.s.setprio",     "v:%",   EFFECT, scalar, OP_S_SETPRIO) \
    X(S_SETHALT,     "amdgcn.s.sethalt",     "v:#",   EFFECT, scalar, OP_S_SETHALT) \
    X(S_INCPERFLEVEL, "amdgcn.s.incperflevel", "v:#", EFFECT, scalar, OP_S_INCPERFLEVEL) \
    X(S_DECPERFLEVEL, "amdgcn.s.decperflevel", "v:#", EFFECT, scalar, OP_S_DECPERFLEVEL) \
    X(S_GETREG,      "amdgcn.s.getreg",      "w:#",   EFFECT, scalar, OP_S_GETREG_B32) \
    X(S_MEMTIME,     "amdgcn.s.memtime",     "q:",    EFFECT, scalar, OP_S_MEMTIME) \
    X(S_MEMREALTIME, "amdgcn.s.memrealtime", "q:",    EFFECT, scalar, OP_S_MEMREALTIME) \
    X(S_DCACHE_INV,  "amdgcn.s.dcache.inv",  "v:",    WRITES, scalar, OP_S_DCACHE_INV) \
    X(S_DCACHE_WB,   "amdgcn.s.dcache.wb",   "v:",    EFFECT, scalar, OP_S_DCACHE_WB) \
    X(ENDPGM,        "amdgcn.endpgm",        "v:",    EFFECT, scalar, OP_S_ENDPGM)

/* Raw and struct, with the descriptor as a vector or a pointer.  The index follows `before`. */
#define BUFFER_FORMS(X, constant, name, before, after, properties, routine, detail) \
    X(RAW_##constant,        "amdgcn.raw." name,        before after,     properties, routine, detail) \
    X(RAW_PTR_##constant,    "amdgcn.raw.ptr." name,    before after,     properties, routine, detail) \
    X(STRUCT_##constant,     "amdgcn.struct." name,     before "w" after, properties, routine, (detail) | BUFFER_INDEXED) \
    X(STRUCT_PTR_##constant, "amdgcn.struct.ptr." name, before "w" after, properties, routine, (detail) | BUFFER_INDEXED)

#define BUFFER_ATOMIC(X, constant, name, opcode) \
    BUFFER_FORMS(X, constant, "buffer.atomic." name, "?:TD", "ww#", WRITES | DIVERGENT, buffer_atomic, \
                 BUFFER_STORE | OP_BUFFER_ATOMIC_##opcode << BUFFER_OPCODE_SHIFT)

#define BUFFER_ACCESSES(X) \
    BUFFER_FORMS(X, LOAD,         "buffer.load",         "?:D",   "ww#",  READS,  buffer_load, 0) \
    BUFFER_FORMS(X, ATOMIC_LOAD,  "atomic.buffer.load",  "?:D",   "ww#",  WRITES, buffer_load, BUFFER_ORDERED) \
    BUFFER_FORMS(X, STORE,        "buffer.store",        "v:?D",  "ww#",  WRITES, buffer_store, BUFFER_STORE) \
    BUFFER_FORMS(X, LOAD_FORMAT,  "buffer.load.format",  "?:D",   "ww#",  READS,  buffer_format, 0) \
    BUFFER_FORMS(X, STORE_FORMAT, "buffer.store.format", "v:?D",  "ww#",  WRITES, buffer_format, BUFFER_STORE) \
    BUFFER_FORMS(X, LOAD_TYPED,   "tbuffer.load",        "?:D",   "ww##", READS,  buffer_format, BUFFER_TYPED) \
    BUFFER_FORMS(X, STORE_TYPED,  "tbuffer.store",       "v:?D",  "ww##", WRITES, buffer_format, BUFFER_TYPED | BUFFER_STORE) \
    BUFFER_FORMS(X, LOAD_TO_LDS,  "buffer.load.lds",     "v:D3#", "ww##", WRITES, buffer_to_lds, BUFFER_TO_LDS) \
    BUFFER_FORMS(X, CMPSWAP,      "buffer.atomic.cmpswap", "?:TTD", "ww#", WRITES | DIVERGENT, buffer_atomic, \
                 BUFFER_STORE | BUFFER_COMPARES | OP_BUFFER_ATOMIC_CMPSWAP_B32 << BUFFER_OPCODE_SHIFT) \
    BUFFER_ATOMIC(X, SWAP,      "swap",          SWAP_B32) \
    BUFFER_ATOMIC(X, ADD,       "add",           ADD_U32) \
    BUFFER_ATOMIC(X, SUB,       "sub",           SUB_U32) \
    BUFFER_ATOMIC(X, SMIN,      "smin",          MIN_I32) \
    BUFFER_ATOMIC(X, UMIN,      "umin",          MIN_U32) \
    BUFFER_ATOMIC(X, SMAX,      "smax",          MAX_I32) \
    BUFFER_ATOMIC(X, UMAX,      "umax",          MAX_U32) \
    BUFFER_ATOMIC(X, AND,       "and",           AND_B32) \
    BUFFER_ATOMIC(X, OR,        "or",            OR_B32) \
    BUFFER_ATOMIC(X, XOR,       "xor",           XOR_B32) \
    BUFFER_ATOMIC(X, INC,       "inc",           INC_U32) \
    BUFFER_ATOMIC(X, DEC,       "dec",           DEC_U32) \
    BUFFER_ATOMIC(X, FADD,      "fadd",          ADD_F32) \
    BUFFER_ATOMIC(X, FMIN,      "fmin",          MIN_F32) \
    BUFFER_ATOMIC(X, FMAX,      "fmax",          MAX_F32) \
    BUFFER_ATOMIC(X, COND_SUB,  "cond.sub.u32",  COND_SUB_U32) \
    BUFFER_ATOMIC(X, SUB_CLAMP, "sub.clamp.u32", CSUB_U32)

#define BUFFER_INTRINSICS(X) \
    X(MAKE_BUFFER,       "amdgcn.make.buffer.rsrc",  "p:phNw", PURE,  make_buffer, 0) \
    X(SCALAR_BUFFER,     "amdgcn.s.buffer.load",     "?:Qw#",  READS, scalar_buffer, 0) \
    X(SCALAR_BUFFER_U8,  "amdgcn.s.buffer.load.u8",  "?:Qw#",  READS, scalar_buffer, 0) \
    X(SCALAR_BUFFER_U16, "amdgcn.s.buffer.load.u16", "?:Qw#",  READS, scalar_buffer, 0) \
    BUFFER_ACCESSES(X)

/* Those from IMAGE_SAMPLE to END_QUADS are tested by range. */
#define GRAPHICS_INTRINSICS(X) \
    X(IMAGE_SAMPLE,    "amdgcn.image.sample.",     "?:#*", READS | CONVERGENT | SAMPLES, image_load, 0) \
    X(IMAGE_GATHER,    "amdgcn.image.gather4.",    "?:#*", READS | CONVERGENT | SAMPLES, image_load, 0) \
    X(IMAGE_GATHER_H,  "amdgcn.image.gather4h.",   "?:#*", READS | CONVERGENT | SAMPLES, image_load, 0) \
    X(IMAGE_GET_LOD,   "amdgcn.image.getlod.",     "?:#*", READS | CONVERGENT | SAMPLES, image_load, 0) \
    X(IMAGE_LOAD,      "amdgcn.image.load.",       "?:#*", READS | IMAGE, image_load, 0) \
    X(IMAGE_MSAA_LOAD, "amdgcn.image.msaa.load.",  "?:#*", READS | IMAGE, image_load, 0) \
    X(IMAGE_RESINFO,   "amdgcn.image.getresinfo.", "?:#*", READS | IMAGE, image_load, 0) \
    X(IMAGE_STORE,     "amdgcn.image.store.",      "v:?#*", WRITES | IMAGE, image_store, 0) \
    X(IMAGE_ATOMIC,    "amdgcn.image.atomic.",     "?:T?*", WRITES | DIVERGENT | IMAGE, image_atomic, 0) \
    X(WQM,             "amdgcn.wqm",               "?:T",  EFFECT | CONVERGENT | LANE_MODE, identity, 0) \
    X(STRICT_WQM,      "amdgcn.strict.wqm",        "?:T",  CONVERGENT | LANE_MODE, strict_mode, TARGET_LEAVE_QUADS) \
    X(SOFT_WQM,        "amdgcn.softwqm",           "?:T",  EFFECT | CONVERGENT | LANE_MODE, identity, 0) \
    X(KILL,            "amdgcn.kill",              "v:b",  EFFECT | CONVERGENT | LANE_MODE, lane_mode, TARGET_KILL) \
    X(DEMOTE,          "amdgcn.wqm.demote",        "v:b",  EFFECT | CONVERGENT | LANE_MODE, lane_mode, TARGET_KILL) \
    X(INIT_EXEC,       "amdgcn.init.exec",         "v:%",  EFFECT | CONVERGENT | LANE_MODE, init_exec, 0) \
    X(INIT_EXEC_FROM_INPUT, "amdgcn.init.exec.from.input", "v:w#", EFFECT | CONVERGENT | LANE_MODE, init_exec, 0) \
    X(INIT_WHOLE_WAVE, "amdgcn.init.whole.wave",   "b:",   EFFECT | DIVERGENT | CONVERGENT | LANE_MODE, init_whole_wave, 0) \
    X(REVIVE_LANES,    "wavec.revive.lanes",       "b:N",  EFFECT | DIVERGENT | CONVERGENT | LANE_MODE, revive_lanes, 0) \
    X(START_LANES,     "wavec.start.lanes",        "v:",   EFFECT | CONVERGENT | LANE_MODE, lane_mode, TARGET_START_LANES) \
    X(END_QUADS,       "wavec.end.quads",          "v:",   EFFECT | CONVERGENT | LANE_MODE, lane_mode, TARGET_END_QUADS) \
    X(LIVE_QUADS,      "wavec.live.quads",         "b:",   EFFECT | DIVERGENT | OWN_FRAME, live_mask, 0) \
    X(LIVE_MASK,       "amdgcn.live.mask",         "b:",   EFFECT | DIVERGENT | OWN_FRAME, live_mask, 0) \
    X(PS_LIVE,         "amdgcn.ps.live",           "b:",   EFFECT | DIVERGENT | OWN_FRAME, live_mask, 0) \
    X(WQM_VOTE,        "amdgcn.wqm.vote",          "b:b",  DIVERGENT | CONVERGENT | OWN_FRAME, quad_vote, 0) \
    X(WWM,             "amdgcn.wwm",               "?:T",  CONVERGENT | OWN_FRAME, strict_mode, TARGET_LEAVE_WAVE) \
    X(STRICT_WWM,      "amdgcn.strict.wwm",        "?:T",  CONVERGENT | OWN_FRAME, strict_mode, TARGET_LEAVE_WAVE) \
    X(SET_INACTIVE,    "amdgcn.set.inactive",      "?:TT", DIVERGENT | CONVERGENT | OWN_FRAME, strict_mode, TARGET_SET_INACTIVE) \
    X(INACTIVE_ARGUMENT, "amdgcn.set.inactive.chain.arg", "I:TT", DIVERGENT | CONVERGENT | OWN_FRAME, inactive_argument, 0) \
    X(INTERSECT_RAY,   "amdgcn.image.bvh.intersect.ray", "Q:NrVVUQ", READS, intersect_ray, 0) \
    X(INTERSECT_8,     "amdgcn.image.bvh8.intersect.ray", "?:qrcVUwQ", READS, intersect_and_move_ray, OP_IMAGE_BVH8_INTERSECT_RAY) \
    X(INTERSECT_DUAL,  "amdgcn.image.bvh.dual.intersect.ray", "?:qrcVUVQ", READS, intersect_and_move_ray, OP_IMAGE_BVH_DUAL_INTERSECT_RAY) \
    X(RAY_STACK,       "amdgcn.ds.bvh.stack.rtn",  "ww:wwQ#", WRITES | DIVERGENT, ray_stack, OP_DS_BVH_STACK_RTN_B32) \
    X(RAY_STACK_4_1,   "amdgcn.ds.bvh.stack.push4.pop1.rtn", "ww:wwQ#", WRITES | DIVERGENT, ray_stack, OP_DS_BVH_STACK_RTN_B32) \
    X(RAY_STACK_8_1,   "amdgcn.ds.bvh.stack.push8.pop1.rtn", "ww:wwV#", WRITES | DIVERGENT, ray_stack, OP_DS_BVH_STACK_PUSH8_POP1_RTN_B32) \
    X(RAY_STACK_8_2,   "amdgcn.ds.bvh.stack.push8.pop2.rtn", "qw:wwV#", WRITES | DIVERGENT, ray_stack, OP_DS_BVH_STACK_PUSH8_POP2_RTN_B64) \
    X(INTERP_MOV,      "amdgcn.interp.mov",        "r:###w",   DIVERGENT, interpolate, OP_V_INTERP_MOV_F32) \
    X(INTERP_P1,       "amdgcn.interp.p1",         "r:r##w",   DIVERGENT, interpolate, OP_V_INTERP_P1_F32) \
    X(INTERP_P2,       "amdgcn.interp.p2",         "r:rr##w",  DIVERGENT, interpolate, OP_V_INTERP_P2_F32) \
    X(INTERP_P1_F16,   "amdgcn.interp.p1.f16",     "r:r##!w",  DIVERGENT, interpolate_half, OP_V_INTERP_P1LL_F16) \
    X(INTERP_P2_F16,   "amdgcn.interp.p2.f16",     "e:rr##!w", DIVERGENT, interpolate_half, OP_V_INTERP_P2_F16) \
    X(PARAM_LOAD,      "amdgcn.lds.param.load",    "r:##w",    DIVERGENT, load_parameter, OP_LDS_PARAM_LOAD) \
    X(DIRECT_LOAD,     "amdgcn.lds.direct.load",   "x:w",      READS | DIVERGENT, load_parameter, OP_LDS_DIRECT_LOAD) \
    X(INREG_P10,       "amdgcn.interp.inreg.p10",     "r:rrr",  DIVERGENT, interpolate_in_registers, OP_V_INTERP_P10_F32) \
    X(INREG_P2,        "amdgcn.interp.inreg.p2",      "r:rrr",  DIVERGENT, interpolate_in_registers, OP_V_INTERP_P2_F32) \
    X(INREG_P10_F16,   "amdgcn.interp.inreg.p10.f16", "r:rrr!", DIVERGENT, interpolate_in_registers, OP_V_INTERP_P10_F16_F32) \
    X(INREG_P2_F16,    "amdgcn.interp.inreg.p2.f16",  "e:rrr!", DIVERGENT, interpolate_in_registers, OP_V_INTERP_P2_F16_F32) \
    X(INREG_P10_RTZ,   "amdgcn.interp.p10.rtz.f16",   "r:rrr!", DIVERGENT, interpolate_in_registers, OP_V_INTERP_P10_RTZ_F16_F32) \
    X(INREG_P2_RTZ,    "amdgcn.interp.p2.rtz.f16",    "e:rrr!", DIVERGENT, interpolate_in_registers, OP_V_INTERP_P2_RTZ_F16_F32) \
    X(EXPORT,          "amdgcn.exp",               "v:##xUUU!!", EFFECT, export, 0) \
    X(EXPORT_COMPRESSED, "amdgcn.exp.compr",       "v:##xU!!",   EFFECT, export, MODIFIER_COMPR) \
    X(EXPORT_ROW,      "amdgcn.exp.row",           "v:##xUUU!w", EFFECT, export, MODIFIER_ROW_EN) \
    X(EXPORT_READY,    "amdgcn.s.wait.event.export.ready", "v:", EFFECT, wait_for_export, 0) \
    X(MESSAGE,         "amdgcn.s.sendmsg",         "v:#w", EFFECT, message, OP_S_SENDMSG) \
    X(MESSAGE_AND_HALT, "amdgcn.s.sendmsghalt",    "v:#w", EFFECT, message, OP_S_SENDMSGHALT) \
    X(MESSAGE_RETURNS, "amdgcn.s.sendmsg.rtn",     "N:#",  EFFECT, returning_message, 0) \
    X(TRACE_DATA,      "amdgcn.s.ttracedata",      "v:w",  EFFECT, trace_data, 0) \
    X(TRACE_CONSTANT,  "amdgcn.s.ttracedata.imm",  "v:%",  EFFECT, scalar, OP_S_TTRACEDATA_IMM) \
    X(SET_REGISTER,    "amdgcn.s.setreg",          "v:#w", EFFECT, set_register, 0) \
    X(WHOLE_QUADS,     "amdgcn.s.wqm",             "N:T",  UNIFORM | CONVERGENT, on_lane_bits, OP_S_WQM_B32) \
    X(QUAD_MASK,       "amdgcn.s.quadmask",        "N:T",  UNIFORM | CONVERGENT, on_lane_bits, OP_S_QUADMASK_B32) \
    X(REPLICATE_BITS,  "amdgcn.s.bitreplicate",    "q:w",  UNIFORM | CONVERGENT, on_lane_bits, OP_S_BITREPLICATE_B64_B32) \
    X(POPS_WAVE_ID,    "amdgcn.pops.exiting.wave.id", "w:", EFFECT, exiting_wave, 0) \
    X(WAVE_ID,         "amdgcn.wave.id",           "w:",   PURE, wave_id, 0) \
    X(STREAM_ADD,      "amdgcn.ds.add.gs.reg.rtn", "N:w#", WRITES | DIVERGENT, stream_register, OP_DS_ADD_GS_REG_RTN) \
    X(STREAM_SUB,      "amdgcn.ds.sub.gs.reg.rtn", "N:w#", WRITES | DIVERGENT, stream_register, OP_DS_SUB_GS_REG_RTN) \
    X(CHAIN,           "amdgcn.cs.chain",          "v:pN??#*", WRITES | CONVERGENT | OWN_FRAME, chain, 0) \
    X(RELOCATED,       "amdgcn.reloc.constant",    "w:m",  PURE, relocated_constant, 0) \
    X(IMPLICIT_BUFFER, "amdgcn.implicit.buffer.ptr", "4:", PURE, implicit_buffer, 0)
// clang-format on

#define COMPUTE_INTRINSICS(X) \
    INPUT_INTRINSICS(X)       \
    ARITHMETIC_INTRINSICS(X)  \
    LANE_INTRINSICS(X)        \
    WAVE_REDUCTIONS(X)        \
    SMALL_FLOAT_INTRINSICS(X) \
    MEMORY_INTRINSICS(X)      \
    STATE_INTRINSICS(X)       \
    CONTROL_INTRINSICS(X)

#define INTRINSICS(X)      \
    GENERIC_INTRINSICS(X)  \
    FLOAT_INTRINSICS(X)    \
    COMPUTE_INTRINSICS(X)  \
    GRAPHICS_INTRINSICS(X) \
    BUFFER_INTRINSICS(X)

#endif
