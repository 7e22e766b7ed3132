/* Random programs end, fault or are refused, and touch no host memory around their buffer. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "object/descriptor.h"
#include "sim/sim.h"

enum { PROGRAMS = 4000, RANDOM_INSTRUCTIONS = 3, CODE_ADDRESS = 256 };

typedef struct {
    Job job;
    Target target;
    uint64_t seed;
    Buffer code;
    Launch launch;
    Outcome outcome;
} Trial;

static uint32_t next(Trial *trial)
{
    trial->seed ^= trial->seed << 13;
    trial->seed ^= trial->seed >> 7;
    trial->seed ^= trial->seed << 17;
    return (uint32_t)(trial->seed >> 16);
}

static void emit(Trial *trial, Opcode opcode, Operand result, Operand source)
{
    Inst inst = {.opcode = opcode, .operands = {[SLOT_DST] = result, [SLOT_SRC0] = source}};
    EncodedInst encoded = isa_encode(&trial->target, &inst);
    buffer_append(&trial->code, encoded.words, encoded.count * sizeof(uint32_t));
}

/* Low registers hold the buffer's address or small numbers, so that many accesses come close. */
static void emit_prologue(Trial *trial)
{
    for (unsigned i = 0; i < 8; i++) {
        Operand small = {.kind = OPERAND_LITERAL, .value = next(trial) % 8192};
        Operand address = operand_register(REG_SGPR0 + 2 + i % 2, 1);
        emit(trial, OP_V_MOV_B32, operand_register(REG_VGPR0 + i, 1), i < 4 ? address : small);
        emit(trial, OP_S_MOV_B32, operand_register(REG_SGPR0 + 4 + i, 1), i < 2 ? address : small);
    }
}

/* Sparse bits favour low registers, and leave reserved fields zero. */
static void emit_random_instruction(Trial *trial)
{
    for (;;) {
        uint32_t words[MAX_INST_DWORDS];
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            words[i] = next(trial);
            if (i && next(trial) % 2)
                words[i] &= 0x07070707;
        }
        /* Formats with a long prefix would otherwise be rare. */
        words[0] |= next(trial) % 4 ? 0xc0000000 : 0;
        Inst insts[2];
        unsigned bytes = isa_decode(&trial->target, words, sizeof words, insts);
        if (bytes && sim_has_handler(&trial->job, &trial->target, insts[0].opcode)) {
            buffer_append(&trial->code, words, bytes);
            return;
        }
    }
}

static void emit_descriptor(const Trial *trial, uint8_t *bytes)
{
    Descriptor descriptor = descriptor_defaults(&trial->target);
    uint32_t *fields = descriptor.fields;
    descriptor.entry_offset = CODE_ADDRESS;
    fields[KD_GROUP_SEGMENT_FIXED_SIZE] = fields[KD_PRIVATE_SEGMENT_FIXED_SIZE] = 4096;
    fields[KD_USER_SGPR_KERNARG_SEGMENT_PTR] = fields[KD_ENABLE_PRIVATE_SEGMENT] = 1;
    fields[KD_USER_SGPR_COUNT] = 2;
    fields[KD_NEXT_FREE_VGPR] = target_has(&trial->target, FEATURE_UNIFIED_VGPRS) ? 512 : 256;
    fields[KD_ACCUM_OFFSET] = 256;
    fields[KD_NEXT_FREE_SGPR] = trial->target.addressable_sgprs;
    descriptor_encode(&trial->target, &descriptor, bytes);
}

static void run_random_program(Job *job, void *data)
{
    Trial *trial = data;
    Object *object = object_create(job, &trial->target, 6);
    uint32_t text =
        object_section(job, object, STR(".text"), SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR);
    object_add_symbol(job, object, (Symbol){.name = STR("k.kd"), .section = text});
    trial->code = (Buffer){.arena = &job->arena};
    emit_descriptor(trial, memset(buffer_extend(&trial->code, CODE_ADDRESS), 0, CODE_ADDRESS));

    Inst load = {
        .opcode = OP_S_LOAD_B64,
        .operands = {[SLOT_DST] = operand_register(2, 2), [SLOT_BASE] = operand_register(0, 2)}};
    buffer_append(&trial->code, isa_encode(&trial->target, &load).words, 8);
    emit(trial, OP_S_WAITCNT, (Operand){0}, operand_immediate(0));
    emit_prologue(trial);
    for (unsigned i = 0; i < RANDOM_INSTRUCTIONS; i++)
        emit_random_instruction(trial);
    emit(trial, OP_S_ENDPGM, (Operand){0}, operand_immediate(0));
    object->sections.data[text].data = trial->code;
    sim_run(job, object, &trial->launch, &trial->outcome);
}

static void random_programs_stay_in_their_buffer(void **state)
{
    (void)state;
    size_t page = (size_t)getpagesize();
    char *pages = mmap(NULL, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + page, page, PROT_READ | PROT_WRITE), 0);
    Argument buffer = {ARGUMENT_BUFFER, pages + page, page};
    Trial trial = {.seed = 1,
                   .launch = {.kernel = STR("k"),
                              .dimensions = 1,
                              .grid = {128, 1, 1},
                              .workgroup = {128, 1, 1},
                              .arguments = &buffer,
                              .argument_count = 1,
                              .step_limit = 1000}};
    unsigned ended = 0, faulted = 0;
    job_init(&trial.job);
    for (unsigned i = 0; i < PROGRAMS; i++) {
        trial.target = target_of_processor(i % isa_processor_count);
        if (next(&trial) % 2)
            target_set_wave_size(&trial.target, 64);
        trial.launch.models_cycles = next(&trial) % 2;
        if (job_run(&trial.job, run_random_program, &trial))
            ended++;
        else
            faulted += trial.outcome.blame == BLAME_PROGRAM;
        vec_each (diagnostic, &trial.job.diagnostics)
            assert_false(str_starts_with(diagnostic->message, STR("internal error")));
        job_reset(&trial.job);
    }
    job_destroy(&trial.job);
    munmap(pages, 3 * page);
    assert_in_range(ended, PROGRAMS / 10, PROGRAMS);
    assert_in_range(faulted, PROGRAMS / 10, PROGRAMS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_programs_stay_in_their_buffer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
