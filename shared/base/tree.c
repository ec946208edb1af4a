// tree.c: empties a tree from its root.
#include "shared/base/tree.h"

static int match_anything(const void *first, const void *second) {
    (void)first, (void)second;
    return 0;
}

void tree_destroy(void *root, void (*destroy_key)(void *key)) {
    while (root) {
        void *key = *(void **)root;
        tdelete(key, &root, match_anything);
        destroy_key(key);
    }
}
