// grid.c: encodes cells in the six forms that Tiled writes, keeping the text of those that have not changed.
#include "client/editor/document/grid.h"

#include <zlib.h>
#include <zstd.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { USUAL_CHUNK = 16 };

// The cells of one <data> or <chunk>.
typedef struct {
    const markup *markup;
    const element *data;
    cell_box area;
    GString *out;
} run;

grid *grid_create(cell_box frame, bool is_chunked, const uint32_t *as_read) {
    size_t count = (size_t)frame.columns * frame.rows;
    grid *g = memory_alloc(1, sizeof *g);
    *g = (grid){frame, is_chunked};
    g->cells = as_read ? memory_copy(as_read, count, sizeof *as_read) : memory_alloc(count, sizeof *as_read);
    if (as_read || is_chunked) g->as_read = memory_copy(g->cells, count, sizeof *as_read);
    return g;
}

void grid_destroy(void *g) {
    free(((grid *)g)->cells);
    free(((grid *)g)->as_read);
    free(g);
}

cell_box cell_box_within(cell_box area, int columns, int rows) {
    int left = clamp_int(area.column, 0, columns);
    int top = clamp_int(area.row, 0, rows);
    return (cell_box){left, top, clamp_int(area.column + area.columns, left, columns) - left,
                      clamp_int(area.row + area.rows, top, rows) - top};
}

cell_box cell_box_with(cell_box area, int column, int row) {
    if (area.columns == 0) return (cell_box){column, row, 1, 1};
    int left = min_int(area.column, column);
    int top = min_int(area.row, row);
    return (cell_box){left, top, max_int(area.column + area.columns, column + 1) - left,
                      max_int(area.row + area.rows, row + 1) - top};
}

static int run_length(const run *r) { return r->area.columns * r->area.rows; }

// Where the run's nth cell is in the grid; -1 where a chunk reaches past it.
static int place_of(const run *r, int n) {
    cell_box frame = r->data->grid->frame;
    int column = r->area.column + n % r->area.columns - frame.column;
    int row = r->area.row + n / r->area.columns - frame.row;
    return column < 0 || row < 0 || column >= frame.columns || row >= frame.rows ? -1 : row * frame.columns + column;
}

static uint32_t gid_of(const run *r, int n) {
    int place = place_of(r, n);
    return place < 0 ? 0 : r->data->grid->cells[place];
}

static bool has_changed(const run *r, int n) {
    int place = place_of(r, n);
    return place >= 0 && r->data->grid->cells[place] != r->data->grid->as_read[place];
}

static void write_number(GString *out, uint32_t number) {
    char digits[10];
    char *at = digits + sizeof digits;
    do *--at = (char)('0' + number % 10);
    while (number /= 10);
    g_string_append_len(out, at, digits + sizeof digits - at);
}

static void write_line(const run *r, int depth) {
    g_string_append(r->out, r->markup->newline);
    for (const element *e = r->data; e->parent; e = e->parent) depth++;
    while (depth-- > 0) g_string_append(r->out, r->markup->indent);
}

static void write_csv(const run *r) {
    for (int n = 0; n < run_length(r); n++) {
        if (n > 0) g_string_append_c(r->out, ',');
        if (n % r->area.columns == 0) g_string_append(r->out, r->markup->newline);
        write_number(r->out, gid_of(r, n));
    }
    g_string_append(r->out, r->markup->newline);
}

// Replaces the numbers that have changed. Text that is more than numbers, such as a comment, is written anew.
static void patch_csv(const run *r, const char *text) {
    if (strpbrk(text, "<&")) {
        write_csv(r);
        return;
    }
    const char *copied = text;
    for (int n = 0; n < run_length(r); n++) {
        while (*text && !g_ascii_isdigit(*text)) text++;
        const char *number = text;
        while (g_ascii_isdigit(*text)) text++;
        if (!has_changed(r, n)) continue;
        g_string_append_len(r->out, copied, number - copied);
        write_number(r->out, gid_of(r, n));
        copied = text;
    }
    g_string_append(r->out, copied);
}

