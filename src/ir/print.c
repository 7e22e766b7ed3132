/* Prints a function, in either form, as text for people.  Constants appear where they are used. */
#include "ir/intrinsics.h"
#include "ir/ir.h"

static const char flag_names[][16] = {
    "nuw",
    "nsw",
    "exact",
    "disjoint",
    "nneg",
    "nnan",
    "ninf",
    "nsz",
    "arcp",
    "contract",
    "afn",
    "reassoc",
    "1ulp",
    "2ulp",
    "2.5ulp",
    "volatile",
    "nontemporal",
    "invariant",
    "no-fine-grained",
    "no-remote",
    "any-denormals",
    "not-private",
    "last-use",
    "clamp",
    "keep-scalar",
    "noclobber",
};

static const char float_predicate_names[][8] = {
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
    "uno",   "ueq", "ugt", "uge", "ult", "ule", "une", "true",
};

static const char integer_predicate_names[][4] = {
    "eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
};

static const char atomic_names[ATOMIC_KIND_COUNT][12] = {
    "xchg", "add",       "sub",       "and",       "nand",     "or",       "xor",
    "max",  "min",       "umax",      "umin",      "fadd",     "fsub",     "fmax",
    "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
};

static const char ordering_names[][12] = {"",        "monotonic", "acquire",
                                          "release", "acq_rel",   "seq_cst"};
static const char scope_names[][12] = {"thread", "wave", "workgroup", "agent", "system"};

static void print_operation(const IrFunc *func, const IrValue *value, Buffer *out);

static void print_constant(const IrFunc *func, const IrValue *value, Buffer *out)
{
    const IrType *type = ir_type(func, value->type);
    if (type->kind == KIND_INTEGER && type->bits > 1 && type->bits <= 64)
        buffer_decimal(out, sign_extend(value->bits, type->bits));
    else if (value->bits <= 1)
        buffer_decimal(out, (int64_t)value->bits);
    else
        buffer_hex(out, value->bits);
}

static void print_operand(const IrFunc *func, const IrValue *value, Buffer *out)
{
    if (!value) {
        buffer_char(out, '_');
        return;
    }
    if (value->op == IR_CONST) {
        print_constant(func, value, out);
    } else if (value->block || value->op == IR_ARGUMENT) {
        buffer_format(out, "%%%u", value->id);
    } else if (value->op == IR_WIDE_CONST) {
        buffer_text(out, "0x");
        for (uint64_t i = divide_up(ir_type(func, value->type)->bits, 64); i-- > 0;)
            buffer_format(out, "%016llx", (unsigned long long)value->words[i]);
    } else if (value->op == IR_GLOBAL) {
        buffer_format(out, "@%.*s", STR_ARGS(value->global->name));
    } else if (value->op == IR_METADATA) {
        buffer_format(out, "!\"%.*s\"", STR_ARGS(*value->text));
    } else if (value->op == IR_ZERO || value->op == IR_UNDEF) {
        buffer_text(out, ir_op_name(value->op));
    } else {
        buffer_char(out, '(');
        print_operation(func, value, out);
        buffer_char(out, ')');
    }
}

static void print_kind(const IrValue *value, Buffer *out)
{
    unsigned kind = value->kind;
    if (value->op == IR_FCMP && is_float_predicate(kind))
        buffer_format(out, " %s", float_predicate_names[kind]);
    else if (value->op == IR_ICMP && is_integer_predicate(kind))
        buffer_format(out, " %s", integer_predicate_names[kind - ICMP_EQ]);
    else if (value->op == IR_ATOMICRMW && kind < ATOMIC_KIND_COUNT)
        buffer_format(out, " %s", atomic_names[kind]);
    else if (kind && !(value->op == IR_INTRINSIC && value->global))
        buffer_format(out, ".%u", kind);
}

static void print_access(IrAccess access, Buffer *out)
{
    if (access.ordering)
        buffer_format(out, " %s %s%s", ordering_names[access.ordering],
                      scope_names[access.scope & SCOPE_MASK],
                      access.scope & SCOPE_ONE_ADDRESS_SPACE ? "-one-as" : "");
    if (access.scope & SCOPE_SKIP_GLOBAL)
        buffer_text(out, " skip-global");
    if (access.scope & SCOPE_SKIP_LOCAL)
        buffer_text(out, " skip-local");
    if (access.alignment_log2)
        buffer_format(out, " align %llu", 1ULL << access.alignment_log2);
}

