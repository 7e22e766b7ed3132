/* The operations that only the legal form has.  Included by ir/ir.h. */
#ifndef WAVEC_IR_LEGAL_OPS_H
#define WAVEC_IR_LEGAL_OPS_H

#define IR_LEGAL_OPS(X) X(COLLECT, "collect", IR_IS_PURE)

#endif
