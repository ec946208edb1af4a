// budget.c: a resolver in front of another.
#include "server/adventure/budget.h"

#include "server/adventure/names.h"
#include "shared/base/memory.h"

struct file_budget {
    resolver files;
    name_set names;
    size_t bytes_read;
};

file_budget *file_budget_create(resolver files) { return memory_copy(&(file_budget){files}, 1, sizeof(file_budget)); }

void file_budget_destroy(file_budget *b) {
    names_free(&b->names);
    free(b);
}

static bool read_counted(const void *context, const char *name, buffer *out, error *err) {
    file_budget *b = (file_budget *)context;
    size_t before = out->size;
    if (!resolver_read(b->files, name, out, err)) return false;
    if (names_have(&b->names, name)) return true;
    if (b->names.count == ADVENTURE_MAX_FILES)
        return error_set(err, "%s takes the adventure past its limit of %d files", name, ADVENTURE_MAX_FILES);
    if (b->bytes_read + (out->size - before) > ADVENTURE_MAX_BYTES)
        return error_set(err, "%s takes the adventure past its limit of %d MiB", name, ADVENTURE_MAX_BYTES >> 20);
    b->bytes_read += out->size - before;
    names_add(&b->names, name);
    return true;
}

resolver file_budget_resolver(file_budget *b) { return (resolver){read_counted, b}; }
