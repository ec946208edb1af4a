// check.h: cmocka, with the headers that it expects first, and the assertions that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// A test that needs no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

// The bytes of a string literal, which may hold zeros.
#define LITERAL(string) ((bytes){(const uint8_t *)(string), sizeof(string) - 1})

static inline void assert_contains(const char *whole, const char *part) {
    if (!strstr(whole, part)) fail_msg("\"%s\" does not contain \"%s\"", whole, part);
}
