// manifest.c: file names and their BLAKE2b hashes.
#include "protocol/game/manifest.h"

#include <sodium.h>
#include <string.h>

file_entry manifest_entry(const char *name, bytes content) {
    file_entry entry = {0};
    TEXT_COPY(entry.name, name);
    crypto_generichash(entry.hash, sizeof entry.hash, content.data, content.size, NULL, 0);
    return entry;
}

bool manifest_name_is_safe(const char *name) {
    if (strlen(name) >= FILE_NAME_BYTES || text_length(bytes_of_string(name)) < 0 || strpbrk(name, "\\:")) return false;
    for (const char *part = name;; part++) {
        if (*part == '\0' || *part == '/' || *part == '.') return false;
        part = strchr(part, '/');
        if (!part) return true;
    }
}
