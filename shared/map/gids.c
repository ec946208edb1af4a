// gids.c: decodes the data of a tile layer or of one of its chunks, in its six forms.
#define ZLIB_CONST
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "shared/base/memory.h"
#include "shared/map/parts.h"

enum { ENCODING_XML, ENCODING_CSV, ENCODING_BASE64 };
enum { COMPRESSION_NONE, COMPRESSION_ZLIB, COMPRESSION_GZIP, COMPRESSION_ZSTD };

typedef struct {
    reading *r;
    const map *map;
    const xml_element *data; // The layer's <data>, or a <chunk>.
    box area;
    uint32_t *gids;
    size_t count, wanted;
    uint32_t last_checked;
} decoding;

static const char *subject(const decoding *d) { return xml_is(d->data, "chunk") ? "the chunk" : "the layer"; }

static void fail_too_long(decoding *d, source_pos where) {
    reading_fail(d->r, where, "%s has more tiles than its %d x %d", subject(d), d->area.width, d->area.height);
}

static void add_gid(decoding *d, uint32_t gid, source_pos where) {
    if (d->count == d->wanted) {
        fail_too_long(d, where);
        return;
    }
    uint32_t number = gid & GID_MASK;
    if (number != 0 && number != d->last_checked && !map_tile(d->map, gid).set)
        reading_fail(d->r, where, "tile %u, at column %d and row %d, is in none of the map's tilesets", number,
                     d->area.x + (int)d->count % d->area.width, d->area.y + (int)d->count / d->area.width);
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
    for (; *at && strchr(XML_SPACES, *at); at++) where->line += *at == '\n';
    return at;
}

static void decode_csv(decoding *d) {
    source_pos where = d->data->at;
    const char *at = skip_spaces(xml_text(d->data), &where);
    while (*at && !d->r->failed) {
        char *end = NULL;
        unsigned long long gid = strtoull(at, &end, 10);
        if (*at < '0' || *at > '9' || gid > UINT32_MAX || !strchr("," XML_SPACES, *end))
            reading_fail(d->r, where, "'%.*s' is not a tile number", (int)strcspn(at, "," XML_SPACES), at);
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
    if (problem) reading_fail(d->r, d->data->at, "%s's compressed data is damaged: %s", subject(d), problem);
    decode_bytes(d, buffer_bytes(&raw));
    buffer_free(&raw);
}

static void decode_base64(decoding *d, int compression) {
    buffer packed = read_base64(d->r, d->data, "the tile data");
    if (compression == COMPRESSION_NONE)
        decode_bytes(d, buffer_bytes(&packed));
    else if (!d->r->failed)
        decode_compressed(d, buffer_bytes(&packed), compression);
    buffer_free(&packed);
}

uint32_t *gids_read(reading *r, const xml_element *data, const xml_element *holder, box area, const map *m) {
    decoding d = {.r = r, .map = m, .data = holder, .area = area, .wanted = (size_t)area.width * area.height};
    d.gids = memory_alloc(d.wanted, sizeof *d.gids);
    int encoding = read_choice(r, data, "encoding", (const char *const[]){"", "csv", "base64", NULL});
    int compression = read_choice(r, data, "compression", (const char *const[]){"", "zlib", "gzip", "zstd", NULL});
    if (encoding == ENCODING_XML) decode_elements(&d);
    if (encoding == ENCODING_CSV) decode_csv(&d);
    if (encoding == ENCODING_BASE64) decode_base64(&d, compression);
    if (d.count < d.wanted)
        reading_fail(r, holder->at, "%s has %zu tiles, but its %d x %d need %zu", subject(&d), d.count, area.width,
                     area.height, d.wanted);
    return d.gids;
}
