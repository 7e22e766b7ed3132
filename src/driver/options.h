/* The options of every operation, in one table for the library and the command line. */
#ifndef WAVEC_DRIVER_OPTIONS_H
#define WAVEC_DRIVER_OPTIONS_H

#include "base/job.h"
#include "opt/opt.h"

typedef enum { FILETYPE_ASM, FILETYPE_OBJ, FILETYPE_HSACO, FILETYPE_NULL } FileType;

typedef enum { CONTRACT_ON, CONTRACT_FAST } Contraction;

typedef struct {
    Str *data;
    uint32_t count;
} StrList;

/* Text that is not set is empty.  Text that is set is followed by a NUL. */
typedef struct {
    Str triple;
    Str arch;
    Str cpu;
    Str attributes; /* every -mattr, joined by commas */
    FileType filetype;
    unsigned code_object_version;         /* 0: as the input says, else the default */
    unsigned default_code_object_version; /* 0: 6 */

    unsigned optimization_level;
    unsigned max_vgprs, min_occupancy; /* 0: no limit */
    unsigned max_spills;               /* UINT32_MAX: no limit */
    OptScope optimised_ir;
    bool internalize, internalize_hidden;
    Contraction contraction;
    unsigned threads; /* 0: as many as there are processors */
    bool strip_debug;
    bool verify;
    bool time_passes;
    bool print_after_all;
    Str run_pass; /* joined by commas */
    Str start_before, start_after, stop_before, stop_after;
    StrList link_files; /* paths, for operation_read_file() */

    bool show_encoding;
    bool disassemble;
    StrList include_folders;
    StrList symbol_definitions; /* NAME=VALUE */

    bool allow_undefined;

    bool fix, strict;
    Str ignored_rules; /* joined by commas */

    unsigned bundle; /* 0: the only one */
    Str fail_on;     /* joined by commas */
    unsigned workgroup_size, dynamic_lds_bytes;

    unsigned run_threads; /* 0: as many as there are processors */
    unsigned max_steps;   /* 0: no limit */
    unsigned stack_bytes;
    bool allow_lds_races;
    bool model_cycles;
    unsigned seed;
    Str checks; /* joined by commas */
    StrList suppressions;
} Options;

/* The commands that take an option as a flag. */
enum {
    FOR_COMPILE = 1 << 0,
    FOR_ASM = 1 << 1,
    FOR_DISASM = 1 << 2,
    FOR_LINK = 1 << 3,
    FOR_RUN = 1 << 4,
    FOR_CHECK = 1 << 5,
    FOR_STATS = 1 << 6,
    FOR_REPORT = 1 << 7,
    FOR_EXEC = 1 << 8,
    FOR_CC = 1 << 9,
};

typedef enum {
    OPTION_SWITCH,  /* bool */
    OPTION_IGNORED, /* a flag of LLVM's that changes nothing here */
    OPTION_NUMBER,  /* unsigned, from `least` to `most` */
    OPTION_CHOICE,  /* an enum: the position of the value among those in `values` */
    OPTION_TEXT,    /* Str */
    OPTION_JOINED,  /* Str; repeats are joined by commas */
    OPTION_LIST,    /* StrList */
} OptionKind;

typedef struct {
    const char *name;
    const char *values; /* as the help shows them */
    OptionKind kind;
    uint16_t member;   /* offset in Options */
    uint16_t commands; /* FOR_* */
    const char *help;
    unsigned least, most;
} OptionInfo;

/* Ends with a row that has no name. */
extern const OptionInfo option_table[];

Options options_defaults(void);
void options_destroy(Options *options);
/* NULL restores the default.  Fails the job on a wrong name or value. */
void options_set(Job *job, Options *options, const char *name, const char *value);
/* -mtriple, with -march standing in for it where it is not given. */
Str options_triple(const Options *options);

#endif