static size_t pack_deflate(bytes raw, bool as_gzip, uint8_t *out, size_t capacity) {
    enum { GZIP_HEADER = 16, USUAL_MEMORY = 8 };
    z_stream stream = {
        .next_in = (uint8_t *)raw.data, .avail_in = (uInt)raw.size, .next_out = out, .avail_out = (uInt)capacity};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (as_gzip ? GZIP_HEADER : 0), USUAL_MEMORY,
                     Z_DEFAULT_STRATEGY) != Z_OK ||
        deflate(&stream, Z_FINISH) != Z_STREAM_END)
        abort(); // Out of memory.
    deflateEnd(&stream);
    return stream.total_out;
}

static void write_base64(const run *r) {
    uint32_t *gids = g_new(uint32_t, run_length(r));
    for (int n = 0; n < run_length(r); n++) gids[n] = GUINT32_TO_LE(gid_of(r, n));
    bytes content = {(const uint8_t *)gids, run_length(r) * sizeof *gids};
    size_t capacity = 2 * content.size + 1024; // More than either compressor's worst.
    uint8_t *packed = g_malloc(capacity);
    bool is_gzip = element_has(r->data, "compression", "gzip");
    if (is_gzip || element_has(r->data, "compression", "zlib"))
        content = (bytes){packed, pack_deflate(content, is_gzip, packed, capacity)};
    if (element_has(r->data, "compression", "zstd"))
        content = (bytes){packed, ZSTD_compress(packed, capacity, content.data, content.size, ZSTD_CLEVEL_DEFAULT)};
    if (ZSTD_isError(content.size)) abort(); // Out of memory.
    g_autofree char *digits = g_base64_encode(content.data, content.size);
    g_string_append(r->out, digits);
    g_free(packed);
    g_free(gids);
}

static void patch_base64(const run *r, const char *text) {
    const char *end = text + strlen(text);
    while (end > text && g_ascii_isspace(end[-1])) end--;
    g_string_append_len(r->out, text, (gssize)strspn(text, " \t\r\n"));
    write_base64(r);
    g_string_append(r->out, end);
}

static void write_tile(const run *r, int n) {
    g_string_append(r->out, "<tile");
    if (gid_of(r, n)) g_string_append_printf(r->out, " gid=\"%u\"", gid_of(r, n));
    g_string_append(g_string_append(r->out, r->markup->before_slash), "/>");
}

static void patch_tiles(const run *r, const element *holder) {
    for (int i = 0, n = 0; i < holder->child_count; i++) {
        const element *e = holder->children[i];
        g_string_append(r->out, e->before);
        if (element_is(e, "tile") && has_changed(r, n++))
            write_tile(r, n - 1);
        else
            element_write(r->markup, e, NULL, r->out);
    }
    g_string_append(r->out, holder->inside);
}

// `depth` is 0 in a <data>, and 1 in a <chunk>.
static void write_afresh(const run *r, int depth) {
    if (element_has(r->data, "encoding", "csv")) {
        write_csv(r);
        return;
    }
    bool is_base64 = element_has(r->data, "encoding", "base64");
    for (int n = 0; n < (is_base64 ? 1 : run_length(r)); n++) {
        write_line(r, depth + 1);
        if (is_base64)
            write_base64(r);
        else
            write_tile(r, n);
    }
    write_line(r, depth);
}

static void open_tag(const element *e, GString *out) { g_string_append_printf(out, "<%s%s>", e->name, e->attributes); }
static void close_tag(const element *e, GString *out) { g_string_append_printf(out, "</%s>", e->name); }

static void write_holder(const run *r, const element *holder) {
    bool is_new = !r->data->grid->as_read;
    bool changed = is_new;
    for (int n = 0; !changed && n < run_length(r); n++) changed = has_changed(r, n);
    if (!changed) {
        element_write(r->markup, holder, NULL, r->out);
        return;
    }
    bool is_csv = element_has(r->data, "encoding", "csv");
    bool is_text = is_csv || element_has(r->data, "encoding", "base64");
    open_tag(holder, r->out);
    if (is_new || (is_text && holder->child_count > 0))
        write_afresh(r, holder != r->data);
    else if (is_text)
        (is_csv ? patch_csv : patch_base64)(r, holder->inside);
    else
        patch_tiles(r, holder);
    close_tag(holder, r->out);
}

