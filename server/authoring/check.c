// check.c: prints what a review finds.
#include "server/authoring/check.h"

#include <stdlib.h>

#include "server/authoring/class_defaults.h"
#include "server/authoring/report_json.h"
#include "shared/base/memory.h"
#include "shared/os/options.h"

static const char usage[] = "Usage: whenfolk-server check [ADVENTURE_DIR] [--json]\n\n"
                            "Lists every problem of an adventure, by default the bundled one, as file:line: message.\n"
                            "Exits 1 if there is an error, and 0 if there are only warnings.";

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static void print_summary(FILE *to, const problems *found) {
    int errors = problems_error_count(found);
    int warnings = found->found[PROBLEM_WARNING];
    fprintf(to, "The adventure has %d error%s and %d warning%s", errors, plural(errors), warnings, plural(warnings));
    if (found->count < errors + warnings) fprintf(to, ", of which %d are listed", found->count);
    fputs(found->found[PROBLEM_FATAL] ? ". It cannot be played yet.\n" : ". It can be played.\n", to);
}

// Standard output has only the problems, for editors and scripts to read.
static int print_report(const problems *found, const review *r, bool as_json) {
    if (as_json) {
        char *json = report_json(found, r);
        puts(json);
        free(json);
    } else if (found->count == 0) {
        puts("The adventure is fine.");
    } else {
        for (int i = 0; i < found->count; i++) puts(problem_describe(&found->all[i]).message);
        fflush(stdout);
        print_summary(stderr, found);
    }
    return problems_error_count(found) ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int print_unopened(const error *cause, bool as_json) {
    problems found = {0};
    problems_add(&found, PROBLEM_FATAL, (source_pos){ADVENTURE_FILE, 1}, (problem_subject){0}, cause->message);
    int code = print_report(&found, NULL, as_json);
    problems_free(&found);
    return code;
}

static review *review_folder(const adventure_folder *folder) {
    review *r = review_create(adventure_folder_resolver(folder), &folder->files);
    class_defaults_review(adventure_folder_resolver(folder), &r->problems);
    return r;
}

int check_command(int argc, char **argv) {
    bool as_json = false;
    const option_spec options[] = {
        {"json", NULL, "print the problems, and the adventure's ids, as one JSON object", .flag = &as_json}, {0}};
    operands given = options_parse(&(command_spec){"whenfolk-server check", usage, options, 1}, argc, argv);
    adventure_folder folder;
    error err;
    if (!adventure_folder_open(&folder, given.count ? given.words[0] : NULL, &err))
        return print_unopened(&err, as_json);
    review *r = review_folder(&folder);
    int code = print_report(&r->problems, r, as_json);
    review_destroy(r);
    adventure_folder_close(&folder);
    return code;
}

adventure *check_and_load(const adventure_folder *folder, error *err) {
    review *r = review_folder(folder);
    const problems *found = &r->problems;
    for (const problem *p = found->all; p && p < END_OF(found->all, found->count); p++)
        if (p->severity != PROBLEM_WARNING) fprintf(stderr, "%s\n", problem_describe(p).message);
    if (found->count > 0) print_summary(stderr, found);
    adventure *story = review_take_adventure(r, err);
    review_destroy(r);
    return story;
}