/* What the value's union holds. */
static void print_details(const IrFunc *func, const IrValue *value, Buffer *out)
{
    switch (value->op) {
    case IR_CONST:
        buffer_char(out, ' ');
        print_constant(func, value, out);
        break;
    case IR_PTRADD:
        buffer_format(out, " scale %lld", (long long)value->scale);
        break;
    case IR_SHUFFLEVECTOR:
        buffer_text(out, " mask");
        for (uint32_t i = 0; i < type_lanes(&func->module->types, value->type); i++)
            buffer_format(out, " %d", value->mask[i]);
        break;
    case IR_ARGUMENT:
    case IR_EXTRACTVALUE:
    case IR_INSERTVALUE:
        buffer_format(out, " index %u", value->index);
        break;
    case IR_ALLOCA:
        buffer_format(out, " size %u align %u", value->slot.size, value->slot.alignment);
        break;
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
    case IR_FENCE:
        print_access(value->access, out);
        break;
    case IR_GLOBAL:
    case IR_INTRINSIC: /* One that a pass has made has no declaration. */
        if (value->op == IR_INTRINSIC && value->global && value->global->body)
            buffer_format(out, " @llvm.%.*s", STR_ARGS(ir_intrinsic_name(value->kind)));
        else if (value->global)
            buffer_format(out, " @%.*s", STR_ARGS(value->global->name));
        break;
    case IR_ASM:
        buffer_format(out, " \"%.*s\"", STR_ARGS(value->assembly->constraints));
        break;
    default:
        break;
    }
}

static void print_operation(const IrFunc *func, const IrValue *value, Buffer *out)
{
    buffer_text(out, ir_op_name(value->op));
    print_kind(value, out);
    for (unsigned bit = 0; bit < 32; bit++) {
        if (!(value->flags >> bit & 1))
            continue;
        if (bit < COUNT_OF(flag_names))
            buffer_format(out, " %s", flag_names[bit]);
        else
            buffer_format(out, " flag%u", bit);
    }
    if (value->type != TYPE_VOID) {
        buffer_char(out, ' ');
        type_print(&func->module->types, value->type, out);
    }
    for (uint32_t i = 0; i < value->operand_count; i++) {
        buffer_text(out, i ? ", " : " ");
        print_operand(func, value->operands[i], out);
    }
    print_details(func, value, out);
}

static void print_blocks(const char *lead, const BlockVec *blocks, Buffer *out)
{
    for (uint32_t i = 0; i < blocks->count; i++)
        buffer_format(out, "%s b%u", i ? "," : lead, blocks->data[i]->index);
}

static void print_instruction(const IrFunc *func, const IrValue *value, Buffer *out)
{
    buffer_text(out, "  ");
    if (value->type != TYPE_VOID)
        buffer_format(out, "%%%u = ", value->id);
    print_operation(func, value, out);
    if (!value->next)
        print_blocks(" ->", &value->block->successors, out);
    if (value->is_divergent)
        buffer_text(out, " ; divergent");
    if (value->bank)
        buffer_format(out, " ; bank %u", value->bank);
    const IrLine *line = ir_find_line(func->module, value->location);
    if (line)
        buffer_format(out, " ; %.*s:%u:%u", STR_ARGS(debug_file_of(line->scope)->name), line->line,
                      line->column);
    buffer_char(out, '\n');
}

void ir_print_func(const IrFunc *func, Buffer *out)
{
    buffer_format(out, "function @%.*s(", STR_ARGS(func->global->name));
    for (uint32_t i = 0; func->arguments && i < func->global->signature.param_count; i++) {
        const IrValue *argument = func->arguments[i];
        buffer_text(out, i ? ", " : "");
        if (argument) {
            type_print(&func->module->types, argument->type, out);
            buffer_format(out, " %%%u", argument->id);
        }
    }
    buffer_text(out, ")\n");
    ir_each_block (block, func) {
        buffer_format(out, "b%u:", block->index);
        print_blocks(" ; from", &block->predecessors, out);
        if (block->unroll)
            buffer_format(out, " ; unroll %u", block->unroll);
        buffer_char(out, '\n');
        ir_each (value, block)
            print_instruction(func, value, out);
    }
}
