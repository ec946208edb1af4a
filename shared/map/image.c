// image.c: reads what a file says of a picture, and measures the picture itself.
#include <sodium.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/map/image_size.h"
#include "shared/map/parts.h"

typedef struct {
    char *name;
    bool is_known;
    image_size size;
} measured_image;

// A label that differs whenever the picture does, so that it can stand for a file's name in a cache.
static char *label_of(const xml_element *e, bytes content) {
    uint8_t hash[crypto_generichash_BYTES_MIN];
    char digits[2 * sizeof hash + 1];
    crypto_generichash(hash, sizeof hash, content.data, content.size, NULL, 0);
    char label[MAP_MAX_PATH_BYTES + sizeof digits + 1];
    snprintf(label, sizeof label, "%.*s#%s", MAP_MAX_PATH_BYTES, e->at.file,
             sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));
    return memory_copy_string(label);
}

static void take_size(reading *r, image_size size, map_image *image) {
    if (size.width > IMAGE_MAX_PIXELS || size.height > IMAGE_MAX_PIXELS)
        reading_fail(r, image->written_at, "%s is %u x %u pixels, past the limit of %d a side",
                     image->embedded.size ? "the embedded image" : image->name, size.width, size.height,
                     IMAGE_MAX_PIXELS);
    if (r->failed) return;
    image->width = (int)size.width;
    image->height = (int)size.height;
}

static void read_embedded(reading *r, const xml_element *data, map_image *image) {
    read_choice(r, data, "encoding", (const char *const[]){"base64", NULL});
    image->embedded = read_base64(r, data, "the embedded image");
    image->name = label_of(data, buffer_bytes(&image->embedded));
    image_size size = {0};
    if (!image_size_read(buffer_bytes(&image->embedded), &size))
        reading_fail(r, data->at, "the embedded image is not a PNG or JPEG image");
    take_size(r, size, image);
}

// Once a load, however many tiles are cut from it. NULL if it cannot be read: whoever draws it will say why.
static const measured_image *measure(reading *r, const map_image *image) {
    measured_image *known = lookup_find(&r->images, bytes_of_string(image->name));
    if (known) return known;
    buffer file = {0};
    error ignored;
    if (resolver_read(r->files, image->name, &file, &ignored) || file.size > 0) { // A file too long is tried once, too.
        known = memory_alloc(1, sizeof *known);
        known->name = memory_copy_string(image->name);
        known->is_known = image_size_read(buffer_bytes(&file), &known->size);
        lookup_add(&r->images, bytes_of_string(known->name), known);
    }
    buffer_free(&file);
    return known;
}

map_image image_read(reading *r, const xml_element *owner) {
    const xml_element *e = xml_child(owner, "image");
    if (!e || r->failed) return (map_image){0};
    map_image image = {.written_at = e->at};
    image.width = read_whole(r, e, "width", 0, IMAGE_MAX_PIXELS, 0);
    image.height = read_whole(r, e, "height", 0, IMAGE_MAX_PIXELS, 0);
    image.clear_colour = read_colour(r, e, "trans", 0);
    if (*xml_attribute(e, "source", "")) {
        image.name = read_path(r, e, "source");
        const measured_image *file = r->failed ? NULL : measure(r, &image);
        if (file && file->is_known) take_size(r, file->size, &image);
    } else if (xml_child(e, "data")) {
        read_embedded(r, xml_child(e, "data"), &image);
    }
    return image;
}

void image_free(map_image *image) {
    free(image->name);
    buffer_free(&image->embedded);
}

void images_forget(reading *r) {
    for (int i = 0; i < r->images.count; i++) {
        measured_image *known = r->images.all[i].value;
        free(known->name);
        free(known);
    }
    lookup_free(&r->images);
}
