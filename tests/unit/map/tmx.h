// tmx.h: small maps written inside a test.
#pragma once

#include "shared/map/map.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

// Two by two tiles of 32 pixels. The body starts on line 2.
#define MAP(body) "<map orientation='orthogonal' width='2' height='2' tilewidth='32' tileheight='32'>\n" body "</map>"

#define INFINITE_MAP(body) "<map infinite='1' width='2' height='2' tilewidth='32' tileheight='32'>\n" body "</map>"
#define CHUNKS(all) "<layer><data encoding='csv'>" all "</data></layer>"
#define CHUNK(x, y, gids) "<chunk x='" x "' y='" y "' width='2' height='2'>" gids "</chunk>"

// Gids 1 to 4.
#define SHEET(tiles)                                                                                                   \
    "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='sheet.png' width='64' height='64'/>" tiles    \
    "</tileset>"

#define CSV(gids) "<layer><data encoding='csv'>" gids "</data></layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTIES(all) "<properties>" all "</properties>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"

// As maps/m.tmx, beside at most one other file.
static inline map *try_map(const char *tmx, test_file other, error *err) {
    const test_file files[] = {{"maps/m.tmx", tmx}, other, {0}};
    return map_load(test_files_resolver(&(test_files){files}), "maps/m.tmx", err);
}

static inline map *load_map_with(const char *tmx, test_file other) {
    error err;
    map *m = try_map(tmx, other, &err);
    if (m) return m;
    fail_msg("%s", err.message);
    __builtin_unreachable();
}

static inline map *load_map(const char *tmx) { return load_map_with(tmx, (test_file){0}); }
