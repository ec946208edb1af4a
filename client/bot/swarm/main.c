// main.c: whenfolk-bot's command line and its report.
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/bot/swarm/swarm.h"
#include "shared/base/number.h"
#include "shared/os/options.h"
#include "shared/os/system.h"

enum {
    MAX_BOTS = 10000,
    MAX_SECONDS = 30 * 24 * 3600,
    SECONDS_PER_BATTLE = 120,
    SECONDS_TO_JOIN = 60,
    SECONDS_PER_MATCH = 600,
    SECONDS_FOR_A_STORY = 4 * 3600,
};

static double percent_doing(const swarm_report *r, activity what) {
    uint64_t all = 0;
    for (int i = 0; i < ACTIVITIES; i++) all += r->turns[i];
    uint64_t thousandths = all ? r->turns[what] * 1000 / all : 0;
    return (double)thousandths / 10;
}

static double per_second(const swarm_report *r, uint64_t amount) {
    uint64_t rate = r->played_ms ? amount * 1000 / r->played_ms : 0;
    return (double)rate;
}

static void print_json(const swarm_report *r, const char *failure) {
    static const char *const activities[ACTIVITIES] = {"waiting", "walking", "talking", "fighting"};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "joined", r->joined);
    cJSON_AddNumberToObject(json, "disconnects", r->disconnects);
    cJSON_AddNumberToObject(json, "battles_won", r->battles_won);
    cJSON_AddNumberToObject(json, "defeats", r->defeats);
    cJSON_AddNumberToObject(json, "puzzle_matches", r->puzzle_matches);
    cJSON_AddNumberToObject(json, "bytes_down", (double)r->bytes_down);
    cJSON_AddNumberToObject(json, "bytes_per_second", per_second(r, r->bytes_measured / max_int(r->joined, 1)));
    cJSON_AddNumberToObject(json, "most_bytes_per_second", per_second(r, r->most_bytes_measured));
    cJSON_AddNumberToObject(json, "input_ack_p99_ms", histogram_percentile(&r->input_ack_ms, 99));
    cJSON_AddItemToObject(json, "ending", r->ending[0] ? cJSON_CreateString(r->ending) : cJSON_CreateNull());
    cJSON_AddNumberToObject(json, "seconds", (double)r->played_ms / 1000);
    cJSON *mix = cJSON_AddObjectToObject(json, "mix");
    for (int i = 0; i < ACTIVITIES; i++) cJSON_AddNumberToObject(mix, activities[i], percent_doing(r, i));
    cJSON_AddItemToObject(json, "error", failure ? cJSON_CreateString(failure) : cJSON_CreateNull());
    char *line = cJSON_PrintUnformatted(json);
    puts(line);
    free(line);
    cJSON_Delete(json);
}

static int usual_timeout(const swarm_desc *desc) {
    if (desc->walkthrough) return SECONDS_FOR_A_STORY;
    if (desc->seconds) return desc->warm_up_seconds + desc->seconds + SECONDS_TO_JOIN;
    return desc->battles * SECONDS_PER_BATTLE + desc->puzzle_matches * SECONDS_PER_MATCH;
}

