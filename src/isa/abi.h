/* The registers and numbers that calls, chains and traps agree on.  Source: AMDGPUUsage. */
#ifndef WAVEC_ISA_ABI_H
#define WAVEC_ISA_ABI_H

/* The SGPRs that a called function gets from its caller; the first is a pair. */
enum { RETURN_ADDRESS = 30, STACK_POINTER = 32, FRAME_POINTER = 33 };

enum { STACK_ALIGNMENT = 16 }; /* of the stack pointer at a call, for one lane */

/* Pairs of SGPRs that no convention preserves, so that an epilogue restores nothing there. */
enum {
    CALLEE_SPARE_PAIR = 40,
    TAIL_CALL_TARGET = 42,
    CALLEE_SAVED_EXEC = 44,
    CALLEE_PAIRS_END = 46
};

/* A chain passes exec, and the scratch buffer, in these SGPRs, and its arguments from this VGPR. */
enum { CHAIN_EXEC = 44, CHAIN_SCRATCH_BUFFER = 48, CHAIN_FIRST_VGPR = 8 };

/* Which kernels have the LDS that a called function uses, from the least demand to the most. */
typedef enum {
    LDS_FOR_ANY_KERNEL,
    LDS_FOR_EMPTY_KERNELS, /* it is dynamic and starts at 0, so those without static LDS */
    LDS_FOR_OWN_KERNELS,   /* only those of the function's module */
} LdsDemand;

enum { TRAP_ABORT = 2 }; /* the operand of s_trap that stops the program */

#endif
