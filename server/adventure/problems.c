// problems.c: a bounded list of problems.
#include "server/adventure/problems.h"

#include <stdio.h>
#include <utf8proc.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

// Messages quote what an author typed, in whatever encoding, and may have been cut in the middle of a character.
static char *printable_copy(const char *words) {
    char *copy = memory_copy_string(words);
    for (uint8_t *at = (uint8_t *)copy; *at;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate(at, (utf8proc_ssize_t)strnlen((const char *)at, 4), &character);
        if (size > 0 && text_length((bytes){at, (size_t)size}) > 0)
            at += size;
        else
            *at++ = '?';
    }
    return copy;
}

void problems_add(problems *list, severity how_bad, source_pos where, problem_subject subject, const char *message) {
    error whole;
    error_at(&whole, where, "%s", message);
    if (names_have(&list->seen, whole.message) || ++list->found[how_bad] > PROBLEMS_MAX_LISTED) return;
    names_add(&list->seen, whole.message);
    problem added = {how_bad,    printable_copy(where.file), printable_copy(message), max_int(where.line, 1), subject,
                     list->count};
    *APPEND(list->all, list->count) = added;
}

void problems_add_error(problems *list, severity how_bad, source_pos fallback, problem_subject subject,
                        const error *err) {
    error cut = *err;
    char *colon = cut.message + strcspn(cut.message, ":");
    char *rest = colon;
    int line = *colon && colon[1] != ' ' ? (int)strtol(colon + 1, &rest, 10) : 0;
    bool has_rest = strncmp(rest, ": ", 2) == 0;
    *colon = '\0';
    if (has_rest && (line > 0 || strcmp(cut.message, fallback.file) == 0))
        problems_add(list, how_bad, (source_pos){cut.message, line}, subject, rest + 2);
    else
        problems_add(list, how_bad, fallback, subject, err->message);
}

int problems_error_count(const problems *list) { return list->found[PROBLEM_FATAL] + list->found[PROBLEM_ERROR]; }

static int compare_problems(const void *first, const void *second) {
    const problem *a = first;
    const problem *b = second;
    int by_file = strcmp(a->file, b->file);
    if (by_file) return by_file;
    return a->line != b->line ? a->line - b->line : a->order - b->order;
}

void problems_sort(problems *list) {
    if (list->count > 0) qsort(list->all, list->count, sizeof *list->all, compare_problems);
}

void problems_free(problems *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->all[i].file);
        free(list->all[i].message);
    }
    free(list->all);
    names_free(&list->seen);
    *list = (problems){0};
}

bool problems_allow_play(const problems *list, error *err) {
    const problem *first = NULL;
    for (const problem *p = list->all; p && p < END_OF(list->all, list->count); p++)
        if (p->severity == PROBLEM_FATAL && (!first || p->order < first->order)) first = p;
    if (first) *err = problem_describe(first);
    return !first;
}

error problem_describe(const problem *p) {
    error line;
    error_at(&line, (source_pos){p->file, p->line}, "%s%s", p->severity == PROBLEM_WARNING ? "warning: " : "",
             p->message);
    return line;
}
