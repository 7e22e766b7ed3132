/* The numbers and encodings of DWARF that line tables need.  Source: DWARF 5, sections 6.2 and 7.
 */
#ifndef WAVEC_OBJECT_DWARF_H
#define WAVEC_OBJECT_DWARF_H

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
    DW_FORM_STRP = 0x0e,
    DW_FORM_UDATA = 0x0f,
    DW_FORM_SEC_OFFSET = 0x17,
    DW_FORM_DATA16 = 0x1e,
    DW_FORM_LINE_STRP = 0x1f,
};
enum { DW_TAG_COMPILE_UNIT = 0x11, DW_TAG_INLINED_SUBROUTINE = 0x1d, DW_TAG_SUBPROGRAM = 0x2e };
enum {
    DW_AT_NAME = 0x03,
    DW_AT_STMT_LIST = 0x10,
    DW_AT_LOW_PC = 0x11,
    DW_AT_HIGH_PC = 0x12,
    DW_AT_COMP_DIR = 0x1b,
    DW_AT_PRODUCER = 0x25,
    DW_AT_CALL_COLUMN = 0x57,
    DW_AT_CALL_FILE,
    DW_AT_CALL_LINE,
};

enum { ADDRESS_BYTES = 8 };

static inline void append_integer(Buffer *out, uint64_t value, size_t size)
{
    buffer_append(out, &value, size);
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

#endif
