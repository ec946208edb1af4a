// pictures.c: decodes image files and keeps them.
#include "client/render/pictures.h"

#include "client/render/cutouts.h"
#include "client/render/decoding.h"
#include "client/render/store.h"
#include "shared/base/memory.h"
#include "shared/base/tree.h"
#include "shared/map/image_size.h"
#include "shared/map/limits.h"

typedef struct {
    char *name; // First, so that a pointer to a name serves as a key.
    SDL_Surface *pixels;
    SDL_Texture *texture;
    bool texture_tried;
    char *failure; // Why there are no pixels.
} picture;

pictures *pictures_create(SDL_Renderer *renderer, resolver files) {
    pictures *p = memory_alloc(1, sizeof *p);
    *p = (pictures){.renderer = renderer, .files = files};
    return p;
}

static void picture_destroy(void *node) {
    picture *one = node;
    if (one->texture) SDL_DestroyTexture(one->texture);
    SDL_FreeSurface(one->pixels);
    free(one->name);
    free(one->failure);
    free(one);
}

void pictures_destroy(pictures *p) {
    if (!p) return;
    cutouts_free(p);
    scribe_destroy(p->scribe);
    tree_destroy(p->by_name, picture_destroy);
    buffer_free(&p->errors);
    free(p);
}

bool pictures_make_room(pictures *p, int width, int height) {
    size_t size = sizeof(uint32_t) * width * height;
    if (p->pixel_bytes + size > PICTURES_MAX_BYTES) return false;
    p->pixel_bytes += size;
    return true;
}

static bool admit(pictures *p, const char *name, bytes file, error *err) {
    image_size size;
    if (!image_size_read(file, &size)) return error_set(err, "%s is not a PNG or JPEG image", name);
    if (size.width > IMAGE_MAX_PIXELS || size.height > IMAGE_MAX_PIXELS)
        return error_set(err, "%s is %u x %u pixels, past the limit of %d a side", name, size.width, size.height,
                         IMAGE_MAX_PIXELS);
    return pictures_make_room(p, (int)size.width, (int)size.height) ||
           error_set(err, "with %s, the pictures pass the limit of %d MiB", name, PICTURES_MAX_BYTES >> 20);
}

static SDL_Surface *decode(const char *name, buffer *file, error *err) {
    SDL_Surface *pixels = decode_picture(file);
    if (!pixels) error_set(err, "cannot decode %s: %s", name, SDL_GetError());
    return pixels;
}

static int compare_names(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

static picture *picture_named(pictures *p, const char *name, bytes embedded) {
    picture **found = tfind(&name, &p->by_name, compare_names);
    if (found) return *found;
    picture *one = memory_alloc(1, sizeof *one);
    one->name = memory_copy_string(name);
    buffer file = {0};
    error err;
    if (embedded.size) buffer_append(&file, embedded);
    if ((embedded.size || resolver_read(p->files, name, &file, &err)) && admit(p, name, buffer_bytes(&file), &err))
        one->pixels = decode(name, &file, &err);
    if (!one->pixels) one->failure = memory_copy_string(err.message);
    buffer_free(&file);
    if (!tsearch(one, &p->by_name, compare_names)) abort(); // Out of memory.
    return one;
}

static SDL_Surface *pixels_of(const picture *one, error *err) {
    if (!one->pixels) error_set(err, "%s", one->failure);
    return one->pixels;
}

SDL_Surface *pictures_pixels(pictures *p, const char *name, error *err) {
    return pixels_of(picture_named(p, name, (bytes){0}), err);
}

SDL_Surface *pictures_image(pictures *p, const map_image *image, error *err) {
    return pixels_of(picture_named(p, image->name, buffer_bytes(&image->embedded)), err);
}

SDL_Texture *pictures_texture(pictures *p, const char *name) {
    picture *one = picture_named(p, name, (bytes){0});
    if (one->texture_tried) return one->texture;
    one->texture_tried = true;
    error err;
    if (pictures_pixels(p, name, &err)) {
        one->texture = SDL_CreateTextureFromSurface(p->renderer, one->pixels);
        if (!one->texture) error_set(&err, "cannot show %s: %s", name, SDL_GetError());
    }
    if (!one->texture) pictures_report(p, &err);
    return one->texture;
}

void pictures_report(pictures *p, const error *err) {
    buffer_append(&p->errors, (bytes){(const uint8_t *)err->message, strlen(err->message) + 1});
}

bool pictures_take_error(pictures *p, error *err) {
    if (p->errors.size == 0) return false;
    error_set(err, "%s", (const char *)p->errors.data);
    buffer_drop_front(&p->errors, strlen(err->message) + 1);
    return true;
}
