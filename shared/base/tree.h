// tree.h: the trees of <search.h>, and the one thing for them that only glibc has.
#pragma once

#include <search.h>

void tree_destroy(void *root, void (*destroy_key)(void *key)); // As glibc's tdestroy.
