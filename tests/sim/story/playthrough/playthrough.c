// playthrough.c: the bots play as they do on a real server. Only the records look at the server's side.
#include "tests/sim/story/playthrough/playthrough.h"

#include <stdio.h>

#include "server/battle/fight.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { LONGEST_SECONDS = 8 * 3600, CUT_OFF_MS = 7000, EARLIEST_MISHAP_MS = 5000 };

const char *const chapter_bosses[CHAPTERS] = {"cuckoo", "rimehorn", "vesper", "mainspring"};

typedef struct {
    const playthrough_desc *desc;
    playthrough *out;
    int chapter;
    uint64_t game_ms, chapter_began_ms, cuts_off_ms, restarts_ms;
    int32_t gold, dialog;
    int line;
    struct {
        bool is_on, is_boss;
        int turns;
        turn_state states[PARTY_SEATS];
    } fight;
} run;

party *playthrough_party(const playthrough *p) { return p->rig->server ? rig_party(p->rig, "Walkers") : NULL; }

static chapter_record *record_of(const run *r) { return &r->out->chapters[r->chapter]; }

static void begin_chapter(run *r, int chapter) {
    static const int32_t shortest_ms[CHAPTERS] = {480000, 720000, 840000, 240000}; // No chapter ends sooner.
    dice *d = &r->out->rig->dice;
    r->chapter = chapter;
    r->chapter_began_ms = r->game_ms;
    r->cuts_off_ms = r->restarts_ms = NEVER;
    if (!r->desc->mishaps) return;
    r->cuts_off_ms = r->game_ms + dice_between(d, EARLIEST_MISHAP_MS, shortest_ms[chapter]);
    r->restarts_ms = r->game_ms + dice_between(d, EARLIEST_MISHAP_MS, shortest_ms[chapter]);
}

static void cut_off_a_player(run *r) {
    rig *g = r->out->rig;
    rig_player *p = &g->players[dice_below(&g->dice, g->player_count)];
    int before = client_state_of(p->client)->disconnects;
    p->frozen = true;
    rig_run(g, CUT_OFF_MS);
    p->frozen = false;
    rig_run(g, 1000);
    record_of(r)->cut_offs += client_state_of(p->client)->disconnects > before;
    r->cuts_off_ms = NEVER;
}

static void restart_the_server(run *r) {
    rig *g = r->out->rig;
    (dice_check(&g->dice, 50) ? rig_crash_server : rig_stop_server)(g);
    rig_run(g, dice_between(&g->dice, 0, CUT_OFF_MS));
    rig_start_server(g);
    record_of(r)->restarts++;
    r->restarts_ms = NEVER;
}

static void trace_fight(const run *r, party *p) {
    printf("\n%5d s   %s %s in %d turns; level %d, gold %d, HP/MP", (int)(r->game_ms / 1000),
           p->battle->phase == PHASE_VICTORY ? "beat" : "LOST to", p->battle->first_group->id, r->fight.turns,
           p->seats[0].profile.level, p->progress.gold);
    for (const seat *s = p->seats; s < p->seats + p->seat_count; s++)
        printf(" %d/%d", seat_hero(p, s)->vitals.hp, seat_hero(p, s)->vitals.mp);
    puts("");
}

static void end_fight(run *r, party *p) {
    chapter_record *c = record_of(r);
    bool won = p->battle->phase == PHASE_VICTORY;
    if (r->desc->traces) trace_fight(r, p);
    if (r->fight.is_boss) {
        c->boss_tries++;
        c->boss_turns = r->fight.turns;
    } else if (won) {
        c->groups += p->battle->fights_won + 1;
        c->turns += r->fight.turns;
    } else {
        c->defeats++;
    }
    if (r->fight.is_boss && won && r->chapter < CHAPTERS - 1) begin_chapter(r, r->chapter + 1);
}

