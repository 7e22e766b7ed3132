/* The numbers and encodings of DWARF that wavec writes or reads.  Source: DWARF 5, sections 6
 * and 7. */
#ifndef WAVEC_OBJECT_DWARF_H
#define WAVEC_OBJECT_DWARF_H

#include "base/dwarf_tags.h"
#include "base/job.h"

enum {
    DW_LNS_COPY = 1,
    DW_LNS_ADVANCE_PC,
    DW_LNS_ADVANCE_LINE,
    DW_LNS_SET_FILE,
    DW_LNS_SET_COLUMN,
    DW_LNS_NEGATE_STMT,
    DW_LNS_SET_BASIC_BLOCK,
    DW_LNS_CONST_ADD_PC,
    DW_LNS_FIXED_ADVANCE_PC,
    DW_LNS_SET_PROLOGUE_END,
    DW_LNS_SET_EPILOGUE_BEGIN,
};
enum { DW_LNE_END_SEQUENCE = 1, DW_LNE_SET_ADDRESS, DW_LNE_SET_DISCRIMINATOR = 4 };
enum { DW_LNCT_PATH = 1, DW_LNCT_DIRECTORY_INDEX, DW_LNCT_MD5 = 5 };
enum {
    DW_FORM_ADDR = 0x01,
    DW_FORM_DATA2 = 0x05,
    DW_FORM_DATA4 = 0x06,
    DW_FORM_DATA8 = 0x07,
    DW_FORM_STRING = 0x08,
    DW_FORM_DATA1 = 0x0b,
    DW_FORM_SDATA = 0x0d,
    DW_FORM_STRP = 0x0e,
    DW_FORM_UDATA = 0x0f,
    DW_FORM_REF4 = 0x13,
    DW_FORM_SEC_OFFSET = 0x17,
    DW_FORM_EXPRLOC = 0x18,
    DW_FORM_FLAG_PRESENT = 0x19,
    DW_FORM_DATA16 = 0x1e,
    DW_FORM_LINE_STRP = 0x1f,
};
enum {
    DW_AT_LOCATION = 0x02,
    DW_AT_NAME = 0x03,
    DW_AT_BYTE_SIZE = 0x0b,
    DW_AT_BIT_OFFSET = 0x0c,
    DW_AT_BIT_SIZE = 0x0d,
    DW_AT_STMT_LIST = 0x10,
    DW_AT_LOW_PC = 0x11,
    DW_AT_HIGH_PC = 0x12,
    DW_AT_LANGUAGE = 0x13,
    DW_AT_COMP_DIR = 0x1b,
    DW_AT_CONST_VALUE = 0x1c,
    DW_AT_INLINE = 0x20,
    DW_AT_PRODUCER = 0x25,
    DW_AT_ABSTRACT_ORIGIN = 0x31,
    DW_AT_COUNT = 0x37,
    DW_AT_DATA_MEMBER_LOCATION = 0x38,
    DW_AT_DECL_FILE = 0x3a,
    DW_AT_DECL_LINE,
    DW_AT_DECLARATION,
    DW_AT_ENCODING = 0x3e,
    DW_AT_EXTERNAL,
    DW_AT_FRAME_BASE,
    DW_AT_SPECIFICATION = 0x47,
    DW_AT_TYPE = 0x49,
    DW_AT_RANGES = 0x55,
    DW_AT_CALL_COLUMN = 0x57,
    DW_AT_CALL_FILE,
    DW_AT_CALL_LINE,
    DW_AT_DATA_BIT_OFFSET = 0x6b,
    DW_AT_LINKAGE_NAME = 0x6e,
    DW_AT_STR_OFFSETS_BASE = 0x72,
    DW_AT_ADDR_BASE,
    DW_AT_RNGLISTS_BASE,
};
enum { DW_INL_INLINED = 1 };

/* Registers, as AMDGPUUsage numbers them, and the units of call frames. */
enum { DWARF_PC = 16, DWARF_SGPR0 = 32, FRAME_CODE_UNIT = 4, FRAME_DATA_UNIT = 4 };

enum { ADDRESS_BYTES = 8 };

static inline void append_integer(Buffer *out, uint64_t value, size_t size)
{
    buffer_append(out, &value, size);
}

/* DWARF's strings end at a NUL. */
static inline Str until_nul(Str text)
{
    return text.size ? str_split(&text, '\0') : STR("");
}

static inline void append_terminated(Buffer *out, Str text)
{
    buffer_str(out, text);
    buffer_char(out, '\0');
}

static inline void append_leb128(Buffer *out, int64_t value, bool is_signed)
{
    for (bool has_more = true; has_more;) {
        uint8_t byte = value & 0x7f;
        has_more = is_signed ? !fits_signed(value, 7) : !fits_unsigned(value, 7);
        value = is_signed ? value >> 7 : (int64_t)((uint64_t)value >> 7);
        buffer_char(out, (char)(byte | has_more << 7));
    }
}

/* Fills in the 32-bit length at `offset`, of everything after it. */
static inline void set_length(Buffer *out, size_t offset)
{
    uint32_t length = out->size - offset - sizeof length;
    memcpy(out->data + offset, &length, sizeof length);
}

/* The common entry of .debug_frame: version 4, with no augmentation and no segments. */
static inline void append_frame_header(Buffer *out)
{
    static const char fields[] = {4,        0, ADDRESS_BYTES, 0, FRAME_CODE_UNIT, FRAME_DATA_UNIT,
                                  DWARF_PC, 0};
    append_integer(out, 4 + sizeof fields, 4);
    append_integer(out, UINT32_MAX, 4);
    buffer_append(out, fields, sizeof fields);
}

#endif
