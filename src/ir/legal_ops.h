/* The operations that only the legal form has; see legal/legal.h.  Included by ir/ir.h. */
#ifndef WAVEC_IR_LEGAL_OPS_H
#define WAVEC_IR_LEGAL_OPS_H

#define IR_LEGAL_OPS(X)                                                                           \
    X(COLLECT, "collect", IR_IS_PURE)           /* a tuple of its operands, a dword each */       \
    X(EXTRACT, "extract", IR_IS_PURE)           /* the dwords of a tuple from number `kind` on */ \
    X(PACK, "pack", IR_IS_PURE)                 /* the low halves of two dwords */                \
    X(SIGNED_FIELD, "signed_field", IR_IS_PURE) /* value, constant offset, constant width */      \
    X(SMIN, "smin", IR_IS_PURE | IR_COMMUTES)                                                     \
    X(SMAX, "smax", IR_IS_PURE | IR_COMMUTES)                                                     \
    X(UMIN, "umin", IR_IS_PURE | IR_COMMUTES)                                                     \
    X(UMAX, "umax", IR_IS_PURE | IR_COMMUTES)                                                     \
    X(UMUL_HIGH, "umul_high", IR_IS_PURE | IR_COMMUTES)                                           \
    X(SMUL_HIGH, "smul_high", IR_IS_PURE | IR_COMMUTES)                                           \
    X(FABS, "fabs", IR_IS_PURE)                                                                   \
    X(FMIN, "fmin", IR_IS_PURE | IR_COMMUTES)                                                     \
    X(FMAX, "fmax", IR_IS_PURE | IR_COMMUTES)                                                     \
    X(FMA, "fma", IR_IS_PURE)                                                                     \
    X(MACHINE, "machine", IR_IS_PURE) /* the ALU opcode `kind`, on sources in order */            \
    X(SECOND, "second", IR_IS_PURE)   /* the mask or carry that its operand gives */              \
    X(SYMBOL, "symbol", IR_IS_PURE)   /* the address of the global whose index is its operand */  \
    X(INPUT, "input", IR_IS_PURE)     /* what register or Input `kind` holds at entry */          \
    X(KEEP, "keep",                                                                               \
      0) /* each lane's latest operand, for use after the loop that follows block `index` */      \
    X(BALLOT, "ballot", 0)   /* a mask as an integer, inactive lanes clear */                     \
    X(AS_MASK, "as_mask", 0) /* the reverse */                                                    \
    X(TARGET, "target", 0)   /* the opcode `kind`, as a TargetForm in `detail` describes it */    \
    X(RESULT, "result", 0)   /* result `kind` of a call or of inline assembly */

#endif
