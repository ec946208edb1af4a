// catalog_fuzz.c: any bytes as a PO file. What loads must format into valid UTF-8.
#include <stdlib.h>
#include <utf8proc.h>

#include "client/locale/translator.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/files.h"

void fuzz_seeds(seed_sink *sink) {
    fuzz_seed(sink, bytes_of_string("\xef\xbb\xbf#, fuzzy\r\nmsgid \"b\"\r\nmsgstr \"\"\r\n#~ msgid \"c\"\n"
                                    "msgid \"a\"\nmsgstr \"*\\303\\xa9*\\n\"\n\"** {1}{2}{3}\"\n"
                                    "msgctxt \"x\"\nmsgid \"a\"\nmsgstr \"\\\"\"\n"));
    fuzz_seed(sink, bytes_of_string("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; "
                                    "plural=n%10==1 && !(n/7>=2) ? 0 : n*2-1<9 || n!=3 ? 1 : 2;\\n\"\n"
                                    "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"{1}\"\nmsgstr[1] \"\xe2\x82\xac\"\n"
                                    "msgstr[2] \"\"\n"));
}

static void format(const translator *t, int32_t count, size_t capacity) {
    text message = text_of("a");
    text_add_number(&message, count);
    text_add_message(&message, "b");
    text_add_literal(&message, "\xc3\xa9");
    char *out = malloc(capacity);
    translator_format(t, &message, out, capacity);
    if (utf8proc_decompose((const uint8_t *)out, 0, NULL, 0, UTF8PROC_NULLTERM) < 0) abort();
    free(out);
}

void fuzz_one(bytes input) {
    const test_file files[] = {{"f.po", input.size ? (const char *)input.data : "", input.size}, {0}};
    translator *t = translator_create();
    error err;
    if (translator_load(t, test_files_resolver(&(test_files){files}), "f.po", &err))
        for (int32_t count = 0; count < 12; count++) format(t, count, 1 + (size_t)count * 3);
    translator_destroy(t);
}
