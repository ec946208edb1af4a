// main.c: plays seeds, each in a process of its own, so that a crash or a hang names its seed like any violation.
#include "tests/sim/storm/seeds/storm.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/os/options.h"

enum { QUICK_SEEDS = 12, HUNG_SECONDS = 240 };

static const char *const count_names[COUNTS] = {
    [COUNT_VICTORIES] = "victories saved",
    [COUNT_TRADES] = "purchases and sales",
    [COUNT_EQUIPPED] = "pieces equipped",
    [COUNT_CRASHES] = "server crashes",
    [COUNT_STOPS] = "server stops",
    [COUNT_FAILED_WRITES] = "failed writes",
    [COUNT_PARTITIONS] = "partitions",
    [COUNT_MOVES] = "address changes",
    [COUNT_REPLAYS] = "replays of old handshakes",
    [COUNT_SNAPSHOTS] = "snapshots compared",
    [COUNT_AUDITS] = "audits of items and gold",
    [COUNT_NONCES] = "key and nonce pairs",
    [COUNT_PROMISES] = "reported saves found in the store",
    [COUNT_RELOADS] = "reported saves loaded again",
    [COUNT_FREED] = "players free at the end",
};

typedef struct {
    const char *program;
    bool tells;
    storm_report *latest; // Shared with the child.
    int64_t counts[COUNTS];
} series;

static bool play(series *run, int64_t seed) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        alarm(HUNG_SECONDS);
        *run->latest = storm_play(seed, run->tells);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child && status == 0) return true;
    printf("seed %" PRId64 " failed. To replay it: %s --seed %" PRId64 " --verbose\n", seed, run->program, seed);
    return false;
}

// The quick set also proves the simulation itself: that everything happens in it, and that a seed does replay.
static bool is_sound(series *run) {
    for (int i = 0; i < COUNTS; i++) {
        if (run->counts[i] > 0) continue;
        printf("the quick set has no %s\n", count_names[i]);
        return false;
    }
    uint64_t traffic = run->latest->traffic;
    if (play(run, QUICK_SEEDS - 1) && run->latest->traffic == traffic) return true;
    printf("seed %d sent other datagrams the second time\n", QUICK_SEEDS - 1);
    return false;
}

int main(int argc, char **argv) {
    series run = {.program = argv[0]};
    int64_t first = -1;
    int64_t count = 0;
    const option_spec options[] = {
        {"seed", "N", "the first seed to play", .number = &first, .high = INT32_MAX},
        {"count", "N", "how many to play from there (1)", .number = &count, .low = 1, .high = INT32_MAX},
        {"verbose", NULL, "print each mishap, and on a violation the server's log", .flag = &run.tells},
        {NULL},
    };
    options_parse(
        &(command_spec){"storm", "Usage: storm [OPTIONS]\nPlays seeded games through mishaps; by default, a quick set.",
                        options},
        argc, argv);
    bool is_quick_set = first < 0 && count == 0;
    if (first < 0) first = 0;
    if (count == 0) count = is_quick_set ? QUICK_SEEDS : 1;
    run.latest = mmap(NULL, sizeof *run.latest, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (run.latest == MAP_FAILED) abort();
    if (count > 1) rig_destroy(rig_create(&(rig_desc){0})); // Loads the bundled adventure once for all.
    setvbuf(stdout, NULL, _IOLBF, 0);

    int64_t failures = 0;
    for (int64_t seed = first; seed < first + count; seed++) {
        bool passed = play(&run, seed);
        failures += !passed;
        for (int i = 0; passed && i < COUNTS; i++) run.counts[i] += run.latest->counts[i];
    }
    for (int i = 0; i < COUNTS; i++) printf("%12" PRId64 " %s\n", run.counts[i], count_names[i]);
    printf("seeds %" PRId64 " to %" PRId64 ": %" PRId64 " failed\n", first, first + count - 1, failures);
    return failures == 0 && (!is_quick_set || is_sound(&run)) ? EXIT_SUCCESS : EXIT_FAILURE;
}
