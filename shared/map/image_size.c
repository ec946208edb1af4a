// image_size.c: reads the headers of PNG and JPEG files.
#include "shared/map/image_size.h"

#include <string.h>

static uint32_t big_endian(const uint8_t *at, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) value = value << 8 | at[i];
    return value;
}

static bool read_png(bytes file, image_size *size) {
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    enum { WIDTH_AT = sizeof start - 1 };
    if (file.size < WIDTH_AT + 8 || memcmp(file.data, start, WIDTH_AT) != 0) return false;
    *size = (image_size){big_endian(file.data + WIDTH_AT, 4), big_endian(file.data + WIDTH_AT + 4, 4)};
    return true;
}

// A JPEG is a row of segments: 0xff, a marker, and a length. The one that starts the frame has the size.
static bool read_jpeg(bytes file, image_size *size) {
    enum { BASELINE = 0xc0, PROGRESSIVE = 0xc2, HEIGHT_AT = 5, WIDTH_AT = 7, FRAME_HEADER = 9 };
    if (file.size < 2 || big_endian(file.data, 2) != 0xffd8) return false;
    for (size_t at = 2; at + FRAME_HEADER <= file.size && file.data[at] == 0xff;) {
        const uint8_t *segment = file.data + at;
        if (segment[1] >= BASELINE && segment[1] <= PROGRESSIVE) {
            *size = (image_size){big_endian(segment + WIDTH_AT, 2), big_endian(segment + HEIGHT_AT, 2)};
            return true;
        }
        at += segment[1] == 0xff ? 1 : 2 + big_endian(segment + 2, 2);
    }
    return false;
}

bool image_size_read(bytes file, image_size *size) { return read_png(file, size) || read_jpeg(file, size); }
