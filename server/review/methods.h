// methods.h: what each method of docs/scripts.md accepts.
#pragma once

#include "server/review/calls.h"

typedef struct {
    const token *name;
    const token *first, *second; // Its arguments; NULL for one that is not a string by itself.
} call;

bool method_exists(const char *name);
void method_check(const script_review *s, const call *c);
