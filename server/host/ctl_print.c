// ctl_print.c: replies as sentences and tables.
#include "server/host/ctl_print.h"

#include <stdio.h>

#include "protocol/link/keys.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/text.h"

static const cJSON *part_of(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}
static double number_in(const cJSON *object, const char *key) { return cJSON_GetNumberValue(part_of(object, key)); }

// Empty when there is none.
static const char *words_in(const cJSON *object, const char *key) {
    const char *words = cJSON_GetStringValue(part_of(object, key));
    return words ? words : "";
}

static void print_campaign(const cJSON *campaign) {
    const char *problem = words_in(campaign, "problem");
    if (problem[0] != '\0')
        printf("  %s: cannot be opened: %s\n", words_in(campaign, "name"), problem);
    else
        printf("  %s: map %s, gold %.0f, xp %.0f, battles won %.0f%s%s\n", words_in(campaign, "name"),
               words_in(campaign, "map"), number_in(campaign, "gold"), number_in(campaign, "xp"),
               number_in(campaign, "battles_won"), part_of(campaign, "server") ? ", on " : "",
               words_in(campaign, "server"));
}

static void print_realm(const cJSON *status, const cJSON *servers) {
    if (cJSON_IsTrue(part_of(status, "cut_off")))
        puts("Cut off from the database, so what follows may be out of date (the log says why)");
    printf("Servers of the realm: %d\n", cJSON_GetArraySize(servers));
    for (const cJSON *s = servers->child; s; s = s->next)
        printf("  %s: %s, players %.0f of %.0f, parties %.0f%s\n", words_in(s, "address"), words_in(s, "state"),
               number_in(s, "players"), number_in(s, "max_players"), number_in(s, "parties"),
               cJSON_IsTrue(part_of(s, "this")) ? " (this one)" : "");
}

static void print_status(const cJSON *status, const cJSON *campaigns) {
    printf("Players: %.0f\nParties: %.0f\n", number_in(status, "players"), number_in(status, "parties"));
    printf("Work per tick (p99): %.2f ms\n", number_in(status, "tick_p99_ms"));
    printf("Late ticks: %.0f\n", number_in(status, "late_ticks"));
    if (number_in(status, "unsaved") > 0)
        printf("Failing to save: %.0f (the log says why)\n", number_in(status, "unsaved"));
    if (cJSON_IsTrue(part_of(status, "backup_failing")))
        puts("The last backup failed: 'ctl backup' tries again, and says why");
    if (part_of(status, "realm")) print_realm(status, part_of(status, "realm"));
    printf("Campaigns: %d\n", cJSON_GetArraySize(campaigns));
    for (const cJSON *c = campaigns->child; c; c = c->next) print_campaign(c);
}

// printf would pad by bytes.
static void print_name(const char *name, bool pads) {
    printf("  %s%*s", name,
           pads ? NAME_MAX_CHARS - clamp_int(text_length(bytes_of_string(name)), 0, NAME_MAX_CHARS) : 0, "");
}

static void print_person(const cJSON *who) {
    const char *name = words_in(who, "name");
    const char *party = words_in(who, "party");
    bool is_elsewhere = part_of(who, "server");
    const char *from = words_in(who, is_elsewhere ? "server" : "address");
    printf("  %.*s", KEY_BRIEF_DIGITS, words_in(who, "key"));
    print_name(name[0] ? name : "-", party[0] || from[0]);
    if (party[0] || from[0]) print_name(party[0] ? party : "(in the lobby)", from[0]);
    printf("%s%s\n", is_elsewhere ? "  on the server " : from[0] ? "  " : "", from);
}

static void print_people(const cJSON *reply) {
    static const char *const titles[][2] = {{"players", "Connected"},
                                            {"members", "Members of parties"},
                                            {"turned_away", "Lately turned away"},
                                            {"bans", "Banned"},
                                            {"allowed", "Allowed"}};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        const cJSON *people = part_of(reply, titles[i][0]);
        if (!cJSON_IsArray(people)) continue;
        printf("%s: %d\n", titles[i][1], cJSON_GetArraySize(people));
        for (const cJSON *who = people->child; who; who = who->next) print_person(who);
    }
    const cJSON *only = part_of(reply, "allow_list_only");
    if (only)
        puts(cJSON_IsTrue(only) ? "Nobody else may come in."
                                : "Others may come in too, as allow_list_only is not set.");
}

static void print_backups(const cJSON *backups) {
    printf("Backups: %d\n", cJSON_GetArraySize(backups));
    for (const cJSON *b = backups->child; b; b = b->next) {
        if (part_of(b, "problem")) {
            printf("  %s  unusable: %s\n", words_in(b, "made"), words_in(b, "problem"));
            continue;
        }
        double campaigns = number_in(b, "campaigns");
        printf("  %s  %s  %.0f campaign%s", words_in(b, "made"), words_in(b, "path"), campaigns,
               campaigns == 1 ? "" : "s");
        if (number_in(b, "damaged") > 0) printf(", %.0f damaged", number_in(b, "damaged"));
        putchar('\n');
    }
}

void ctl_print_words(const cJSON *reply) {
    if (cJSON_IsArray(part_of(reply, "campaigns"))) print_status(reply, part_of(reply, "campaigns"));
    if (part_of(reply, "backups")) print_backups(part_of(reply, "backups"));
    print_people(reply);
    static const char *const lines[] = {"message", "invite", "backup", "realm_key"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        if (part_of(reply, lines[i])) puts(words_in(reply, lines[i]));
}

void ctl_print_json(const cJSON *reply) {
    char *printed = cJSON_PrintUnformatted(reply);
    puts(printed);
    cJSON_free(printed);
}
