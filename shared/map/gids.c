// gids.c: decodes a tile layer's data, in the six forms that Tiled writes.
#define ZLIB_CONST
#include <sodium.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "shared/base/memory.h"
#include "shared/map/parts.h"

#define SPACES " \t\r\n"

enum { ENCODING_XML, ENCODING_CSV, ENCODING_BASE64 };
enum { COMPRESSION_NONE, COMPRESSION_ZLIB, COMPRESSION_GZIP, COMPRESSION_ZSTD };

typedef struct {
    reading *r;
    const map *map;
    const xml_element *data;
    uint32_t *gids;
    size_t count, wanted;
    uint32_t last_checked;
} decoding;

static void fail_too_long(decoding *d, source_pos where) {
    reading_fail(d->r, where, "the layer has more tiles than the map's %d x %d", d->map->columns, d->map->rows);
}

static void add_gid(decoding *d, uint32_t gid, source_pos where) {
    if (d->count == d->wanted) {
        fail_too_long(d, where);
        return;
    }
    uint32_t number = gid & GID_MASK;
    if (number != 0 && number != d->last_checked && !map_tile(d->map, gid).set)
        reading_fail(d->r, where, "tile %u, at column %zu and row %zu, is in none of the map's tilesets", number,
                     d->count % d->map->columns, d->count / d->map->columns);
    d->last_checked = number;
    d->gids[d->count++] = gid;
}

static void decode_elements(decoding *d) {
    for (int i = 0; i < d->data->child_count && !d->r->failed; i++) {
        const xml_element *e = &d->data->children[i];
        if (xml_is(e, "tile")) add_gid(d, read_gid(d->r, e), e->at);
    }
}

static const char *skip_spaces(const char *at, source_pos *where) {
    for (; *at && strchr(SPACES, *at); at++) where->line += *at == '\n';
    return at;
}

static void decode_csv(decoding *d) {
    source_pos where = d->data->at;
    const char *at = skip_spaces(xml_text(d->data), &where);
    while (*at && !d->r->failed) {
        char *end = NULL;
        unsigned long long gid = strtoull(at, &end, 10);
        if (*at < '0' || *at > '9' || gid > UINT32_MAX || !strchr("," SPACES, *end))
            reading_fail(d->r, where, "'%.*s' is not a tile number", (int)strcspn(at, "," SPACES), at);
        add_gid(d, (uint32_t)gid, where);
        at = skip_spaces(end, &where);
        if (*at == ',') at = skip_spaces(at + 1, &where);
    }
}

// These two stop when `out` is full, so nothing inflates past the layer's size. They return NULL, or what is wrong.
static const char *unpack_deflate(bytes packed, buffer *out) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {
        .next_in = packed.data, .avail_in = (uInt)packed.size, .next_out = out->data, .avail_out = (uInt)out->capacity};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) abort(); // Out of memory.
    int result = inflate(&stream, Z_FINISH);
    out->size = stream.total_out;
    const char *problem = stream.msg ? stream.msg : "it is cut short";
    inflateEnd(&stream);
    return result == Z_STREAM_END || out->size == out->capacity ? NULL : problem;
}

static const char *unpack_zstd(bytes packed, buffer *out) {
    size_t result = ZSTD_decompress(out->data, out->capacity, packed.data, packed.size);
    out->size = ZSTD_isError(result) ? out->capacity : result;
    return ZSTD_isError(result) && ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall ? ZSTD_getErrorName(result)
                                                                                            : NULL;
}

static void decode_bytes(decoding *d, bytes raw) {
    if (raw.size > 4 * d->wanted) fail_too_long(d, d->data->at);
    for (size_t i = 0; i + 4 <= raw.size && !d->r->failed; i += 4) {
        const uint8_t *b = raw.data + i;
        add_gid(d, b[0] | b[1] << 8 | b[2] << 16 | (uint32_t)b[3] << 24, d->data->at);
    }
}

static void decode_compressed(decoding *d, bytes packed, int compression) {
    buffer raw = {.capacity = 4 * d->wanted + 1}; // The spare byte shows that there is too much.
    raw.data = memory_alloc(raw.capacity, 1);
    const char *problem = compression == COMPRESSION_ZSTD ? unpack_zstd(packed, &raw) : unpack_deflate(packed, &raw);
    if (problem) reading_fail(d->r, d->data->at, "the layer's compressed data is damaged: %s", problem);
    decode_bytes(d, buffer_bytes(&raw));
    buffer_free(&raw);
}

static void decode_base64(decoding *d, int compression) {
    const char *digits = xml_text(d->data);
    size_t length = strlen(digits);
    buffer packed = {.data = memory_alloc(length, 1), .capacity = length};
    if (sodium_base642bin(packed.data, packed.capacity, digits, length, SPACES, &packed.size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0)
        reading_fail(d->r, d->data->at, "the layer's data is not valid base64");
    else if (compression == COMPRESSION_NONE)
        decode_bytes(d, buffer_bytes(&packed));
    else
        decode_compressed(d, buffer_bytes(&packed), compression);
    buffer_free(&packed);
}

uint32_t *gids_read(reading *r, const xml_element *layer, const map *m) {
    decoding d = {.r = r, .map = m, .data = xml_child(layer, "data"), .wanted = (size_t)m->columns * m->rows};
    if (!d.data) {
        reading_fail(r, layer->at, "the layer has no data");
        return NULL;
    }
    d.gids = memory_alloc(d.wanted, sizeof *d.gids);
    int encoding = read_choice(r, d.data, "encoding", (const char *const[]){"", "csv", "base64", NULL});
    int compression = read_choice(r, d.data, "compression", (const char *const[]){"", "zlib", "gzip", "zstd", NULL});
    if (encoding == ENCODING_XML) decode_elements(&d);
    if (encoding == ENCODING_CSV) decode_csv(&d);
    if (encoding == ENCODING_BASE64) decode_base64(&d, compression);
    if (d.count < d.wanted)
        reading_fail(r, d.data->at, "the layer has %zu tiles, but the map's %d x %d need %zu", d.count, m->columns,
                     m->rows, d.wanted);
    return d.gids;
}
