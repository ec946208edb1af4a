// reading.c: files, numbers, colours and paths as Tiled writes them.
#include "shared/map/reading.h"

#include <libxml/xpath.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

void reading_fail(reading *r, source_pos where, const char *format, ...) {
    if (r->failed) return;
    r->failed = true;
    va_list args;
    va_start(args, format);
    vsnprintf(r->err->message, sizeof r->err->message, format, args);
    va_end(args);
    error_at(r->err, where, "%s", r->err->message);
}

static bool is_json(bytes content) {
    static const char lead[] = "\xef\xbb\xbf" XML_SPACES;
    size_t at = 0;
    while (at < content.size && memchr(lead, content.data[at], sizeof lead - 1)) at++;
    return at < content.size && content.data[at] == '{';
}

static void parse_file(reading *r, const char *file, bytes content, xml_element *root) {
    source_pos top = {file, 1};
    r->file_bytes += content.size;
    if (r->file_bytes > MAP_MAX_BYTES)
        reading_fail(r, top, "the map's files together pass the limit of %d MiB", MAP_MAX_BYTES >> 20);
    if (is_json(content)) reading_fail(r, top, "JSON files are not supported: save it from Tiled as TMX, TSX or TX");
    if (!r->failed) r->failed = !xml_parse(file, content, root, r->err);
}

bool reading_open(reading *r, const char *file, const xml_element *referrer, const char *root_name, xml_element *root) {
    *root = (xml_element){0};
    if (r->failed) return false;
    buffer content = {0};
    r->failed = !resolver_read(r->files, file, &content, r->err);
    if (r->failed && referrer) error_at(r->err, referrer->at, "%s", r->err->message);
    if (!r->failed) parse_file(r, file, buffer_bytes(&content), root);
    buffer_free(&content);
    if (!r->failed && !xml_is(root, root_name))
        reading_fail(r, root->at, "expected a Tiled <%s>, not <%s>", root_name, root->name);
    return !r->failed;
}

static int64_t read_wide(reading *r, const xml_element *e, const char *name, int64_t low, int64_t high,
                         int64_t fallback) {
    const char *digits = xml_attribute(e, name, NULL);
    int64_t value = fallback;
    if (digits && !number_parse(digits, low, high, &value))
        reading_fail(r, e->at, "%s %s must be a whole number from %lld to %lld, not '%s'", e->name, name,
                     (long long)low, (long long)high, digits);
    return value;
}

int read_whole(reading *r, const xml_element *e, const char *name, int low, int high, int fallback) {
    return (int)read_wide(r, e, name, low, high, fallback);
}

int read_required(reading *r, const xml_element *e, const char *name, int low, int high) {
    if (!xml_attribute(e, name, NULL)) reading_fail(r, e->at, "%s has no %s", e->name, name);
    return read_whole(r, e, name, low, high, low);
}

uint32_t read_gid(reading *r, const xml_element *e) { return (uint32_t)read_wide(r, e, "gid", 0, UINT32_MAX, 0); }

bool real_parse(const char *digits, double low, double high, double *out) {
    double value = xmlXPathCastStringToNumber((const xmlChar *)digits); // NaN, which is in no range, for junk.
    bool ok = value >= low && value <= high;
    if (ok) *out = value;
    return ok;
}

double read_real(reading *r, const xml_element *e, const char *name, double low, double high, double fallback) {
    const char *digits = xml_attribute(e, name, NULL);
    double value = fallback;
    if (digits && !real_parse(digits, low, high, &value))
        reading_fail(r, e->at, "%s %s must be a number from %.0f to %.0f, not '%s'", e->name, name, low, high, digits);
    return value;
}

double read_coordinate(reading *r, const xml_element *e, const char *name, double fallback) {
    return read_real(r, e, name, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, fallback);
}

