/* Succeeds if two PNG files differ by no more than rounding, which varies with the host. */
#include <png.h>
#include <stdlib.h>

static unsigned char *read_picture(const char *path, size_t *size)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path))
        exit(1);
    png.format = PNG_FORMAT_RGBA;
    *size = (size_t)png.width * png.height * 4;
    unsigned char *bytes = malloc(*size);
    if (!bytes || !png_image_finish_read(&png, NULL, bytes, 0, NULL))
        exit(1);
    return bytes;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    size_t size, other_size;
    unsigned char *bytes = read_picture(argv[1], &size),
                  *others = read_picture(argv[2], &other_size);
    int differs = size != other_size;
    for (size_t i = 0; i < size && !differs; i++)
        differs = abs(bytes[i] - others[i]) > 1;
    free(bytes);
    free(others);
    return differs;
}
