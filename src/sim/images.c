/* Image instructions: reads their addresses, and moves their texels to and from registers.
 * Source: "Image Instructions" in AMD's manuals.
 *
 * Derivatives come from the registers of a lane's quad, whether or not those lanes are active.
 * All memory is resident, so the dword that TFE adds is never written.
 */
#include "sim/images.h"

enum { OFFSET_BITS = 6 };

typedef enum { DO_LOAD, DO_STORE, DO_ATOMIC, DO_SIZE, DO_SAMPLE, DO_GATHER, DO_LOD } Action;

enum {
    HAS_OFFSET = 1 << 0,
    HAS_BIAS = 1 << 1,
    HAS_REFERENCE = 1 << 2,
    HAS_GRADIENTS = 1 << 3,
    HAS_SHORT_GRADIENTS = 1 << 4,
    HAS_LEVEL = 1 << 5,
    HAS_CLAMP = 1 << 6,
    IS_LEVEL_ZERO = 1 << 7,
};

typedef struct {
    Action action;
    unsigned parts; /* HAS_* */
    Access access;
} ImagePlan;

static const struct {
    char text[8];
    uint8_t action, parts;
} words[] = {
    {"load", DO_LOAD},
    {"store", DO_STORE},
    {"get"},
    {"resinfo", DO_SIZE, HAS_LEVEL},
    {"lod", DO_LOD},
    {"sample", DO_SAMPLE},
    {"gather4", DO_GATHER},
    {"mip", .parts = HAS_LEVEL},
    {"l", .parts = HAS_LEVEL},
    {"lz", .parts = IS_LEVEL_ZERO},
    {"cl", .parts = HAS_CLAMP},
    {"o", .parts = HAS_OFFSET},
    {"b", .parts = HAS_BIAS},
    {"c", .parts = HAS_REFERENCE},
    {"d", .parts = HAS_GRADIENTS},
    {"cd", .parts = HAS_GRADIENTS},
    {"g16", .parts = HAS_SHORT_GRADIENTS},
};

typedef struct {
    Wave *wave;
    const Inst *inst;
    const ImagePlan *plan;
    Image image;
    Sampler sampler;
    Shape shape; /* of the address */
    bool is_a16;
} Execution;

/* Reads the parts of one lane's address in turn. */
typedef struct {
    const Execution *execution;
    unsigned lane;
    unsigned half; /* of a dword, counted from the first */
} Reader;

/* Before GFX10 only the descriptor says how many registers there are, so they are checked here. */
static uint32_t next_bits(Reader *reader, bool is_short)
{
    Wave *wave = reader->execution->wave;
    const Inst *inst = reader->execution->inst;
    unsigned index = reader->half / 2, shift = 16 * (reader->half % 2);
    unsigned reg = inst->address_count ? (unsigned)REG_VGPR0 + inst->addresses[index]
                                       : inst->operands[SLOT_ADDRESS].value + index;
    if (reg >= REG_VGPR0 + wave->dispatch->vgpr_count)
        sim_fault(wave, WHOLE_WAVE, "has an address that runs past the last VGPR");
    sim_check_register(wave, reg, false);
    reader->half += is_short ? 1 : 2;
    return is_short ? wave_row(wave, reg)[reader->lane] >> shift & 0xffff
                    : wave_row(wave, reg)[reader->lane];
}

static float next_float(Reader *reader, bool is_short)
{
    uint32_t bits = next_bits(reader, is_short);
    return is_short ? widen_f16(bits) : f32_from_bits(bits);
}

static void finish_dword(Reader *reader)
{
    reader->half += reader->half % 2;
}

/* Returns the level. */
static uint32_t read_texel_address(const Execution *execution, unsigned lane, uint32_t at[AXES])
{
    Reader reader = {execution, lane};
    memset(at, 0, AXES * sizeof *at);
    for (unsigned axis = 0; axis < shape_axes(execution->shape); axis++)
        at[axis] = next_bits(&reader, execution->is_a16);
    if (shape_has_layers(execution->shape))
        at[2] = next_bits(&reader, execution->is_a16);
    return execution->plan->parts & HAS_LEVEL ? next_bits(&reader, execution->is_a16) : 0;
}

typedef struct {
    Probe probe;
    float bias;
    float gradients[2][AXES]; /* across the screen, and down it */
} SampleAddress;

