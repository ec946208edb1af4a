// desk.c: each request, from the words that a host typed to an order for the core and a sentence about it.
#include "server/host/desk.h"

#include "server/host/membership.h"
#include "server/host/people.h"
#include "shared/base/memory.h"

static const circle anyone = {~0U, "known player", "players --all"};

// The commands that give an order about one player.
static const struct {
    order_kind kind;
    circle among;
    const char *outcome;
} player_orders[ADMIN_COMMAND_COUNT] = {
    [ADMIN_KICK] = {ORDER_KICK, {1 << SEEN_ONLINE, "connected player", "players"}, "was kicked, and may come back."},
    [ADMIN_BAN] = {ORDER_BAN, {~0U, "known player", "players --all"}, "is banned."},
    [ADMIN_UNBAN] = {ORDER_UNBAN, {1 << SEEN_BANNED, "banned player", "bans"}, "is not banned any more."},
    [ADMIN_ALLOW] = {ORDER_ALLOW, {~0U, "known player", "players --all"}, "is on the allow-list, and needs no invite."},
    [ADMIN_DISALLOW] = {ORDER_DISALLOW, {1 << SEEN_ALLOWED, "allowed player", "allowed"}, "is off the allow-list."},
};

static bool order_about_player(desk *d, host_order *order) {
    const admin_request *r = &d->request;
    person who;
    if (!people_find(d->core, player_orders[r->command].among, r->words[0], &who, &d->news)) return false;
    if (r->word_count > 1 && !text_is_name(r->words[1]))
        return error_set(&d->news, "a name has 1 to %d printable characters, with no space at either end",
                         NAME_MAX_CHARS);
    if (r->word_count > 1) TEXT_COPY(who.name, r->words[1]);
    *order = (host_order){.kind = player_orders[r->command].kind, .key = who.key};
    TEXT_COPY(order->name, who.name);
    error_set(&d->news, "%s%s %s", who.name[0] ? "" : "The player with ", people_label(&who).words,
              player_orders[r->command].outcome);
    return true;
}

static bool find_party(desk *d, const char *typed, host_order *order) {
    return server_party_name(d->core, typed, order->party) ||
           error_set(&d->news, "no party is named '%s': see 'ctl status'", typed);
}

static bool order_replacement(desk *d, host_order *order) {
    const admin_request *r = &d->request;
    person former;
    person successor;
    circle members = {1 << SEEN_MEMBER, "member of a party", anyone.listed_by};
    circle others = {anyone.seen, "other player", anyone.listed_by, &former.key};
    if (!people_find(d->core, members, r->words[0], &former, &d->news) ||
        !people_find(d->core, others, r->words[1], &successor, &d->news))
        return false;
    *order = (host_order){.kind = ORDER_REPLACE, .key = former.key, .new_key = successor.key};
    if (r->word_count > 2 && !find_party(d, r->words[2], order)) return false;
    error_set(&d->news, "The place of %s in %s now belongs to %s.", people_label(&former).words,
              order->party[0] ? order->party : "each of their parties", people_label(&successor).words);
    return true;
}

static bool order_freeing(desk *d, host_order *order) {
    *order = (host_order){.kind = ORDER_FREE, .to_start = d->request.to_start};
    if (!find_party(d, d->request.words[0], order)) return false;
    error_set(&d->news, "%s is free, %s. Its players reconnect by themselves.", order->party,
              order->to_start ? "at the adventure's start and with all its progress"
                              : "as it was before any battle or scene under way");
    return true;
}

static bool is_order(admin_command command) {
    return player_orders[command].outcome || command == ADMIN_REPLACE || command == ADMIN_FREE;
}

static bool word_order(desk *d, host_order *order) {
    if (d->request.command == ADMIN_REPLACE) return order_replacement(d, order);
    return d->request.command == ADMIN_FREE ? order_freeing(d, order) : order_about_player(d, order);
}

static void begin(void *context, const admin_request *request) {
    desk *d = context;
    d->request = *request;
    host_order order;
    d->has_failed = is_order(request->command) && !word_order(d, &order);
    if (is_order(request->command) && !d->has_failed) server_give_order(d->core, &order);
    d->is_renewing_invite = false;
    if (request->command == ADMIN_STATUS) server_give_order(d->core, &(host_order){ORDER_REFRESH});
    if (request->command == ADMIN_BACKUP && !d->is_in_realm) backup_schedule_ask(d->backups);
}

