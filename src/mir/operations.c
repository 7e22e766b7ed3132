/* The table of pseudo-operations. */
#include "mir/operations.h"

enum {
    MIR = PSEUDO_IN_MIR,
    CODE = PSEUDO_IN_CODE,
    BINDS = PSEUDO_BINDS,
    EXITS = PSEUDO_EXITS,
    NO_EXEC = PSEUDO_IGNORES_EXEC,
    STOPS = PSEUDO_STOPS_SPILLS,
};

#define ROW(opcode, name, result, first, second, ...) \
    [(opcode)-OPCODE_COUNT] = {name, SHAPE_##result, {SHAPE_##first, SHAPE_##second}, __VA_ARGS__}

// clang-format off
const Pseudo pseudo_operations[PSEUDO_END - OPCODE_COUNT] = {
    /*  opcode            name                       result   sources               flags, properties, gone at */
    ROW(CODE_FENCE,       "ATOMIC_FENCE",            NONE,    NONE,      NONE,      MIR | CODE, MIR_ORDERED, STAGE_WAITS),
    ROW(CODE_WORD,        "WAVEC_WORD",              NONE,    NUMBER,    NONE,      CODE),
    ROW(CODE_ORDER,       "WAVE_BARRIER",            NONE,    NONE,      NONE,      MIR | CODE),
    ROW(CODE_BARRIER,     "WAVEC_BARRIER",           NONE,    NONE,      NONE,      MIR | CODE, MIR_ORDERED, STAGE_MEMORY_MODEL),
    ROW(CODE_END_OF_PART, "SI_RETURN_TO_EPILOG",     NONE,    NONE,      NONE,      CODE),
    ROW(MIR_COPY,         "COPY",                    DWORD,   VALUE,     NONE,      MIR),
    ROW(MIR_PHI_COPY,     "WAVEC_PHI_COPY",          DWORD,   VALUE,     NONE,      MIR | STOPS),
    ROW(MIR_UNDEFINED,    "IMPLICIT_DEF",            TUPLE,   NONE,      NONE,      MIR | STOPS | NO_EXEC),
    ROW(MIR_ENTRY,        "WAVEC_ENTRY",             NONE,    NONE,      NONE,      MIR | STOPS | BINDS | NO_EXEC, MIR_BOUNDARY),
    ROW(MIR_SYMBOL,       "SI_PC_ADD_REL_OFFSET",    ADDRESS, NONE,      NONE,      MIR | STOPS | NO_EXEC),
    ROW(MIR_CALL,         "SI_CALL",                 NONE,    PAIR,      NONE,      MIR | STOPS | BINDS, MIR_BOUNDARY),
    ROW(MIR_TAIL_CALL,    "SI_TCRETURN",             NONE,    PAIR,      NONE,      MIR | STOPS | BINDS | EXITS, MIR_BOUNDARY),
    ROW(MIR_RETURN,       "SI_RETURN",               NONE,    NONE,      NONE,      MIR | STOPS | BINDS | EXITS, MIR_BOUNDARY),
    ROW(MIR_ASSEMBLY,     "INLINEASM",               NONE,    NONE,      NONE,      MIR | STOPS | BINDS, MIR_BOUNDARY),
    ROW(MIR_BRANCH,       "WAVEC_BRANCH",            NONE,    MASK,      NONE,      MIR | STOPS, MIR_BOUNDARY, STAGE_WAVE_EDGES),
    ROW(MIR_END_IF_DEAD,  "SI_EARLY_TERMINATE_SCC0", NONE,    EXPORT_TARGET, NONE,  MIR | STOPS, MIR_BOUNDARY | MIR_GLUED),
    [MIR_READ_INDEXED - OPCODE_COUNT]  = {"WAVEC_READ_INDEXED",  SHAPE_VGPR,  {SHAPE_VGPRS, SHAPE_SCALAR},             MIR},
    [MIR_WRITE_INDEXED - OPCODE_COUNT] = {"WAVEC_WRITE_INDEXED", SHAPE_VGPRS, {SHAPE_VGPRS, SHAPE_SCALAR, SHAPE_VGPR}, MIR},
    [MIR_GROUP_HINT - OPCODE_COUNT]    = {"SCHED_GROUP_BARRIER", SHAPE_NONE,  {SHAPE_NUMBER, SHAPE_NUMBER, SHAPE_NUMBER}, MIR | NO_EXEC, MIR_ORDERED},
    ROW(MIR_PARTIAL_BARRIER, "SCHED_BARRIER",        NONE,    NUMBER,    NONE,      MIR | NO_EXEC, MIR_BOUNDARY),
    ROW(MIR_STRATEGY_HINT, "IGLP_OPT",               NONE,    NUMBER,    NONE,      MIR | NO_EXEC, MIR_ORDERED),
    ROW(MIR_SWAP,         "WAVEC_SWAP",              ALLOCATED, ALLOCATED, NONE,    MIR),
    ROW(MIR_SPILL,        "WAVEC_SPILL",             NONE,    ALLOCATED, SLOT,      MIR),
    ROW(MIR_RELOAD,       "WAVEC_RELOAD",            ALLOCATED, SLOT,    NONE,      MIR),
    ROW(MIR_PARK,         "WAVEC_PARK",              NONE,    GENERAL,   SLOT,      MIR, MIR_ORDERED),
    ROW(MIR_UNPARK,       "WAVEC_UNPARK",            GENERAL, SLOT,      NONE,      MIR, MIR_ORDERED),
};
// clang-format on

unsigned pseudo_named(Str name, unsigned form)
{
    for (unsigned opcode = OPCODE_COUNT; opcode < PSEUDO_END; opcode++) {
        if (pseudo_has(opcode, form) && str_is(name, pseudo_of(opcode)->name))
            return opcode;
    }
    return OP_INVALID;
}
