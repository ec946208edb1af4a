// driver.c: runs a fuzz target, under libFuzzer or as a plain test.
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/os/file.h"

struct seed_sink {
    const char *corpus; // The folder to write seeds to; NULL to run them.
    int count;
};

static void fail(const error *err) {
    fprintf(stderr, "%s\n", err->message);
    exit(1);
}

void fuzz_seed(seed_sink *sink, bytes input) {
    sink->count++;
    if (!sink->corpus) {
        fuzz_one(input);
        return;
    }
    char path[PATH_BYTES];
    error err;
    snprintf(path, sizeof path, "%s/seed-%d", sink->corpus, sink->count);
    if (!file_write(path, input, &err)) fail(&err);
}

#ifdef WHENFOLK_FUZZ
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    const char *corpus = getenv("WHENFOLK_FUZZ_CORPUS");
    if (corpus) fuzz_seeds(&(seed_sink){.corpus = corpus});
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_one((bytes){data, size});
    return 0;
}
#else
int main(int argc, char **argv) {
    seed_sink sink = {0};
    fuzz_seeds(&sink);
    for (int i = 1; i < argc; i++) {
        buffer finding = {0};
        error err;
        if (!file_read(argv[i], SIZE_MAX, &finding, &err)) fail(&err);
        fuzz_one(buffer_bytes(&finding));
        buffer_free(&finding);
    }
    printf("replayed %d seeds and %d findings\n", sink.count, argc - 1);
    return sink.count == 0;
}
#endif