/* Before GFX10, a16 makes the gradients short too. */
static void read_gradients(Reader *reader, SampleAddress *address)
{
    const Execution *execution = reader->execution;
    bool is_short = execution->plan->parts & HAS_SHORT_GRADIENTS ||
                    (execution->is_a16 &&
                     !isa_has_opcode(&execution->wave->dispatch->target, OP_IMAGE_SAMPLE_D_G16));
    for (unsigned direction = 0; direction < 2; direction++) {
        for (unsigned axis = 0; axis < shape_axes(execution->shape); axis++)
            address->gradients[direction][axis] = next_float(reader, is_short);
        finish_dword(reader);
    }
}

static SampleAddress read_sample_address(const Execution *execution, unsigned lane)
{
    Reader reader = {execution, lane};
    unsigned parts = execution->plan->parts;
    SampleAddress address = {.probe.compares = parts & HAS_REFERENCE};
    Probe *probe = &address.probe;
    uint32_t offsets = parts & HAS_OFFSET ? next_bits(&reader, false) : 0;
    for (unsigned axis = 0; axis < AXES; axis++)
        probe->offsets[axis] =
            (int32_t)sign_extend(offsets >> 8 * axis & low_mask(OFFSET_BITS), OFFSET_BITS);
    if (parts & HAS_BIAS)
        address.bias = next_float(&reader, execution->is_a16);
    finish_dword(&reader);
    if (parts & HAS_REFERENCE)
        probe->reference = next_float(&reader, false);
    if (parts & HAS_GRADIENTS)
        read_gradients(&reader, &address);
    for (unsigned axis = 0; axis < shape_axes(execution->shape); axis++)
        probe->position[axis] = next_float(&reader, execution->is_a16);
    if (shape_has_layers(execution->shape))
        probe->layer = next_float(&reader, execution->is_a16);
    if (parts & (HAS_LEVEL | HAS_CLAMP))
        *(parts & HAS_LEVEL ? &probe->lod : &probe->least_lod) =
            next_float(&reader, execution->is_a16);
    return address;
}

static void derive_gradients(const Execution *execution, unsigned lane, SampleAddress *address)
{
    unsigned first = lane & ~3u;
    Probe origin = read_sample_address(execution, first).probe;
    for (unsigned direction = 0; direction < 2; direction++) {
        Probe neighbour = read_sample_address(execution, first + 1 + direction).probe;
        for (unsigned axis = 0; axis < AXES; axis++)
            address->gradients[direction][axis] = neighbour.position[axis] - origin.position[axis];
    }
}

static Probe make_probe(const Execution *execution, unsigned lane)
{
    const Image *image = &execution->image;
    SampleAddress address = read_sample_address(execution, lane);
    if (execution->plan->parts & (HAS_LEVEL | IS_LEVEL_ZERO))
        return address.probe;
    if (!(execution->plan->parts & HAS_GRADIENTS))
        derive_gradients(execution, lane, &address);
    double squares[2] = {0};
    for (unsigned axis = 0; axis < shape_axes(image->shape); axis++) {
        double scale =
            execution->sampler.is_unnormalized ? 1 : image_extent(image, image->first_level, axis);
        for (unsigned direction = 0; direction < 2; direction++)
            squares[direction] += pow(scale * address.gradients[direction][axis], 2);
    }
    address.probe.lod = (float)(log2(fmax(squares[0], squares[1])) / 2) + address.bias;
    return address.probe;
}

static Texel query_size(const Execution *execution, unsigned lane)
{
    const Image *image = &execution->image;
    uint32_t level = next_bits(&(Reader){execution, lane}, execution->is_a16);
    uint32_t levels = image->last_level - image->first_level + 1;
    Texel texel = {.channels[3] = image->size[0] ? levels : 0};
    for (unsigned axis = 0; axis < AXES && level < levels; axis++)
        texel.channels[axis] = image_extent(image, image->first_level + level, axis);
    if (level < levels)
        texel.channels[2] -= image->first_layer;
    if (image->shape == SHAPE_1D_ARRAY)
        texel.channels[1] = texel.channels[2];
    return texel;
}