static void note_fight(run *r, party *p) {
    battle *b = p->battle;
    bool is_on = b && b->phase != PHASE_VICTORY && b->phase != PHASE_DEFEAT;
    if (b && r->fight.is_on && !is_on) end_fight(r, p);
    if (!is_on) memset(&r->fight, 0, sizeof r->fight);
    r->fight.is_on = is_on;
    for (int i = 0; is_on && i < b->hero_count; i++) {
        const fighter *f = &b->fighters[i];
        bool is_new_order = r->fight.states[i] != TURN_QUEUED && f->state == TURN_QUEUED;
        r->fight.turns += is_new_order;
        if (is_new_order && r->desc->traces)
            printf("%s ", f->order.move && f->order.move->id[0] ? f->order.move->id : "-");
        r->fight.states[i] = b->fighters[i].state;
    }
    r->fight.is_boss =
        is_on && strcmp(p->adventure->monsters[b->first_group->monsters[0]].id, chapter_bosses[r->chapter]) == 0;
    if (r->fight.is_boss && record_of(r)->boss_tries == 0) record_of(r)->boss_level = p->seats[0].profile.level;
    for (int i = 0; i < r->desc->players; i++)
        r->out->rig->players[i].bot.mind.attacks_only =
            r->fight.is_boss && record_of(r)->boss_tries < r->desc->careless_tries;
}

static void note_purse_and_words(run *r, const party *p) {
    chapter_record *c = record_of(r);
    const dialog_message *dialog = &client_state_of(r->out->rig->players[0].client)->dialog;
    *(p->progress.gold > r->gold ? &c->gold_won : &c->gold_spent) += abs(p->progress.gold - r->gold);
    r->gold = p->progress.gold;
    if (dialog->serial && dialog->serial != r->dialog && !p->battle)
        for (const char *space = dialog->words.id; space; space = strchr(space + 1, ' ')) c->words++;
    r->dialog = dialog->serial;
}

static void trace_step(run *r, party *p) {
    int line = 0;
    for (int i = 0; i < r->desc->players; i++) {
        const rig_player *each = &r->out->rig->players[i];
        if (party_leader(p)->holder && client_state_of(each->client)->joined.member == party_leader(p)->holder->member)
            line = guide_line(each->bot.guide);
    }
    const seat *s = party_leader(p);
    if (line != r->line)
        printf("%5d s " ROUTE_FILE ":%d from %s %d,%d\n", (int)(r->game_ms / 1000), line, s->where->place->id,
               s->actor.field[ACTOR_X] / UNITS_PER_PIXEL, s->actor.field[ACTOR_Y] / UNITS_PER_PIXEL);
    r->line = line;
}

static bool is_over(const run *r) {
    playthrough *out = r->out;
    for (const rig_player *p = out->rig->players; p < out->rig->players + out->rig->player_count; p++) {
        if (p->bot.ending[0]) TEXT_COPY(out->ending, p->bot.ending);
        if (guide_failure(p->bot.guide)) error_set(&out->failure, "%s", guide_failure(p->bot.guide));
    }
    if (r->game_ms > LONGEST_SECONDS * 1000)
        error_set(&out->failure, "out of time, at line %d", guide_line(out->rig->players[0].bot.guide));
    return out->ending[0] || out->failure.message[0];
}

static void play(run *r) {
    int speed = max_int(1, r->desc->speed);
    begin_chapter(r, 0);
    while (!is_over(r)) {
        rig_run(r->out->rig, TICK_MS);
        r->game_ms += (uint64_t)TICK_MS * speed;
        if (r->game_ms >= r->cuts_off_ms) cut_off_a_player(r);
        if (r->game_ms >= r->restarts_ms) restart_the_server(r);
        party *p = playthrough_party(r->out);
        if (!p || p->present_count == 0) continue;
        record_of(r)->seconds = (int)((r->game_ms - r->chapter_began_ms) / 1000);
        note_purse_and_words(r, p);
        note_fight(r, p);
        if (r->desc->traces) trace_step(r, p);
    }
}

playthrough *playthrough_run(const playthrough_desc *desc) {
    static const char *const names[PARTY_SEATS] = {"Ada", "Ben", "Cy", "Dot"};
    playthrough *p = memory_alloc(1, sizeof *p);
    rig *g = p->rig = rig_create(
        &(rig_desc){.seed = desc->seed, .weather = desc->weather, .speed = desc->speed, .draws_start = true});
    if (!route_load(test_files_resolver(&g->files), g->content, &p->route, &p->failure)) return p;
    for (int i = 0; i < desc->players; i++) {
        rig_player *each = rig_connect(g, rig_client(g, names[i], "Walkers"));
        each->plays = true;
        each->bot.guide = guide_create(&p->route, route_ending(&p->route, desc->ending), g->atlas);
    }
    play(&(run){desc, p});
    return p;
}

void playthrough_destroy(playthrough *p) {
    if (!p) return;
    for (int i = 0; i < p->rig->player_count; i++) guide_destroy(p->rig->players[i].bot.guide);
    rig_destroy(p->rig);
    route_free(&p->route);
    free(p);
}
