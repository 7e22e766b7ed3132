/* Finds accesses that run from one of a module's variables into the next.
 *
 * The linker has laid the variables side by side, and a pointer does not say which it is for.  But
 * an instruction that adds its lanes' offsets to one address in the module is meant for one
 * variable. It is taken to be the first that the instruction reaches from that address.
 */
#include "sim/checks/watch.h"

const Symbol *variable_at(const Dispatch *dispatch, uint64_t address, uint64_t *offset)
{
    const Object *object = dispatch->object;
    vec_each (symbol, &object->symbols) {
        if (symbol->type != STT_OBJECT || !symbol_is_in_section(symbol))
            continue;
        *offset = address - dispatch->regions.data[REGION_IMAGE].address -
                  object->sections.data[symbol->section].address - symbol->value;
        if (*offset < symbol->size)
            return symbol;
    }
    return NULL;
}

/* The instruction shortly before, among those that have run, that made the low half of an address.
 */
static const Inst *find_maker(const Wave *wave, Operand address)
{
    enum { DWORDS_SEARCHED = 48 };
    const Dispatch *dispatch = wave->dispatch;
    uint64_t own = (wave->step->address - dispatch->code_address) / 4;
    address.size = 1;
    for (uint64_t back = 1; back <= MIN(own, DWORDS_SEARCHED); back++) {
        const Step *step = wave->worker->steps[own - back];
        if (step && isa_traits(step->inst[0].opcode) & TRAIT_BRANCH)
            break;
        if (step && writes_operand(&dispatch->target, &step->inst[0], address))
            return &step->inst[0];
    }
    return NULL;
}

static bool points_into(const Touch *touch, Operand operand)
{
    return operand.kind == OPERAND_REGISTER && operand.value < REG_VCC &&
           touch->wave->sgprs[operand.value] - (uint32_t)touch->region->address <
               touch->region->size;
}

/* The low half of the address that all lanes add to; 0 if there seems to be none. */
static uint32_t shared_base(const Touch *touch)
{
    const Wave *wave = touch->wave;
    const Inst *inst = &wave->step->inst[0];
    if (wave->step->unit == UNIT_SCALAR_MEMORY)
        return 0;
    if (points_into(touch, inst->operands[SLOT_BASE]))
        return wave->sgprs[inst->operands[SLOT_BASE].value];
    const Inst *sum = find_maker(wave, inst->operands[SLOT_ADDRESS]);
    if (!sum || (sum->opcode != OP_V_ADD_CO_U32 && sum->opcode != OP_V_LSHL_ADD_U64 &&
                 sum->opcode != OP_V_MAD_U64_U32 && sum->opcode != OP_V_MAD_I64_I32))
        return 0;
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
        if (points_into(touch, sum->operands[slot]))
            return wave->sgprs[sum->operands[slot].value];
    return 0;
}

static void report_overrun(const Touch *touch, unsigned lane, const Site *site)
{
    Wave *wave = touch->wave;
    Arena *arena = &wave->worker->job.arena;
    if (checks_verdict(wave, CHECK_OUT_OF_BOUNDS, wave->step, NULL) == VERDICT_SUPPRESSED)
        return;
    Str deed = str_format(arena, "%s %u byte%s out of bounds", sim_access_verb(touch->access),
                          touch->access->bytes, touch->access->bytes == 1 ? "" : "s");
    Str memory =
        str_format(arena, "offset %lld of the variable %.*s, which has %llu bytes",
                   (long long)((uintptr_t)touch->pointers[lane] - site->variable_address),
                   STR_ARGS(site->variable->name), (unsigned long long)site->variable->size);
    checks_report_and_stop(wave, &(Finding){CHECK_OUT_OF_BOUNDS, witness_now(wave, lane, deed.data),
                                            .memory = memory.data});
}

void variables_check(const Touch *touch)
{
    uint32_t base = shared_base(touch);
    if (!base)
        return;
    Site *site = site_of(touch->wave, touch->access);
    if (site->base != base) {
        uint64_t address = (uintptr_t)touch->pointers[trailing_zeros(touch->lanes)], offset = 0;
        site->base = base;
        site->variable = variable_at(touch->wave->dispatch, address, &offset);
        site->variable_address = address - offset;
    }
    each_lane (lane, site->variable ? touch->lanes : 0)
        if ((uintptr_t)touch->pointers[lane] - site->variable_address >= site->variable->size)
            report_overrun(touch, lane, site);
}
