// plural.c: evaluates a plural rule as it parses it. The rule's length bounds both the time and the depth.
#include "client/locale/plural.h"

#include <string.h>

#include "shared/base/memory.h"

typedef struct {
    const char *at;
    uint64_t n;
    bool failed;
} evaluation;

typedef enum { OR, AND, EQUAL, UNEQUAL, AT_MOST, AT_LEAST, LESS, MORE, PLUS, MINUS, TIMES, OVER, MODULO } operation;

// "<=" comes before "<", which would match it too.
static const struct {
    const char *sign;
    int precedence;
} operators[] = {
    [OR] = {"||", 1},       [AND] = {"&&", 2}, [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3}, [AT_MOST] = {"<=", 4},
    [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4}, [MORE] = {">", 4},   [PLUS] = {"+", 5},     [MINUS] = {"-", 5},
    [TIMES] = {"*", 6},     [OVER] = {"/", 6}, [MODULO] = {"%", 6}};

static uint64_t apply(operation op, uint64_t a, uint64_t b) {
    switch (op) {
    case OR: return a || b;
    case AND: return a && b;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case MORE: return a > b;
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case OVER: return b ? a / b : 0;
    case MODULO: return b ? a % b : 0;
    }
    return 0;
}

static bool accept(evaluation *e, const char *word) {
    e->at += strspn(e->at, " \t");
    if (e->failed || strncmp(e->at, word, strlen(word)) != 0) return false;
    e->at += strlen(word);
    return true;
}

static void expect(evaluation *e, const char *word) {
    if (!accept(e, word)) e->failed = true;
}

static uint64_t number(evaluation *e) {
    e->at += strspn(e->at, " \t");
    if (*e->at < '0' || *e->at > '9') e->failed = true;
    uint64_t value = 0;
    for (; *e->at >= '0' && *e->at <= '9'; e->at++) value = value * 10 + (uint64_t)(*e->at - '0');
    return value;
}

static uint64_t conditional(evaluation *e);

static uint64_t operand(evaluation *e) {
    if (accept(e, "n")) return e->n;
    if (accept(e, "!")) return !operand(e);
    if (!accept(e, "(")) return number(e);
    uint64_t value = conditional(e);
    expect(e, ")");
    return value;
}

// Takes the next operator, if it binds more tightly than `precedence`.
static bool accept_operator(evaluation *e, int precedence, operation *op) {
    for (int i = 0; i < COUNT_OF(operators); i++) {
        *op = (operation)i;
        if (operators[i].precedence > precedence && accept(e, operators[i].sign)) return true;
    }
    return false;
}

static uint64_t binary(evaluation *e, int precedence) {
    uint64_t value = operand(e);
    for (operation op = OR; accept_operator(e, precedence, &op);)
        value = apply(op, value, binary(e, operators[op].precedence));
    return value;
}

static uint64_t conditional(evaluation *e) {
    uint64_t condition = binary(e, 0);
    if (!accept(e, "?")) return condition;
    uint64_t if_true = conditional(e);
    expect(e, ":");
    uint64_t if_false = conditional(e);
    return condition ? if_true : if_false;
}

bool plural_parse(const char *header, plural_rule *rule) {
    evaluation e = {.at = header};
    expect(&e, "nplurals");
    expect(&e, "=");
    uint64_t form_count = number(&e);
    expect(&e, ";");
    expect(&e, "plural");
    expect(&e, "=");
    size_t length = strcspn(e.at, ";\n");
    if (e.failed || form_count < 1 || form_count > PLURAL_MAX_FORMS || length > PLURAL_MAX_BYTES) return false;
    *rule = (plural_rule){.form_count = (int)form_count};
    memcpy(rule->expression, e.at, length);
    e.at = rule->expression;
    conditional(&e);
    return !e.failed && *e.at == '\0';
}

int plural_form(const plural_rule *rule, uint32_t n) {
    uint64_t form = conditional(&(evaluation){.at = rule->expression, .n = n});
    return form < (uint64_t)rule->form_count ? (int)form : 0;
}
