// lookup.c: binary search in a sorted array.
#include "shared/base/lookup.h"

#include <assert.h>
#include <string.h>

#include "shared/base/memory.h"

static int compare(bytes a, bytes b) {
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

// Where the key is, or where it would go.
static bool search(const lookup *l, bytes key, int *index) {
    int low = 0;
    for (int high = l->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (compare(l->all[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < l->count && compare(l->all[low].key, key) == 0;
}

void *lookup_find(const lookup *l, bytes key) {
    int index = 0;
    return search(l, key, &index) ? l->all[index].value : NULL;
}

void lookup_add(lookup *l, bytes key, void *value) {
    int index = 0;
    bool found = search(l, key, &index);
    assert(!found);
    (void)found;
    l->all = memory_grow(l->all, l->count, sizeof *l->all);
    memmove(&l->all[index + 1], &l->all[index], (size_t)(l->count++ - index) * sizeof *l->all);
    l->all[index] = (lookup_entry){key, value};
}

void lookup_remove(lookup *l, bytes key) {
    int index = 0;
    if (search(l, key, &index)) REMOVE_AT(l->all, l->count, index);
}

void lookup_free(lookup *l) {
    free(l->all);
    *l = (lookup){0};
}
