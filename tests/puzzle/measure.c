// measure.c: puzzle-measure, which plays the computer opponents against each other and prints how they did.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "server/arena/arena.h"
#include "shared/base/memory.h"
#include "shared/os/options.h"
#include "tests/puzzle/duel.h"

static uint64_t processor_time_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static void measure(computer_strength first, computer_strength second, int matches) {
    static const char *const names[] = {"gentle", "steady", "fierce"};
    int wins = 0;
    int long_chains = 0;
    int best_chains = 0;
    uint64_t ticks = 0;
    uint64_t all_us = 0;
    uint64_t worst_us = 0;
    for (int seed = 1; seed <= matches; seed++) {
        duel d;
        for (duel_begin(&d, seed, first, second); !d.match.is_over;) {
            uint64_t began_us = processor_time_us();
            duel_tick(&d);
            uint64_t took_us = processor_time_us() - began_us;
            if (d.match.clock <= 0) continue;
            ticks++;
            all_us += took_us;
            if (took_us > worst_us) worst_us = took_us;
        }
        wins += d.match.winner == 0;
        long_chains += d.match.sides[0].well.best_chain >= 5;
        best_chains += d.match.sides[0].well.best_chain;
    }
    printf("%s against %s: won %d of %d; a chain of 5 or more in %d; best chain %.1f and %.0f s on average; "
           "a tick of both %.0f us on average, %d us at worst\n",
           names[first], names[second], wins, matches, long_chains, (double)best_chains / matches,
           (double)ticks * TICK_MS / 1000 / matches, (double)all_us / (double)ticks, (int)worst_us);
}

// As many fierce computers as a server allows, all beginning on the same tick.
static void measure_crowd(int rounds) {
    enum { DUELS = ARENA_MAX_COMPUTERS / 2, TICKS = 20 * 1000 / TICK_MS };
    duel *duels = memory_alloc(DUELS, sizeof *duels);
    uint64_t all_us = 0;
    uint64_t worst_us = 0;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < DUELS; i++) {
            duel_begin(&duels[i], round * DUELS + i, COMPUTER_FIERCE, COMPUTER_FIERCE);
            duels[i].match.clock = 0;
        }
        for (int tick = 0; tick < TICKS; tick++) {
            uint64_t began_us = processor_time_us();
            for (int i = 0; i < DUELS; i++) duel_tick(&duels[i]);
            uint64_t took_us = processor_time_us() - began_us;
            all_us += took_us;
            if (took_us > worst_us) worst_us = took_us;
        }
    }
    free(duels);
    printf("%d fierce at once: a tick of all %d us on average, %d us at worst\n", ARENA_MAX_COMPUTERS,
           (int)(all_us / rounds / TICKS), (int)worst_us);
}

int main(int argc, char **argv) {
    int64_t matches = 200;
    const option_spec options[] = {
        {"matches", "N", "for each pairing (default 200)", .number = &matches, .low = 1, .high = 100000}, {NULL}};
    const command_spec command = {
        "puzzle-measure", "Usage: puzzle-measure [--matches N]\nMeasures the Dewdrops computer opponents.", options, 0};
    options_parse(&command, argc, argv);
    for (int first = COMPUTER_FIERCE; first >= COMPUTER_GENTLE; first--)
        for (int second = COMPUTER_GENTLE; second <= first; second++) measure(first, second, (int)matches);
    measure_crowd(1 + (int)matches / 50);
    return EXIT_SUCCESS;
}
