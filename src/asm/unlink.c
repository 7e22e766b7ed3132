/* Undoes linking, so that disassembled code still works when it is laid out anew.
 *
 * Code reaches other places by adding two literals to the result of s_getpc_b64.  That sequence,
 * a descriptor's distance to its kernel and the loader's relocations all become symbolic again.
 */
#include "asm/disassembler.h"

/* How many instructions a scheduler may plausibly put between the three of the sequence. */
enum { SEQUENCE_WINDOW = 16 };

/* The SOP1 format, whose top bits are the same on every generation. */
enum { SOP1_SHIFT = 23, SOP1_BITS = 0x17d };

/* The first symbol at that offset; NULL if there is none. */
static const Symbol *symbol_at_offset(const Disassembler *dis, uint32_t section, uint64_t offset)
{
    const IdVec *sorted = &dis->symbols[section];
    const Symbol *symbols = dis->object->symbols.data;
    uint32_t low = 0, high = sorted->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (symbols[sorted->data[middle]].value < offset)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_found = low < sorted->count && symbols[sorted->data[low]].value == offset;
    return is_found ? &symbols[sorted->data[low]] : NULL;
}

const Symbol *kernel_of_descriptor(const Disassembler *dis, const Symbol *symbol)
{
    const Str suffix = STR(".kd");
    Str name = symbol->name;
    if (symbol->size != DESCRIPTOR_BYTES || !symbol_is_in_section(symbol) ||
        name.size <= suffix.size || !str_equal(str_skip(name, name.size - suffix.size), suffix) ||
        dis->object->sections.data[symbol->section].type == SHT_NOBITS)
        return NULL;
    uint32_t kernel = names_find(&dis->names, (Str){name.data, name.size - suffix.size});
    return kernel ? &dis->object->symbols.data[kernel] : NULL;
}

/* Points a relocation at an address, through a symbol that the loader cannot replace. */
static bool refer_to(Disassembler *dis, uint64_t address, Relocation *relocation)
{
    Object *object = dis->object;
    uint32_t found = 0;
    for (uint32_t i = 1; i < object->sections.count; i++) {
        const Section *section = &object->sections.data[i];
        uint64_t offset = address - section->address;
        if (section->flags & SHF_ALLOC &&
            (offset < section_size(section) || (offset == section_size(section) && !found)))
            found = i;
    }
    if (!found)
        return false;
    uint64_t offset = address - object->sections.data[found].address;
    const Symbol *symbol = symbol_at_offset(dis, found, offset);
    if (symbol && (symbol->binding == STB_LOCAL || symbol->visibility != STV_DEFAULT))
        relocation->symbol = symbol - object->symbols.data;
    else
        relocation->symbol = object_add_symbol(
            dis->job, object, (Symbol){.section = found, .value = offset, .type = STT_SECTION});
    return true;
}

static void recover_pointers(Disassembler *dis)
{
    vec_each (section, &dis->object->sections) {
        vec_each (relocation, &section->relocations) {
            if (relocation->type == RELOCATION_RELATIVE64 &&
                refer_to(dis, relocation->addend, relocation)) {
                relocation->type = RELOCATION_ABS64;
                relocation->addend = 0;
            }
        }
    }
}

static void recover_entries(Disassembler *dis)
{
    Object *object = dis->object;
    for (uint32_t i = 1; i < object->symbols.count; i++) {
        const Symbol *symbol = &object->symbols.data[i];
        if (!kernel_of_descriptor(dis, symbol))
            continue;
        Section *section = &object->sections.data[symbol->section];
        Relocation relocation = {symbol->value + DESCRIPTOR_ENTRY_OFFSET_AT, RELOCATION_REL64, 0,
                                 DESCRIPTOR_ENTRY_OFFSET_AT};
        uint64_t distance;
        memcpy(&distance, section->data.data + relocation.offset, sizeof distance);
        if (refer_to(dis, section->address + symbol->value + distance, &relocation))
            vec_push(&dis->job->arena, &section->relocations, relocation);
    }
}

/* The relocation that fills the GOT entry at an address; NULL if there is none. */
static const Relocation *got_entry(const Object *object, uint64_t address)
{
    vec_each (section, &object->sections)
        if (str_is(section->name, ".got"))
            vec_each (relocation, &section->relocations)
                if (section->address + relocation->offset == address)
                    return relocation;
    return NULL;
}

typedef struct {
    uint32_t offset; /* of the literal; 0 if it was not found */
    uint32_t value;
} Half;

/* Finds the literals that are added to the register pair after the s_getpc_b64 ending at `start`.
 */
static void find_halves(const Target *target, Str code, size_t start, unsigned pair, Half halves[2])
{
    static const Opcode additions[] = {OP_S_ADD_U32, OP_S_ADDC_U32};
    unsigned half = 0;
    for (size_t offset = start, count = 0; half < 2 && count < SEQUENCE_WINDOW; count++) {
        Inst inst[2];
        unsigned size = isa_decode(target, code.data + offset, code.size - offset, inst);
        if (!size || inst->opcode == OP_S_SETPC_B64 || inst->opcode == OP_S_ENDPGM)
            return;
        offset += size;
        const Operand *base = &inst->operands[SLOT_SRC0], *literal = &inst->operands[SLOT_SRC1];
        if (inst->opcode == additions[half] && base->kind == OPERAND_REGISTER &&
            base->value == pair + half && literal->kind == OPERAND_LITERAL)
            halves[half++] = (Half){offset - 4, literal->value};
    }
}

static void recover_sequence(Disassembler *dis, Section *section, size_t start, unsigned pair)
{
    Half halves[2] = {0};
    find_halves(&dis->object->target, buffer_view(&section->data), start, pair, halves);
    if (!halves[1].offset)
        return;
    uint64_t address =
        section->address + start + ((uint64_t)halves[1].value << 32 | halves[0].value);
    const Relocation *entry = got_entry(dis->object, address);
    Relocation relocation = {.symbol = entry ? entry->symbol : 0};
    if (!entry && !refer_to(dis, address, &relocation))
        return;
    for (int half = 0; half < 2; half++) {
        relocation.offset = halves[half].offset;
        relocation.type = (entry ? RELOCATION_GOTPCREL32_LO : RELOCATION_REL32_LO) + half;
        relocation.addend = (int64_t)(relocation.offset - start);
        vec_push(&dis->job->arena, &section->relocations, relocation);
    }
}

static void recover_sequences(Disassembler *dis, Section *section)
{
    for (size_t offset = 0; offset + 4 <= section->data.size; offset += 4) {
        uint32_t word;
        Inst inst[2];
        memcpy(&word, section->data.data + offset, sizeof word);
        if (word >> SOP1_SHIFT == SOP1_BITS && isa_decode(&dis->object->target, &word, 4, inst) &&
            inst->opcode == OP_S_GETPC_B64)
            recover_sequence(dis, section, offset + 4, inst->operands[SLOT_DST].value);
    }
}

void asm_recover_relocations(Disassembler *dis)
{
    recover_pointers(dis);
    recover_entries(dis);
    vec_each (section, &dis->object->sections)
        if (section->flags & SHF_EXECINSTR)
            recover_sequences(dis, section);
}