static swarm_desc read_command_line(int argc, char **argv, bool *json) {
    swarm_desc desc = {0};
    int64_t players = 1;
    int64_t battles = 0;
    int64_t seconds = 0;
    int64_t matches = 0;
    int64_t timeout = 0;
    int64_t warm_up = 0;
    bool loiters = false;
    bool follows = false;
    const option_spec options[] = {
        {"players", "N", "how many bots, three to a party (default 1)", .number = &players, .low = 1, .high = MAX_BOTS},
        {"party", "NAME", "put them all in this party, founding it if need be", .words = &desc.party},
        {"profile", "DIR", "keep their keys, parties and downloads in this folder", .words = &desc.profile},
        {"battles", "N", "end when each party has won N more battles", .number = &battles, .low = 1, .high = 10000},
        {"seconds", "S", "walk, talk and fight for S seconds", .number = &seconds, .low = 1, .high = MAX_SECONDS},
        {"warm-up", "S", "with --seconds: first play S seconds that the figures leave out", .number = &warm_up,
         .low = 1, .high = MAX_SECONDS},
        {"loiter", NULL, "with --seconds: only stroll about the map that they are on", .flag = &loiters},
        {"still", NULL, "with --seconds: only stand there", .flag = &desc.stands_still},
        {"follow", NULL, "with --seconds: follow their party's leader", .flag = &follows},
        {"walkthrough", NULL, "follow the adventure's " ROUTE_FILE " to an ending", .flag = &desc.walkthrough},
        {"ending", "ID", "with --walkthrough: this ending, rather than the route's first", .words = &desc.ending},
        {"puzzle-matches", "N", "play N matches of Dewdrops to a winner, eight to a table", .number = &matches,
         .low = 1, .high = 1000},
        {"timeout", "S", "fail after S seconds (default 120 a battle, 600 a match, S + 60, or 4 hours)",
         .number = &timeout, .low = 1, .high = MAX_SECONDS},
        {"adventure", "DIR", "a copy of the server's adventure: for its walkthrough, or to spare a download",
         .words = &desc.adventure},
        {"progress", NULL, "print 'all in' whenever they all are, and 'warm' after the warm-up",
         .flag = &desc.announces},
        {"saves", NULL, "print 'saved XP PARTY' when a bot is told that new experience is saved",
         .flag = &desc.announces_saves},
        {"json", NULL, "print the result as one JSON object", .flag = json},
        {NULL},
    };
    const command_spec command = {
        "whenfolk-bot",
        "Usage: whenfolk-bot INVITE (--battles N | --seconds S | --walkthrough | --puzzle-matches N) "
        "[OPTION...]\nPlays Whenfolk without a window.",
        options, 1};
    operands rest = options_parse(&command, argc, argv);
    error err;
    if (rest.count == 0) options_refuse(&command, "an invite is needed");
    if (!invite_parse(rest.words[0], &desc.invite, &err)) options_refuse(&command, "%s", err.message);
    if ((battles > 0) + (seconds > 0) + (matches > 0) + desc.walkthrough != 1)
        options_refuse(&command, "give one goal: --battles, --seconds, --walkthrough or --puzzle-matches");
    if (desc.ending && !desc.walkthrough) options_refuse(&command, "--ending needs --walkthrough");
    if ((warm_up || loiters || follows || desc.stands_still) && !seconds)
        options_refuse(&command, "--warm-up, --loiter, --still and --follow need --seconds");
    if (matches && desc.party) options_refuse(&command, "--puzzle-matches is played from the lobby, without --party");
    if (desc.party && !text_is_name(desc.party))
        options_refuse(&command, "--party needs a name of 1 to %d characters", NAME_MAX_CHARS);
    desc.players = (int)players;
    desc.battles = (int)battles;
    desc.seconds = (int)seconds;
    desc.warm_up_seconds = (int)warm_up;
    if (seconds) desc.manner = follows ? MANNER_FOLLOWING : loiters ? MANNER_LOITERING : MANNER_SOCIABLE;
    desc.puzzle_matches = (int)matches;
    desc.timeout_seconds = timeout ? (int)timeout : usual_timeout(&desc);
    return desc;
}

int main(int argc, char **argv) {
    bool json = false;
    swarm_desc desc = read_command_line(argc, argv, &json);
    swarm_report report = {0};
    char bundled[PATH_BYTES];
    error err;
    if (!desc.adventure) desc.adventure = bundled;
    bool ok = system_asset_path(bundled, "adventure", &err) && swarm_run(&desc, &report, &err);
    if (!ok) fprintf(stderr, "whenfolk-bot: %s\n", err.message);
    if (json)
        print_json(&report, ok ? NULL : err.message);
    else if (desc.puzzle_matches)
        printf("Joined: %d. Matches played: %d. Connections lost: %d.\n", report.joined, report.puzzle_matches,
               report.disconnects);
    else
        printf("Joined: %d. Battles won: %d. Connections lost: %d.\n", report.joined, report.battles_won,
               report.disconnects);
    if (!json && report.ending[0]) printf("Ending: %s.\n", report.ending);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
