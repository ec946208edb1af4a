// save_points.c: saving to a slot, and going back to one.
#include "server/party/save_points.h"

#include "server/campaign/hero.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/party/ballot.h"
#include "server/party/interrupt.h"
#include "server/party/seating.h"
#include "server/stage/story.h"
#include "shared/base/memory.h"

enum { TOUCH_UNITS = PIXELS(20), CHOICE_STAY = 0, CHOICE_LOAD = 1 };

static bool is_near_one(const instance *in, point at, int32_t units) {
    const place *where = in->place;
    for (int i = 0; in->has_save_points && i < where->resident_count; i++)
        if (where->residents[i].kind == RESIDENT_SAVE_POINT &&
            point_is_within(at, where->residents[i].stance.at, units))
            return true;
    return false;
}

bool save_points_under(const party *p, const seat *s) {
    return is_near_one(s->where, actor_position(&s->actor, p->clock), REACH_UNITS);
}

void save_points_note_step(party *p, const seat *s, point from) {
    const instance *here = s->where;
    if (is_near_one(here, actor_position(&s->actor, p->clock), TOUCH_UNITS) && !is_near_one(here, from, TOUCH_UNITS))
        player_send(s->holder, &(message){.type = MESSAGE_CUE, .cue = {CUE_SOUND, p->clock, .name = "save_point"}});
}

slot_entry save_points_describe(const progress *kept, const adventure *a) {
    const hero_state *first = progress_first_hero(kept, a);
    if (!first) return (slot_entry){0};
    slot_entry entry = {true, .level = rules_level(first->xp), .gold = kept->gold, .play_seconds = kept->play_seconds};
    TEXT_COPY(entry.place, a->names[a->places[adventure_place(a, first->map)].title]);
    for (const hero_state *h = first; h < END_OF(kept->heroes, kept->hero_count) && entry.hero_count < PARTY_SEATS;
         h++) {
        if (!hero_is_recruited(h, a, kept)) continue;
        const hero_def *def = hero_definition(h, a);
        saved_hero *shown = &entry.heroes[entry.hero_count++];
        *shown = (saved_hero){.is_renamed = h->name[0], .level = rules_level(h->xp)};
        TEXT_COPY(shown->name, h->name[0] ? h->name : a->names[def->label]);
        TEXT_COPY(shown->sprite, a->names[def->sprite]);
    }
    return entry;
}

void save_points_show(const party *p, player *who, bool opens) {
    message m = {.type = MESSAGE_SLOTS, .slots = {.opens = opens, .play_seconds = p->roll->play_seconds}};
    for (int i = 0; i < ALL_SLOTS; i++) m.slots.all[i] = save_points_describe(&p->slots.all[i], p->adventure);
    player_send(who, &m);
}

static void keep(party *p, int slot) {
    seating_note_order(p);
    party_note_positions(p);
    progress_copy(&p->slots.all[slot], &p->progress);
    p->slots.all[slot].play_seconds = p->roll->play_seconds;
    p->wants_save = true;
}

// Loading brings the whole party to the save point, wherever friends were.
void save_points_save(party *p, player *who, int slot) {
    if (slot >= SAVE_SLOTS || !save_points_under(p, who->seat)) return;
    keep(p, slot);
    const place *here = who->seat->where->place;
    progress_put_heroes(&p->slots.all[slot], p->adventure,
                        (destination){(int)(here - p->adventure->places), seat_hero(p, who->seat)->stance});
    save_points_show(p, who, false);
}

void save_points_replace_game(party *p, const progress *with) {
    party_interrupt(p);
    keep(p, SAVE_SLOTS);
    progress_copy(&p->progress, with);
    seating_begin_again(p);
    heroes_spread_out(p);
    party_send_bag(p);
}

void save_points_load(party *p, int slot) {
    progress loaded = {0};
    progress_copy(&loaded, &p->slots.all[slot]); // It may be the very slot that is about to be filled.
    save_points_replace_game(p, &loaded);
    progress_free(&loaded);
}

void save_points_propose_load(party *p, player *who, int slot) {
    if (slot >= ALL_SLOTS || p->slots.all[slot].hero_count == 0) return;
    if (p->present_count == 1 && !p->battle) {
        story_cancel(p);
        ballot_close(p);
        save_points_load(p, slot);
        return;
    }
    if (!party_can_act(p, who)) {
        player_notify(who, NOTICE_TROUBLE, text_of(MESSAGE_ID("That cannot be done now.")));
        return;
    }
    dialog_message question = {
        .words = text_of(MESSAGE_ID("{1} wants to go back to the save at *{2}*. The game as it is now will be kept.")),
        .choice_count = 2,
        .choices = {[CHOICE_STAY] = MESSAGE_ID("Keep playing"), [CHOICE_LOAD] = MESSAGE_ID("Load it")}};
    text_add_literal(&question.words, who->name);
    text_add_message(&question.words, save_points_describe(&p->slots.all[slot], p->adventure).place);
    party_interrupt(p);
    p->slot_proposed = slot;
    ballot_open(p, &question, who->member);
}

void save_points_count_votes(party *p) {
    int choice = ballot_result(p);
    if (choice == NONE) return;
    ballot_close(p);
    if (choice == CHOICE_LOAD) save_points_load(p, p->slot_proposed);
    seating_update(p);
}
