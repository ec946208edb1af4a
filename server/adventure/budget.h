// budget.h: holds an adventure as a whole to its limits, by counting each file that its loader reads, once.
#pragma once

#include "shared/base/resolver.h"

enum { ADVENTURE_MAX_FILES = 20000, ADVENTURE_MAX_BYTES = 512 << 20 };

typedef struct file_budget file_budget;

file_budget *file_budget_create(resolver files);
void file_budget_destroy(file_budget *b);
resolver file_budget_resolver(file_budget *b); // Reads from `files`, and fails past a limit.
