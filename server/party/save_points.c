// save_points.c: saving to a slot, and going back to one.
#include "server/party/save_points.h"

#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/party/ballot.h"
#include "server/party/interrupt.h"
#include "server/party/seating.h"

enum { TOUCH_UNITS = PIXELS(20), CHOICE_STAY = 0, CHOICE_LOAD = 1 };

static bool is_near_one(const place *where, point at, int32_t units) {
    for (int i = 0; i < where->resident_count; i++)
        if (where->residents[i].kind == RESIDENT_SAVE_POINT &&
            point_is_within(at, where->residents[i].stance.at, units))
            return true;
    return false;
}

bool save_points_under(const party *p, const seat *s) {
    return is_near_one(s->where->place, actor_position(&s->actor, p->clock), REACH_UNITS);
}

void save_points_note_step(party *p, const seat *s, point from) {
    const place *here = s->where->place;
    if (is_near_one(here, actor_position(&s->actor, p->clock), TOUCH_UNITS) && !is_near_one(here, from, TOUCH_UNITS))
        player_send(s->holder, &(message){.type = MESSAGE_CUE, .cue = {CUE_SOUND, p->clock, .name = "save_point"}});
}

static slot_entry describe(const progress *kept, const adventure *a) {
    const hero_state *first = progress_first_hero(kept, a);
    if (!first) return (slot_entry){0};
    slot_entry entry = {true, .level = rules_level(first->xp), .gold = kept->gold, .play_seconds = kept->play_seconds};
    TEXT_COPY(entry.place, a->names[a->places[adventure_place(a, first->map)].title]);
    return entry;
}

void save_points_show(const party *p, player *who, bool opens) {
    message m = {.type = MESSAGE_SLOTS, .slots.opens = opens};
    for (int i = 0; i < ALL_SLOTS; i++) m.slots.all[i] = describe(&p->slots.all[i], p->adventure);
    player_send(who, &m);
}

static void keep(party *p, int slot) {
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

void save_points_propose_load(party *p, player *who, int slot) {
    if (slot >= ALL_SLOTS || p->slots.all[slot].hero_count == 0 || !save_points_under(p, who->seat)) return;
    dialog_message question = {
        .words = text_of(MESSAGE_ID("{1} wants to go back to the save at *{2}*. The game as it is now will be kept.")),
        .choice_count = 2,
        .choices = {[CHOICE_STAY] = MESSAGE_ID("Keep playing"), [CHOICE_LOAD] = MESSAGE_ID("Load it")}};
    text_add_literal(&question.words, who->name);
    text_add_message(&question.words, describe(&p->slots.all[slot], p->adventure).place);
    party_interrupt(p);
    p->slot_proposed = slot;
    ballot_open(p, &question, who->member);
}

void save_points_count_votes(party *p) {
    int choice = ballot_result(p);
    if (choice == NONE) return;
    ballot_close(p);
    if (choice == CHOICE_LOAD) {
        progress loaded = {0};
        progress_copy(&loaded, &p->slots.all[p->slot_proposed]);
        keep(p, SAVE_SLOTS);
        heroes_restore(p, &loaded);
        progress_free(&loaded);
        heroes_spread_out(p);
        p->seats[0].where->just_entered = true;
        p->seats[0].where->scene_was_tried = false;
    }
    seating_update(p);
}
