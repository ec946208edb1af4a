// coder.c: reading or writing, whichever the coder is for.
#include "protocol/codec/coder.h"

int32_t code_int(coder *c, int32_t value, int32_t low, int32_t high) {
    if (coder_is_reading(c)) return read_int(&c->in, low, high);
    write_int(c->out, value);
    return value;
}

bool code_bool(coder *c, bool value) { return code_int(c, value, 0, 1); }

void code_string(coder *c, char *string, size_t capacity) {
    if (coder_is_reading(c))
        read_string(&c->in, string, capacity);
    else
        write_string(c->out, string);
}

void code_binary(coder *c, uint8_t *data, size_t size) {
    if (coder_is_reading(c))
        read_exactly(&c->in, data, size);
    else
        write_binary(c->out, (bytes){data, size});
}

coder code_open(coder *c) {
    if (coder_is_reading(c)) return (coder){.in = read_array(&c->in), .format = c->format};
    write_open(c->out);
    return *c;
}

void code_close(coder *c, const coder *inner) {
    if (coder_is_reading(c))
        read_array_end(&c->in, &inner->in);
    else
        write_close(c->out);
}

bool code_has_element(coder *list, int index, int *count, int limit) {
    if (!coder_is_reading(list)) return index < *count;
    code_require(list, list->in.left == 0 || index < limit);
    bool more = reader_has_more(&list->in);
    *count = index + more;
    return more;
}

void code_require(coder *c, bool condition) {
    if (coder_is_reading(c) && !condition) reader_fail(&c->in);
}

void code_numbers(coder *c, int32_t *numbers, int count, int32_t low, int32_t high) {
    coder list = code_open(c);
    for (int i = 0; i < count; i++) numbers[i] = code_int(&list, numbers[i], low, high);
    code_close(c, &list);
}
