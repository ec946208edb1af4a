// loading.c: the order in which an adventure is loaded, and how its parts report problems.
#include "server/adventure/loading.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"

static void report(loading *l, severity how_bad, source_pos where, const char *format, va_list args)
    __attribute__((format(printf, 4, 0)));

static void report(loading *l, severity how_bad, source_pos where, const char *format, va_list args) {
    error cause;
    vsnprintf(cause.message, sizeof cause.message, format, args);
    problems_add(l->problems, how_bad, where, l->subject, cause.message);
}

void loading_problem(loading *l, source_pos where, const char *format, ...) {
    va_list args;
    va_start(args, format);
    report(l, l->severity, where, format, args);
    va_end(args);
}

void loading_warning(loading *l, source_pos where, const char *format, ...) {
    va_list args;
    va_start(args, format);
    report(l, PROBLEM_WARNING, where, format, args);
    va_end(args);
}

bool loading_expect(loading *l, source_pos where, bool ok) {
    if (!ok) problems_add_error(l->problems, l->severity, where, l->subject, l->err);
    return ok;
}

bool loading_doubts(const loading *l, const char *id) { return l->lacks_data || names_have(&l->doubtful, id); }

void loading_text(loading *l, source_pos where, const char *words) {
    if (!words[0] || lookup_find(&l->texts, bytes_of_string(words))) return;
    shown_text *kept = memory_alloc(1, sizeof *kept);
    *kept = (shown_text){memory_copy_string(words), memory_copy_string(where.file), where.line};
    lookup_add(&l->texts, bytes_of_string(kept->words), kept);
}

static void load_built_in_names(loading *l) {
    static const char *const names[BUILT_IN_NAMES] = {"",     "stand", "walk", "run",    "ready",   "attack",
                                                      "cast", "guard", "hurt", "fallen", "victory", "closed",
                                                      "open", "off",   "lit",  "full",   "empty"};
    name_id id = NAME_NONE;
    for (int i = 0; i < BUILT_IN_NAMES; i++) loading_name(l, names[i], &id);
}

static loading *run_from(resolver files, const name_set *listing, const char *start, problems *found) {
    loading *l = memory_alloc(1, sizeof *l);
    *l = (loading){.adventure = memory_alloc(1, sizeof(adventure)),
                   .budget = file_budget_create(files),
                   .listing = listing,
                   .problems = found,
                   .start = start,
                   .severity = PROBLEM_FATAL,
                   .err = memory_alloc(1, sizeof(error))};
    l->files = file_budget_resolver(l->budget);
    loading_list_assets(l);
    load_built_in_names(l);
    load_data(l);
    if (!found->found[PROBLEM_FATAL]) loading_expect(l, (source_pos){ADVENTURE_FILE, 1}, load_greeting(l));
    return l;
}

loading *loading_run(resolver files, const name_set *listing, problems *found) {
    return run_from(files, listing, NULL, found);
}

adventure *loading_finish(loading *l) {
    adventure *loaded = l->problems->found[PROBLEM_FATAL] ? NULL : l->adventure;
    if (!loaded) adventure_destroy(l->adventure);
    name_set *sets[] = {&l->doubtful, &l->unread_maps, &l->misled_maps, &l->meant_maps, &l->seen_assets};
    for (int i = 0; i < COUNT_OF(sets); i++) names_free(sets[i]);
    for (int i = 0; i < ASSET_KINDS; i++) names_free(&l->listed[i]);
    for (int i = 0; i < l->texts.count; i++) {
        shown_text *kept = l->texts.all[i].value;
        free(kept->words);
        free(kept->file);
        free(kept);
    }
    lookup_free(&l->texts);
    tileset_shelf_free(&l->tilesets);
    file_budget_destroy(l->budget);
    free(l->manifest);
    free(l->err);
    free(l);
    return loaded;
}

adventure *adventure_load(resolver files, error *err) { return adventure_load_from(files, NULL, err); }

adventure *adventure_load_from(resolver files, const char *start, error *err) {
    problems found = {0};
    adventure *loaded = loading_finish(run_from(files, &(name_set){0}, start, &found));
    problems_allow_play(&found, err);
    problems_free(&found);
    return loaded;
}