static Texel read_lane(const Execution *execution, unsigned lane)
{
    const Image *image = &execution->image;
    const Sampler *sampler = &execution->sampler;
    Action action = execution->plan->action;
    if (action == DO_SIZE)
        return query_size(execution, lane);
    if (!image->size[0])
        return (Texel){0};
    if (action == DO_LOAD) {
        uint32_t at[AXES], level = read_texel_address(execution, lane, at);
        return image_fetch(execution->wave, lane, image, level, at);
    }
    Probe probe = make_probe(execution, lane);
    if (action == DO_LOD)
        return (Texel){{f32_bits(sampler_level(image, sampler, &probe)),
                        f32_bits(probe.lod + sampler->lod_bias)}};
    if (action == DO_SAMPLE)
        return image_sample(execution->wave, lane, image, sampler, &probe);
    return image_gather(execution->wave, lane, image, sampler, &probe,
                        trailing_zeros(execution->inst->modifiers.dmask) % CHANNELS);
}

static TexelRegisters texel_registers(const Inst *inst, Slot slot, unsigned dmask)
{
    return (TexelRegisters){.reg = (uint16_t)inst->operands[slot].value,
                            .count = (uint8_t)count_ones(dmask),
                            .is_d16 = inst->modifiers.flags & MODIFIER_D16};
}

/* A result may overwrite an address that another lane of the quad needs. */
static void read_texels(const Execution *execution)
{
    Wave *wave = execution->wave;
    unsigned dmask = execution->plan->action == DO_GATHER ? 15 : execution->inst->modifiers.dmask;
    Texel texels[MAX_LANES];
    each_lane (lane, wave_exec(wave))
        texels[lane] = read_lane(execution, lane);
    each_lane (lane, wave_exec(wave)) {
        Texel chosen = {0};
        unsigned count = 0;
        each_lane (channel, dmask)
            chosen.channels[count++] = texels[lane].channels[channel];
        texel_to_registers(wave, lane, texel_registers(execution->inst, SLOT_DST, dmask),
                           execution->image.format, chosen);
    }
}

/* Channels outside dmask get zero, or on GFX12 the first value. */
static void store_texels(const Execution *execution)
{
    Wave *wave = execution->wave;
    const Image *image = &execution->image;
    unsigned dmask = execution->inst->modifiers.dmask;
    Access access = {.kind = ACCESS_STORE, .bytes = (uint8_t)format_bytes(image->format)};
    each_lane (lane, wave_exec(wave)) {
        uint32_t at[AXES], level = read_texel_address(execution, lane, at);
        uint8_t *bytes = image_locate(wave, lane, &access, image, level, at);
        Texel given = texel_from_registers(
            wave, lane, texel_registers(execution->inst, SLOT_DATA, dmask), image->format);
        uint32_t filler = wave->dispatch->target.generation >= GFX12 ? given.channels[0] : 0;
        Texel texel;
        for (unsigned i = 0, next = 0; i < CHANNELS; i++)
            texel.channels[i] = dmask >> i & 1 ? given.channels[next++] : filler;
        if (bytes)
            texel_pack(image->format, texel_deselect(texel, image->selects), bytes);
    }
}

static void update_texels(const Execution *execution)
{
    Wave *wave = execution->wave;
    const Access *access = &execution->plan->access;
    uint8_t **pointers = wave->worker->pointers;
    unsigned texel_bytes = format_bytes(execution->image.format);
    if (texel_bytes && texel_bytes != access->bytes)
        sim_fault(wave, WHOLE_WAVE, "updates %u bytes, but the image's texels have %u",
                  access->bytes, texel_bytes);
    each_lane (lane, wave_exec(wave)) {
        uint32_t at[AXES], level = read_texel_address(execution, lane, at);
        pointers[lane] = image_locate(wave, lane, access, &execution->image, level, at);
        if (!pointers[lane])
            pointers[lane] = memset(wave->worker->staging[lane], 0, access->bytes);
    }
    sim_transfer(wave, access, pointers, wave_exec(wave));
}

/* A descriptor that the instruction shortens, or gives as null, ends in zeros. */
static const uint32_t *copy_descriptor(const Wave *wave, const Inst *inst, Slot slot,
                                       uint32_t *dwords)
{
    Operand operand = inst->operands[slot];
    memset(dwords, 0, IMAGE_DESCRIPTOR_DWORDS * sizeof *dwords);
    for (unsigned i = 0; i < operand.size && operand.value + i < REG_M0; i++)
        dwords[i] =
            i >= 4 && inst->modifiers.flags & MODIFIER_R128 ? 0 : wave->sgprs[operand.value + i];
    return dwords;
}

