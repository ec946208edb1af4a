// decoding.c: has SDL2_image decode a picture, around the kinds that it garbles.
#include "client/render/decoding.h"

#include <SDL_image.h>
#include <string.h>

// SDL2_image 2.6 makes false colours of a grey PNG with a transparent shade, which is what optimisers turn silhouettes
// into. So this cuts out the chunk that names the shade, and returns the shade as a pixel; 0 for any other file.
static uint32_t take_clear_grey(buffer *file) {
    enum { FIRST_CHUNK = 8, DEPTH_AT = 24, COLOUR_TYPE_AT = 25, GREY = 0, FRAMING = 12, KEY_AT = 8, KEY_CHUNK = 14 };
    uint8_t *png = file->data;
    if (file->size <= COLOUR_TYPE_AT || png[1] != 'P' || png[COLOUR_TYPE_AT] != GREY) return 0;
    int depth = png[DEPTH_AT];
    uint32_t length = 0;
    for (uint64_t at = FIRST_CHUNK; depth && at + KEY_CHUNK <= file->size; at += FRAMING + (uint64_t)length) {
        memcpy(&length, png + at, sizeof length);
        length = SDL_SwapBE32(length);
        if (memcmp(png + at, "\0\0\0\2tRNS", KEY_AT) != 0) continue;
        int shade = depth > 8 ? png[at + KEY_AT] : png[at + KEY_AT + 1] * 255 / ((1 << depth) - 1);
        file->size -= KEY_CHUNK;
        memmove(png + at, png + at + KEY_CHUNK, file->size - at);
        return 0xff000000 | (uint8_t)shade * 0x010101U;
    }
    return 0;
}

// SDL2_image hands over the four inks of a CMYK JPEG, which are stored inverted, as blue, green, red and alpha.
static void mix_inks(SDL_Surface *picture) {
    uint32_t *pixels = picture->pixels;
    for (int i = 0; i < picture->pitch / 4 * picture->h; i++) {
        uint32_t inks = pixels[i];
        pixels[i] = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8)
            pixels[i] |= (inks >> shift & 0xff) * (inks >> 24) / 255 << (16 - shift);
    }
}

SDL_Surface *decode_picture(buffer *file) {
    uint32_t clear = take_clear_grey(file);
    SDL_Surface *stored = IMG_Load_RW(SDL_RWFromConstMem(file->data, (int)file->size), SDL_TRUE);
    SDL_Surface *picture = stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    if (picture && stored->format->Amask && file->data[0] == 0xff) mix_inks(picture);
    SDL_FreeSurface(stored);
    if (!picture || !clear) return picture;
    uint32_t *pixels = picture->pixels;
    for (int i = 0; i < picture->pitch / 4 * picture->h; i++)
        if (pixels[i] == clear) pixels[i] = 0;
    return picture;
}
