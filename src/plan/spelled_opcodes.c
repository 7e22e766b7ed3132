/* Finds the instructions of the image, matrix and scaled conversion intrinsics, whose names spell
 * them. */
#include "plan/spelled_opcodes.h"

#include "ir/intrinsics.h"

const Dimension image_dimensions[] = {
    {"1d", 1, 1, false},     {"2d", 2, 2, false},         {"3d", 3, 3, false},
    {"cube", 3, 2, true},    {"1darray", 2, 1, true},     {"2darray", 3, 2, true},
    {"2dmsaa", 3, 2, false}, {"2darraymsaa", 4, 2, true},
};

/* The operations whose opcodes are spelled differently. */
static const struct {
    char name[20];
    uint16_t opcode;
} respellings[] = {
    {"getlod", OP_IMAGE_GET_LOD},
    {"getresinfo", OP_IMAGE_GET_RESINFO},
    {"msaa.load.x", OP_IMAGE_MSAA_LOAD},
    {"atomic.fmin", OP_IMAGE_ATOMIC_MIN_FLT},
    {"atomic.fmax", OP_IMAGE_ATOMIC_MAX_FLT},
};

ImageName read_image_name(const IrGlobal *intrinsic)
{
    Str name = str_skip(intrinsic->name, sizeof "llvm.amdgcn.image." - 1);
    for (Str rest = name; rest.size;) {
        Str word = str_split(&rest, '.');
        for (size_t i = 0; word.data != name.data && i < COUNT_OF(image_dimensions); i++) {
            if (str_is(word, image_dimensions[i].name))
                return (ImageName){{name.data, (size_t)(word.data - name.data) - 1},
                                   &image_dimensions[i]};
        }
    }
    return (ImageName){name, NULL};
}

static bool spells(Opcode opcode, Str operation, Str suffix)
{
    Str name = str_skip(isa_name(opcode), sizeof "image_" - 1);
    if (name.size != operation.size + suffix.size)
        return false;
    for (size_t i = 0; i < operation.size; i++) {
        if (name.data[i] != (operation.data[i] == '.' ? '_' : operation.data[i]))
            return false;
    }
    return memcmp(name.data + operation.size, suffix.data, suffix.size) == 0;
}

Opcode find_image_opcode(Str operation, Str suffix)
{
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++) {
        if (isa_format(opcode) == FORMAT_MIMG && spells(opcode, operation, suffix))
            return opcode;
    }
    return OP_INVALID;
}

Opcode image_opcode(const IrGlobal *intrinsic)
{
    ImageName name = read_image_name(intrinsic);
    if (!name.dimension)
        return OP_INVALID;
    for (size_t i = 0; i < COUNT_OF(respellings); i++) {
        if (str_is(name.operation, respellings[i].name))
            return respellings[i].opcode;
    }
    return find_image_opcode(name.operation, STR(""));
}

static bool is_separator(char c)
{
    return c == '.' || c == '_';
}

/* How much of `name` the mnemonic spells, up to a dot; 0 if it does not.  Separators are not
 * compared, nor the block counts ("_4b") and "_1k" that only some generations write. */
static size_t spelled_length(Str mnemonic, Str name)
{
    size_t at = 0;
    for (size_t i = sizeof "v_" - 1; i < mnemonic.size; i++) {
        size_t digits = mnemonic.data[i] == '_' ? strspn(mnemonic.data + i + 1, "0123456789") : 0;
        bool is_count =
            digits && i + digits + 1 < mnemonic.size && strchr("bk", mnemonic.data[i + digits + 1]);
        if (is_count && (i + digits + 2 == mnemonic.size || mnemonic.data[i + digits + 2] == '_'))
            i += digits + 1;
        else if (!is_separator(mnemonic.data[i])) {
            at += at < name.size && is_separator(name.data[at]);
            if (at == name.size || name.data[at++] != mnemonic.data[i])
                return 0;
        }
    }
    return at == name.size || name.data[at] == '.' ? at : 0;
}

Opcode matrix_opcode(const Target *target, const TypeTable *types, const IrGlobal *intrinsic)
{
    Str name = str_skip(intrinsic->name, sizeof "llvm.amdgcn." - 1);
    const IrSignature *signature = &intrinsic->signature;
    bool is_mfma = intrinsic->intrinsic == INTRINSIC_MFMA && signature->param_count;
    uint32_t source_bits = is_mfma ? type_info(types, signature->params[0].type)->bits : 0;
    Opcode best = OP_INVALID;
    size_t best_length = 0;
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++) {
        bool is_candidate = intrinsic->intrinsic == INTRINSIC_CVT_SCALED ||
                            intrinsic->intrinsic == INTRINSIC_CVT_UNPACK ||
                            isa_traits(opcode) & (TRAIT_MFMA | TRAIT_WMMA);
        if (!is_candidate || !isa_has_opcode(target, opcode))
            continue;
        size_t length = spelled_length(isa_name(opcode), name);
        if (length > best_length &&
            (!is_mfma || 32 * isa_operand_size(target, opcode, SLOT_SRC0) == source_bits)) {
            best = opcode;
            best_length = length;
        }
    }
    return best;
}