/* Before GFX10, `da` says whether the address has a layer. */
static Shape address_shape(const Wave *wave, const Inst *inst, const Image *image)
{
    if (target_has(&wave->dispatch->target, FEATURE_IMAGE_DIM))
        return inst->modifiers.dimension_or_format;
    if (image->shape == SHAPE_3D || image->shape == SHAPE_CUBE)
        return image->shape;
    if (inst->modifiers.flags & MODIFIER_DA)
        return shape_axes(image->shape) == 1 ? SHAPE_1D_ARRAY : SHAPE_2D_ARRAY;
    return shape_axes(image->shape) == 1 ? SHAPE_1D : SHAPE_2D;
}

static void perform(Wave *wave, const Inst *inst, const ImagePlan *plan)
{
    uint32_t dwords[IMAGE_DESCRIPTOR_DWORDS];
    Execution execution = {wave, inst, plan, .is_a16 = inst->modifiers.flags & MODIFIER_A16};
    execution.image = image_read_descriptor(wave, copy_descriptor(wave, inst, SLOT_BASE, dwords));
    execution.shape = address_shape(wave, inst, &execution.image);
    if (execution.shape >= SHAPE_COUNT)
        sim_refuse(wave, "has a multisampled image, which is not simulated");
    if (plan->action >= DO_SAMPLE) {
        execution.sampler =
            sampler_read_descriptor(wave, copy_descriptor(wave, inst, SLOT_SAMPLER, dwords));
        execution.sampler.is_unnormalized |= (inst->modifiers.flags & MODIFIER_UNORM) != 0;
    }
    if (plan->access.flags & ACCESS_COHERENT)
        sim_take_turn(wave->worker);
    if (plan->action == DO_STORE)
        store_texels(&execution);
    else if (plan->action == DO_ATOMIC)
        update_texels(&execution);
    else
        read_texels(&execution);
}

static void execute(Wave *wave, const Step *step)
{
    const ImagePlan *plan = step->plan;
    if (wave_exec(wave))
        perform(wave, &step->inst[0], plan);
    unsigned stream = step->load_stream == STREAM_SAMPLE_IN_ORDER
                          ? 1 << STREAM_SAMPLE_IN_ORDER
                          : sim_vector_stream(wave, &plan->access);
    sim_issue(wave, stream, stream);
}

static bool read_word(Str text, ImagePlan *plan)
{
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (str_is(text, words[i].text)) {
            plan->action = MAX(plan->action, words[i].action);
            plan->parts |= words[i].parts;
            return true;
        }
    }
    return false;
}

/* dmask covers the data, and the comparand if there is one. */
static bool plan_atomic(const Target *target, const Inst *inst, Str name, ImagePlan *plan)
{
    Access *access = &plan->access;
    if (!sim_plan_access(target, inst, name, access))
        return false;
    bool compares = access->atomic == ATOMIC_COMPARE_SWAP;
    plan->action = DO_ATOMIC;
    access->bytes = count_ones(inst->modifiers.dmask) == (compares ? 4 : 2) ? 8 : 4;
    access->second_data = (uint16_t)(access->data + (compares ? access->bytes / 4 : 0));
    return true;
}

static bool plan_other(const Target *target, const Inst *inst, Str name, ImagePlan *plan)
{
    while (name.size) {
        if (!read_word(str_split(&name, '_'), plan))
            return false;
    }
    return sim_plan_access(target, inst, plan->action == DO_STORE ? STR("store") : STR("load"),
                           &plan->access);
}

bool sim_bind_image(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    ImagePlan plan = {0};
    if (!sim_take_prefix(&name, "image_") ||
        !(str_starts_with(name, STR("atomic_")) ? plan_atomic : plan_other)(target, inst, name,
                                                                            &plan))
        return false;
    step->execute = execute;
    step->plan = arena_copy(arena, &plan, sizeof plan);
    step->unit = UNIT_VECTOR_MEMORY;
    step->load_stream = plan.action >= DO_SAMPLE && target_has(target, FEATURE_SPLIT_COUNTERS)
                            ? STREAM_SAMPLE_IN_ORDER
                            : STREAM_VECTOR_IN_ORDER;
    return true;
}
