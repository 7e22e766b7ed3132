/* Compiles a pixel shader, draws a picture with it on the simulator, and saves that as a PNG.
 *
 *     cc render.c $(pkg-config --cflags --libs wavec libpng) -lm -o render
 *     ./render floor.ll floor.png
 *
 * This program stands in for the driver and the rasteriser.  It gives the shader "main" a texture,
 * a sampler and each pixel's position, and takes the colour from its export.
 */
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <wavec.h>

enum { WIDTH = 480, HEIGHT = 272, TILE = 8, LANES = TILE * TILE, CHANNELS = 4 };
enum { TEXTURE_SIZE = 64, TEXTURE_LEVELS = 7, MOST_SOURCE_BYTES = 1 << 20 };

static uint8_t picture[HEIGHT][WIDTH][CHANNELS];
static uint8_t texture[2 * TEXTURE_SIZE * TEXTURE_SIZE][CHANNELS];

static _Noreturn void stop(const char *subject, const char *problem)
{
    fprintf(stderr, "%s: %s\n", subject, problem);
    exit(1);
}

static void require(const wavec_context *context, wavec_status status)
{
    const wavec_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = wavec_diagnostic_at(context, i)); i++)
        fputs(diagnostic->text, stderr);
    if (status != WAVEC_OK)
        exit((int)status);
}

/* A chequerboard, followed by smaller levels that each average four texels of the one before. */
static void make_texture(void)
{
    static const uint8_t colours[2][CHANNELS] = {{240, 230, 205, 255}, {170, 50, 45, 255}};
    size_t size = TEXTURE_SIZE, start = 0;
    for (size_t i = 0; i < size * size; i++)
        memcpy(texture[i], colours[(i % size < size / 2) != (i / size < size / 2)], CHANNELS);
    for (; size > 1; start += size * size, size /= 2) {
        for (size_t i = 0; i < size * size / 4; i++) {
            size_t from = start + i / (size / 2) * 2 * size + i % (size / 2) * 2;
            for (size_t c = 0; c < CHANNELS; c++)
                texture[start + size * size + i][c] =
                    (uint8_t)((texture[from][c] + texture[from + 1][c] + texture[from + size][c] +
                               texture[from + size + 1][c]) /
                              4);
        }
    }
}

/* The result belongs to the context. */
static wavec_input compile(wavec_context *context, const char *path)
{
    static char text[MOST_SOURCE_BYTES];
    FILE *file = fopen(path, "rb");
    if (!file)
        stop(path, "cannot be opened");
    wavec_input source = {path, text, fread(text, 1, sizeof text, file)}, object = {"the shader"};
    if (!feof(file))
        stop(path, "cannot be read, or has 1 MiB or more");
    fclose(file);
    wavec_set_option(context, "mtriple", "amdgcn--amdpal");
    wavec_set_option(context, "mcpu", "gfx1100");
    wavec_set_option(context, "mattr", "+wavefrontsize64");
    wavec_set_option(context, "filetype", "obj");
    require(context, wavec_compile(context, &source, 1));
    object.data = wavec_output(context, &object.size);
    return object;
}

/* Every four lanes are a quad of two by two pixels. */
static unsigned column_of(unsigned lane)
{
    return lane / 4 % (TILE / 2) * 2 + lane % 2;
}

static unsigned row_of(unsigned lane)
{
    return lane / 4 / (TILE / 2) * 2 + lane / 2 % 2;
}

static wavec_launch *create_launch(unsigned left, unsigned top)
{
    float xs[LANES], ys[LANES];
    for (unsigned lane = 0; lane < LANES; lane++) {
        xs[lane] = ((float)(left + column_of(lane)) + 0.5f - WIDTH / 2.0f) / HEIGHT;
        ys[lane] = ((float)(top + row_of(lane)) + 0.5f) / HEIGHT;
    }
    const uint32_t extents[] = {TEXTURE_SIZE, TEXTURE_SIZE, 1};
    wavec_launch *launch = wavec_launch_create_shader("main");
    if (!launch ||
        wavec_launch_add_image(launch, texture, sizeof texture, "2d", "8_8_8_8_unorm", extents,
                               TEXTURE_LEVELS) ||
        wavec_launch_add_sampler(launch, "linear,wrap") ||
        wavec_launch_add_vgpr(launch, xs, LANES) || wavec_launch_add_vgpr(launch, ys, LANES))
        stop("render", "out of memory");
    return launch;
}

static uint8_t to_byte(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value >= 1 ? 255 : value > 0 ? (uint8_t)lroundf(value * 255) : 0;
}

/* Pixels that the shader kills stay transparent. */
static void draw_tile(wavec_context *context, const wavec_input *shader, unsigned left,
                      unsigned top)
{
    wavec_launch *launch = create_launch(left, top);
    require(context, wavec_run(context, shader, launch));
    wavec_launch_destroy(launch);
    const wavec_export *colour = wavec_export_at(context, 0);
    for (unsigned lane = 0; colour && lane < LANES; lane++) {
        uint8_t *pixel = picture[top + row_of(lane)][left + column_of(lane)];
        for (unsigned c = 0; c < CHANNELS && colour->lanes >> lane & 1; c++)
            pixel[c] = colour->channels[c] ? to_byte(colour->channels[c][lane]) : 0;
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        stop("usage", "render SHADER.ll PICTURE.png");
    wavec_context *compiler = wavec_context_create(), *simulator = wavec_context_create();
    if (!compiler || !simulator)
        stop("render", "out of memory");
    wavec_input shader = compile(compiler, argv[1]);
    make_texture();
    for (unsigned top = 0; top < HEIGHT; top += TILE) {
        for (unsigned left = 0; left < WIDTH; left += TILE)
            draw_tile(simulator, &shader, left, top);
    }
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    if (!png_image_write_to_file(&png, argv[2], 0, picture, 0, NULL))
        stop(argv[2], png.message);
    wavec_context_destroy(compiler);
    wavec_context_destroy(simulator);
    return 0;
}