uint32_t read_colour(reading *r, const xml_element *e, const char *name, uint32_t fallback) {
    const char *written = xml_attribute(e, name, "");
    if (!*written) return fallback;
    const char *digits = written + (*written == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 6 && count != 8))
        reading_fail(r, e->at, "%s %s must be #RRGGBB or #AARRGGBB, not '%s'", e->name, name, written);
    return (uint32_t)strtoul(digits, NULL, 16) | (count == 6 ? 0xff000000 : 0);
}

int read_choice(reading *r, const xml_element *e, const char *name, const char *const *choices) {
    const char *value = xml_attribute(e, name, choices[0]);
    for (int i = 0; choices[i]; i++)
        if (strcmp(value, choices[i]) == 0) return i;
    reading_fail(r, e->at, "%s %s '%s' is not supported", e->name, name, value);
    return 0;
}

char *read_name(reading *r, const xml_element *e, const char *name, const char *fallback) {
    const char *value = xml_attribute(e, name, "");
    if (!*value) return memory_copy_string(fallback);
    if (strlen(value) <= MAP_MAX_NAME_BYTES) return memory_copy_string(value);
    reading_fail(r, e->at, "%s %s is longer than the limit of %d bytes", e->name, name, MAP_MAX_NAME_BYTES);
    return memory_copy_string("");
}

char *read_kind(reading *r, const xml_element *e, const char *fallback) {
    return read_name(r, e, *xml_attribute(e, "type", "") ? "type" : "class", fallback);
}

// libsodium would take a byte over 127 for a digit.
static bool is_ascii(const char *characters) {
    for (; *characters; characters++)
        if (*characters & 0x80) return false;
    return true;
}

buffer read_base64(reading *r, const xml_element *e, const char *subject) {
    const char *digits = xml_text(e);
    size_t length = strlen(digits);
    buffer out = {.data = memory_alloc(length, 1), .capacity = length};
    if (!is_ascii(digits) || sodium_base642bin(out.data, out.capacity, digits, length, XML_SPACES, &out.size, NULL,
                                               sodium_base64_VARIANT_ORIGINAL) != 0)
        reading_fail(r, e->at, "%s is not valid base64", subject);
    return out;
}

// The length of the folder, with its slash, that holds the first `size` bytes of `path`.
static size_t folder_size(const char *path, size_t size) {
    while (size > 0 && path[size - 1] != '/') size--;
    return size;
}

// Replaces the last part of `path` with `relative`, for which it has room. False if that climbs out of the root.
static bool follow(char *path, const char *relative) {
    size_t size = folder_size(path, strlen(path));
    for (const char *part = relative; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            if (size == 0) return false;
            size = folder_size(path, size - 1);
        } else if (length != 1 || *part != '.') {
            memcpy(path + size, part, length);
            size += length;
            path[size++] = '/';
        }
        part += length;
    }
    path[size ? size - 1 : 0] = '\0';
    return size > 0;
}

char *read_path(reading *r, const xml_element *e, const char *name) {
    const char *relative = xml_attribute(e, name, "");
    char path[MAP_MAX_PATH_BYTES + 2] = "";
    bool is_absolute = *relative == '/';
    snprintf(path, sizeof path, "%s", is_absolute ? "/" : e->at.file);
    if (!*relative)
        reading_fail(r, e->at, "%s has no %s", e->name, name);
    else if (!r->reaches_anywhere && (is_absolute || strpbrk(relative, ":\\")))
        reading_fail(r, e->at, "'%s' must be a relative path, with '/' between its folders", relative);
    else if (strlen(path) + strlen(relative) > MAP_MAX_PATH_BYTES)
        reading_fail(r, e->at, "the path is longer than the limit of %d bytes", MAP_MAX_PATH_BYTES);
    else if (!follow(path, relative + strspn(relative, "/")))
        reading_fail(r, e->at, "'%s' is outside the adventure's folder", relative);
    return memory_copy_string(r->failed ? "" : path);
}
