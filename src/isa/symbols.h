/* The names that assembly text has for the values of fields, shared by the printer and the parser.
 */
#ifndef WAVEC_ISA_SYMBOLS_H
#define WAVEC_ISA_SYMBOLS_H

#include "isa/isa.h"

/* A table of these ends with an empty name.  Of several names for a value, the first is printed. */
typedef struct {
    char name[36];
    uint16_t value;
    uint16_t families; /* a bit for each Family that has it */
} FieldName;

extern const FieldName SPECIAL_REGISTERS[]; /* 32 bits wide, or as wide as the operand */
extern const FieldName SPECIAL_REGISTER_PAIRS[];
extern const FieldName HARDWARE_REGISTERS[];
extern const FieldName MESSAGES[];
extern const FieldName GEOMETRY_OPERATIONS[];
extern const FieldName SYSTEM_OPERATIONS[];
extern const FieldName EXPORT_TARGETS[]; /* but for param0 to param31 */
extern const FieldName DELAY_CAUSES[];
extern const FieldName DELAY_SKIPS[];
extern const FieldName GPR_INDEX_MODES[]; /* the value is a bit's number */
extern const FieldName MICROCODE_VERSIONS[];
extern const FieldName INTERPOLATION_PARAMETERS[];
extern const FieldName SDWA_SELECTS[];
extern const FieldName SDWA_UNUSED[];
extern const FieldName DIMENSIONS[];     /* after SQ_RSRC_IMG_ */
extern const FieldName DATA_FORMATS[];   /* after BUF_DATA_FORMAT_ */
extern const FieldName NUMBER_FORMATS[]; /* after BUF_NUM_FORMAT_ */
extern const FieldName MATRIX_FORMATS[];
extern const FieldName MATRIX_SCALE_ROWS[];
extern const FieldName MATRIX_SCALE_FORMATS[];
extern const FieldName SCOPES[];
extern const FieldName LOAD_HINTS[];
extern const FieldName STORE_HINTS[];
extern const FieldName ATOMIC_HINTS[];

enum { MESSAGE_GS = 2, MESSAGE_GS_DONE = 3, MESSAGE_SYSTEM = 15, EXPORT_PARAM0 = 32 };
enum { SCOPE_DEVICE = 2, SCOPE_SYSTEM = 3, HINT_BYPASS = 3, DEFAULT_BUFFER_FORMAT = 1 };

/* NULL if the target has no name for the value. */
const char *field_name(const Target *target, const FieldName *table, unsigned value);
/* The target's entry of that name, else another processor's, else NULL. */
const FieldName *field_find(const Target *target, const FieldName *table, Str name);

static inline bool field_is_on(const Target *target, const FieldName *entry)
{
    return target_is_among(target, entry->families);
}

/* The table of operations that a message takes, or NULL. */
const FieldName *message_operations(const Target *target, unsigned message);
/* Whether the three parts of an s_sendmsg make a message that has a name. */
bool is_named_message(const Target *target, unsigned message, unsigned operation, unsigned stream);
const FieldName *temporal_hints(const Signature *signature);

/* From GFX10 on, one number stands for a data format and a number format.  These convert between it
 * and GFX9's `data | number << 4`, and give -1 where there is no counterpart. */
int unified_buffer_format(const Target *target, unsigned split);
int split_buffer_format(const Target *target, unsigned unified);

/* A counter of s_waitcnt_depctr.  All its bits set means no wait. */
typedef struct {
    char name[16];
    uint8_t position, width;
    uint16_t families;
} DependencyCounter;

enum { DEPENDENCY_COUNTER_COUNT = 7 };
extern const DependencyCounter DEPENDENCY_COUNTERS[DEPENDENCY_COUNTER_COUNT];

/* A run of dpp_ctrl values, written name:N with N from `least`, or a bare name if just one. */
typedef struct {
    char name[16];
    uint16_t first, last;
    uint8_t least;
    uint16_t families;
} DppControl;

enum { DPP_CONTROL_COUNT = 14, DPP_LAST_QUAD_PERM = 0xff };
extern const DppControl DPP_CONTROLS[DPP_CONTROL_COUNT];

/* NULL for a quad_perm, or a value that the target lacks. */
const DppControl *dpp_control_of(const Target *target, unsigned value);

enum {
    SWIZZLE_QUAD_PERM = 0x8000,
    SWIZZLE_ROTATE = 0xc000,
    SWIZZLE_FFT = 0xe000,
};

#endif
