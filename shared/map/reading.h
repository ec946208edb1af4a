// reading.h: the files and attributes of one load. Private to shared/map.
//
// Failure is sticky: the first one is kept, and a function that fails still returns something safe to carry on with. So
// a reader checks `failed` only before costly work, and its result is discarded as a whole.
#pragma once

#include "shared/base/resolver.h"
#include "shared/map/limits.h"
#include "shared/map/tileset.h"
#include "shared/map/xml.h"

typedef struct {
    resolver files;
    error *err;
    bool failed;
    tileset_shelf *shelf;               // May be NULL.
    bool reaches_anywhere, skips_rules; // See map_load_to_draw.
    size_t file_bytes, cell_bytes;      // Read and decoded so far.
    int shapes_from_templates;          // Collision shapes, each of which opens its file.
    lookup images;                      // Those measured so far, until images_forget.
} reading;

void reading_fail(reading *r, source_pos where, const char *format, ...) PRINTF_LIKE(3);

// Parses a file whose root must be <root_name>, borrowing `file`. A missing file is blamed on `referrer`, if there is
// one. The caller frees `root` either way.
bool reading_open(reading *r, const char *file, const xml_element *referrer, const char *root_name, xml_element *root);

// An absent attribute yields `fallback`.
int read_whole(reading *r, const xml_element *e, const char *name, int low, int high, int fallback);
int read_required(reading *r, const xml_element *e, const char *name, int low, int high);
double read_real(reading *r, const xml_element *e, const char *name, double low, double high, double fallback);
double read_coordinate(reading *r, const xml_element *e, const char *name, double fallback);
uint32_t read_gid(reading *r, const xml_element *e);                                         // 0 if absent.
uint32_t read_colour(reading *r, const xml_element *e, const char *name, uint32_t fallback); // As 0xAARRGGBB.

// The index of its value among `choices`, which end with NULL; 0 if absent. Any other value is refused by name.
int read_choice(reading *r, const xml_element *e, const char *name, const char *const *choices);

// The caller owns the strings, which are never NULL.
char *read_name(reading *r, const xml_element *e, const char *name, const char *fallback); // Also if it is empty.
char *read_kind(reading *r, const xml_element *e, const char *fallback);                   // `type` or `class`.
char *read_path(reading *r, const xml_element *e, const char *name); // As a name for the resolver.

buffer read_base64(reading *r, const xml_element *e, const char *subject); // Its text, decoded. The caller frees it.

// Whatever the locale. False unless it is a number in range.
bool real_parse(const char *digits, double low, double high, double *out);