// Whatever changes something is told to the log as well.
static void report(const desk *d, cJSON *reply, const char *sentence) {
    cJSON_AddStringToObject(reply, "message", sentence);
    log_post(d->log, LOG_INFO, "ctl: %s", sentence);
}

static void fail(cJSON *reply, const error *why) { cJSON_AddStringToObject(reply, "error", why->message); }

// False while the disk, or a realm's database, has yet to answer.
static bool renew_invite(desk *d, const char *news, cJSON *reply) {
    char link[INVITE_TEXT_BYTES];
    error said;
    if (d->is_in_realm && !d->is_renewing_invite) server_give_order(d->core, &(host_order){ORDER_NEW_INVITE});
    d->is_renewing_invite = true;
    order_state state = d->is_in_realm ? server_follow_order(d->core, &said) : ORDER_DONE;
    if (state == ORDER_DONE) state = d->renew_invite(d->context, link, &said);
    if (state == ORDER_UNDER_WAY) return false;
    if (state == ORDER_FAILED) {
        error_set(&said, "%s%sThe invite could not be renewed: %s", news, news[0] ? " " : "", said.message);
        fail(reply, &said);
        return true;
    }
    error_set(&said, "%s%sEarlier invites no longer admit newcomers; those who have come in need no new one.", news,
              news[0] ? " " : "");
    report(d, reply, said.message);
    cJSON_AddStringToObject(reply, "invite", link);
    return true;
}

static bool answer_order(desk *d, cJSON *reply) {
    if (d->is_renewing_invite) return renew_invite(d, d->news.message, reply);
    order_state state = d->has_failed ? ORDER_FAILED : server_follow_order(d->core, &d->news);
    if (state == ORDER_UNDER_WAY) return false;
    if (state == ORDER_FAILED)
        fail(reply, &d->news);
    else if (d->request.command == ADMIN_BAN)
        return renew_invite(d, d->news.message, reply);
    else
        report(d, reply, d->news.message);
    return true;
}

static bool answer_backup(const desk *d, cJSON *reply) {
    backup_outcome outcome = {.failure = {REALM_HAS_NO_BACKUPS}};
    if (!d->is_in_realm && !backup_schedule_take(d->backups, &outcome)) return false;
    if (outcome.ok)
        cJSON_AddStringToObject(reply, "backup", outcome.path);
    else
        fail(reply, &outcome.failure);
    return true;
}

static void say(desk *d, cJSON *reply) {
    const char *line = d->request.words[0];
    if (!text_is_chat(line)) {
        error_set(&d->news, "say takes 1 to %d printable characters in UTF-8, on one line", CHAT_MAX_CHARS);
        fail(reply, &d->news);
        return;
    }
    int hearers = server_say(d->core, line);
    error_set(&d->news, "Said to %d player%s%s: %s", hearers, hearers == 1 ? "" : "s",
              d->is_in_realm ? ", on this server alone" : "", line);
    report(d, reply, d->news.message);
}

static void list(const desk *d, cJSON *reply) {
    const admin_request *r = &d->request;
    if (r->command == ADMIN_PLAYERS) people_list(d->core, SEEN_ONLINE, cJSON_AddArrayToObject(reply, "players"));
    if (r->command == ADMIN_PLAYERS && r->all) {
        people_list(d->core, SEEN_MEMBER, cJSON_AddArrayToObject(reply, "members"));
        people_list(d->core, SEEN_TURNED_AWAY, cJSON_AddArrayToObject(reply, "turned_away"));
    }
    if (r->command == ADMIN_BANS) people_list(d->core, SEEN_BANNED, cJSON_AddArrayToObject(reply, "bans"));
    if (r->command == ADMIN_ALLOWED) {
        people_list(d->core, SEEN_ALLOWED, cJSON_AddArrayToObject(reply, "allowed"));
        cJSON_AddBoolToObject(reply, "allow_list_only", server_is_allow_list_only(d->core));
    }
}

static bool answer(void *context, cJSON *reply) {
    desk *d = context;
    admin_command command = d->request.command;
    if (is_order(command)) return answer_order(d, reply);
    if (command == ADMIN_BACKUP) return answer_backup(d, reply);
    if (command == ADMIN_STATUS) return server_follow_order(d->core, &d->news) != ORDER_UNDER_WAY;
    if (command == ADMIN_NEW_INVITE) return renew_invite(d, "", reply);
    if (command == ADMIN_SAY)
        say(d, reply);
    else
        list(d, reply);
    return true;
}

admin_clerk desk_clerk(desk *d) { return (admin_clerk){begin, answer, d}; }
