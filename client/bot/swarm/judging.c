// judging.c: how far a swarm has got.
#include "client/bot/swarm/members.h"

#include <stdio.h>

#include "client/locale/translator.h"
#include "shared/base/number.h"

static void announce(const swarm *s, const char *stage) {
    if (!s->desc->announces) return;
    puts(stage);
    fflush(stdout);
}

static void announce_save(const swarm *s, member *m) {
    if (!s->desc->announces_saves || m->announced_xp == m->bot.saved_xp) return;
    m->announced_xp = m->bot.saved_xp;
    printf("saved %d %s\n", m->announced_xp, client_state_of(m->bot.client)->joined.party);
    fflush(stdout);
}

static void begin_measuring(swarm *s, uint64_t now_ms) {
    s->measured_ms = now_ms;
    if (s->desc->warm_up_seconds) s->report->input_ack_ms = (histogram){0};
    announce(s, "warm");
}

static void note_attendance(swarm *s, uint64_t now_ms, int present) {
    bool are_all_in = present == s->desc->players;
    if (are_all_in && !s->are_all_in) announce(s, "all in");
    s->are_all_in = are_all_in;
    if (are_all_in && !s->all_in_ms) s->all_in_ms = now_ms;
    bool is_warm = s->all_in_ms && now_ms >= s->all_in_ms + s->desc->warm_up_seconds * (uint64_t)1000;
    if (is_warm && !s->measured_ms) begin_measuring(s, now_ms);
    if (s->measured_ms) s->report->played_ms = now_ms - s->measured_ms;
}

bool swarm_blame(int index, const text *trouble, const char *cause, error *err) {
    char words[FORMATTED_BYTES];
    translator *english = translator_create();
    translator_format(english, trouble, words, sizeof words);
    translator_destroy(english);
    return error_set(err, "bot %d: %s%s%s", index + 1, words, cause[0] ? " " : "", cause);
}

// Whether this party has won its battles and is back on the field, or has reached an ending.
static bool tally_party(swarm *s, member *first, const member *end) {
    int won = 0;
    int lost = 0;
    bool has_ended = false;
    for (const member *m = first; m < end; m++) {
        won = max_int(won, m->bot.battles_won);
        lost = max_int(lost, m->bot.defeats);
        has_ended |= m->bot.ending[0] != '\0';
    }
    s->report->battles_won += won;
    s->report->defeats += lost;
    bool done = s->desc->walkthrough ? has_ended : s->desc->battles > 0 && won >= s->desc->battles;
    bool busy = false;
    for (member *m = first; m < end; m++) {
        m->bot.resting = done || s->desc->stands_still;
        busy |= m->bot.activity == DOING_FIGHTING || m->bot.activity == DOING_TALKING;
    }
    return done && (s->desc->walkthrough || !busy);
}

static bool judge_parties(swarm *s, uint64_t now_ms, bool *done, error *err) {
    swarm_report *r = s->report;
    r->joined = r->disconnects = r->battles_won = r->defeats = 0;
    int playing = 0;
    bool ok = true;
    for (int i = 0; i < s->count; i++) {
        const client_state *state = client_state_of(s->members[i].bot.client);
        r->joined += state->admitted;
        if (s->members[i].bot.ending[0]) TEXT_COPY(r->ending, s->members[i].bot.ending);
        r->disconnects += state->disconnects;
        announce_save(s, &s->members[i]);
        playing += state->phase == CLIENT_PLAYING;
        if (ok && (state->phase == CLIENT_FAILED || state->phase == CLIENT_LOBBY))
            ok = swarm_blame(i, &state->trouble, "", err);
        const guide *g = s->members[i].bot.guide;
        if (ok && g && guide_failure(g)) ok = error_set(err, "bot %d: %s", i + 1, guide_failure(g));
    }
    bool all_won = true;
    for (int i = 0; i < s->count; i += s->party_size)
        all_won &= tally_party(s, s->members + i, s->members + min_int(i + s->party_size, s->count));
    note_attendance(s, now_ms, playing);
    *done = s->are_all_in && (s->desc->seconds > 0 ? r->played_ms >= s->desc->seconds * (uint64_t)1000 : all_won);
    return ok;
}

static bool judge_tables(swarm *s, uint64_t now_ms, bool *done, error *err) {
    swarm_report *r = s->report;
    r->joined = r->disconnects = 0;
    r->puzzle_matches = s->desc->puzzle_matches;
    int seated = 0;
    bool ok = true;
    for (int i = 0; i < s->count; i++) {
        const client_state *state = client_state_of(s->members[i].bot.client);
        r->joined += state->admitted;
        r->disconnects += state->disconnects;
        r->puzzle_matches = min_int(r->puzzle_matches, s->members[i].sitter.matches_played);
        seated += table_bot_is_seated(&s->members[i].sitter);
        if (ok && state->phase == CLIENT_FAILED) ok = swarm_blame(i, &state->trouble, "", err);
    }
    note_attendance(s, now_ms, seated);
    *done = r->puzzle_matches == s->desc->puzzle_matches;
    return ok;
}

bool swarm_judge(swarm *s, uint64_t now_ms, bool *done, error *err) {
    return (s->desc->puzzle_matches ? judge_tables : judge_parties)(s, now_ms, done, err);
}
