// plural.h: a language's rule for choosing a plural form, from a PO file's Plural-Forms header.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "shared/base/po.h"

enum { PLURAL_MAX_BYTES = 512 };

typedef struct {
    int form_count;
    char expression[PLURAL_MAX_BYTES + 1];
} plural_rule;

// Reads "nplurals=2; plural=n > 1;", up to the end of the line. The expression is C's, without assignments or bits.
bool plural_parse(const char *header, plural_rule *rule);

// Always a valid form: the first, if the rule names one that does not exist. Dividing by zero gives zero.
int plural_form(const plural_rule *rule, uint32_t n);
