// fields.c: the kinds of field that many messages have.
#include "protocol/game/fields.h"

void code_text(coder *outer, text *t) {
    coder c = code_open(outer);
    CODE_STRING(&c, t->id);
    for (int i = 0; code_has_element(&c, i, &t->arg_count, TEXT_MAX_ARGS); i++) {
        text_arg *arg = &t->args[i];
        coder pair = code_open(&c);
        arg->kind = code_int(&pair, arg->kind, TEXT_NUMBER, TEXT_MESSAGE);
        if (arg->kind == TEXT_NUMBER)
            arg->number = code_int(&pair, arg->number, INT32_MIN, INT32_MAX);
        else
            CODE_STRING(&pair, arg->words);
        if (arg->kind == TEXT_MESSAGE) arg->gender = code_int(&pair, arg->gender, 0, KIND_LAST);
        code_close(&c, &pair);
    }
    code_close(outer, &c);
}

// Ids become file names, so nothing else may pass for one.
void code_id(coder *c, char id[ID_BYTES]) {
    code_string(c, id, ID_BYTES);
    code_require(c, !id[0] || text_is_id(id));
}

void code_name(coder *c, char name[NAME_BYTES]) {
    code_string(c, name, NAME_BYTES);
    code_require(c, !name[0] || text_is_name(name));
}

int32_t code_kind(coder *c, int32_t kind, int32_t count, int32_t unknown) {
    kind = code_int(c, kind, 0, KIND_LAST);
    return kind < count ? kind : unknown;
}

void code_list(coder *c, int32_t *numbers, int *count, int limit) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, count, limit); i++)
        numbers[i] = code_int(&list, numbers[i], 0, INDEX_LAST);
    code_close(c, &list);
}