static void cover(const run *r, bool *covered) {
    for (int n = 0; n < run_length(r); n++)
        if (place_of(r, n) >= 0) covered[place_of(r, n)] = true;
}

static int round_down(int value, int step) { return value - (value % step + step) % step; }

// Cells painted where there was no chunk get new ones, of the size of the last.
static bool write_new_chunks(run *r, bool *covered) {
    const grid *g = r->data->grid;
    bool wrote = false;
    for (int place = 0; place < g->frame.columns * g->frame.rows; place++) {
        if (covered[place] || g->cells[place] == 0) continue;
        r->area.column = round_down(g->frame.column + place % g->frame.columns, r->area.columns);
        r->area.row = round_down(g->frame.row + place / g->frame.columns, r->area.rows);
        write_line(r, 1);
        g_string_append_printf(r->out, "<chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", r->area.column,
                               r->area.row, r->area.columns, r->area.rows);
        write_afresh(r, 1);
        g_string_append(r->out, "</chunk>");
        cover(r, covered);
        wrote = true;
    }
    return wrote;
}

static void write_chunks(run *r) {
    const element *data = r->data;
    bool *covered = g_new0(bool, run_length(r));
    r->area = (cell_box){0, 0, USUAL_CHUNK, USUAL_CHUNK};
    open_tag(data, r->out);
    for (int i = 0; i < data->child_count; i++) {
        const element *e = data->children[i];
        cell_box area = {(int)element_number(e, "x", 0), (int)element_number(e, "y", 0),
                         (int)element_number(e, "width", 0), (int)element_number(e, "height", 0)};
        g_string_append(r->out, e->before);
        if (!element_is(e, "chunk") || area.columns <= 0 || area.rows <= 0) {
            element_write(r->markup, e, NULL, r->out);
            continue;
        }
        r->area = area;
        write_holder(r, e);
        cover(r, covered);
    }
    if (write_new_chunks(r, covered) && !*data->inside) write_line(r, 0);
    g_free(covered);
    g_string_append(r->out, data->inside);
    close_tag(data, r->out);
}

static bool is_as_read(const grid *g) {
    return g->as_read && memcmp(g->cells, g->as_read, sizeof *g->cells * g->frame.columns * g->frame.rows) == 0;
}

static void write_data(const markup *m, const element *data, GString *out) {
    run r = {m, data, data->grid->frame, out};
    if (data->grid->is_chunked)
        write_chunks(&r);
    else
        write_holder(&r, data);
}

static void write_regular_layer(const markup *m, const element *layer, const element *data, GString *out) {
    static const char *const dropped[] = {"x", "y", "width", "height"};
    grid fresh = {data->grid->frame, data->grid->is_chunked, .cells = data->grid->cells};
    element blank = {data->before, data->name, data->attributes, "", .parent = data->parent, .grid = &fresh};
    g_autofree char *attributes = g_strdup(layer->attributes);
    for (int i = 0; i < COUNT_OF(dropped); i++) {
        g_autofree char *longer = attributes;
        attributes = attributes_with(longer, dropped[i], NULL);
    }
    g_string_append_printf(out, "<%s%s width=\"%d\" height=\"%d\">", layer->name, attributes, fresh.frame.columns,
                           fresh.frame.rows);
    for (int i = 0; i < layer->child_count; i++) {
        g_string_append(out, layer->children[i]->before);
        element_write(m, layer->children[i] == data ? &blank : layer->children[i], grid_write, out);
    }
    g_string_append(out, layer->inside);
    close_tag(layer, out);
}

bool grid_write(const markup *m, const element *e, GString *out) {
    const element *data = element_is(e, "layer") ? element_child(e, "data") : NULL;
    if (data && data->grid && data->grid->is_irregular && !is_as_read(data->grid))
        write_regular_layer(m, e, data, out);
    else if (e->grid && !is_as_read(e->grid))
        write_data(m, e, out);
    else
        return false;
    return true;
}
