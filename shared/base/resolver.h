// resolver.h: where loaders get their bytes, so that they do no I/O themselves.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { RESOLVER_MAX_FILE_BYTES = 64 << 20 };

// A name is relative, with '/' between its parts and no "." or ".." among them: "maps/village.tmx".
typedef struct {
    bool (*read)(const void *context, const char *name, buffer *out, error *err); // Appends; the error names the file.
    const void *context;
} resolver;

static inline bool resolver_read(resolver from, const char *name, buffer *out, error *err) {
    return from.read(from.context, name, out, err);
}
