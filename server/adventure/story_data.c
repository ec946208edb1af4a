// story_data.c: the definitions of the journal's events, of endings, and of the adventure itself.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

void define_event(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->events, a->event_count, f->id), a->event_count, ADVENTURE_MAX_EVENTS);
    event_def *event = APPEND(a->events, a->event_count);
    TEXT_COPY(event->id, f->id);
    FORM_TEXT(f, "text", event->words, NULL);
    FORM_TEXT(f, "goal", event->goal, "");
}

void define_ending(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->endings, a->ending_count, f->id), a->ending_count, ADVENTURE_MAX_EVENTS);
    ending_def *ending = APPEND(a->endings, a->ending_count);
    TEXT_COPY(ending->id, f->id);
    FORM_TEXT(f, "words", ending->words, NULL);
}

static void read_music(loading *l, const form *f) {
    adventure *a = l->adventure;
    a->battle_music = definition_asset(l, f, "battle_music", ASSET_MUSIC, "");
    a->victory_music = definition_asset(l, f, "victory_music", ASSET_MUSIC, "");
    a->defeat_music = definition_asset(l, f, "defeat_music", ASSET_MUSIC, "");
    char ids[LIST_MAX_IDS][ID_BYTES];
    name_id name = NAME_NONE;
    for (int i = 0, count = form_ids(f, "music", ids, LIST_MAX_IDS); i < count; i++)
        definition_needs(f, "music", loading_named_asset(l, ASSET_MUSIC, ids[i], &name));
}

static void read_maps(loading *l, const form *f) {
    adventure *a = l->adventure;
    char ids[LIST_MAX_IDS][ID_BYTES];
    char id[ID_BYTES];
    FORM_STRING(f, "at", id, "start");
    int start_count = form_ids(f, "start", ids, LIST_MAX_IDS);
    if (start_count == 0) form_problem(f, "start", "'start' must name a map");
    for (int i = 0; i < start_count; i++) {
        destination start = {.place = loading_place(l, ids[i], form_position(f, "start"))};
        if (start.place == NONE) continue;
        loading_arrival(l, start.place, id, form_position(f, strcmp(id, "start") == 0 ? "start" : "at"), &start);
        *APPEND(a->starts, a->start_count) = start;
    }
    for (int i = 0, count = form_ids(f, "maps", ids, LIST_MAX_IDS); i < count; i++)
        loading_place(l, ids[i], form_position(f, "maps"));
    FORM_STRING(f, "arrival_room", id, "");
    a->last_place = id[0] ? loading_place(l, id, form_position(f, "arrival_room")) : NONE;
}

void define_adventure(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, NONE, a->id[0] != '\0', 1);
    if (a->hero_count == 0 && !l->problems->found[PROBLEM_FATAL])
        form_problem(f, "", "it needs a hero, in data/heroes.lua");
    TEXT_COPY(a->id, f->id);
    FORM_STRING(f, "title", a->title, NULL);
    FORM_TEXT(f, "goal", a->first_goal, "");
    FORM_TEXT(f, "last_words", a->last_words, "");
    a->version = form_int(f, "version", 1, STAT_MAX, 1);
    a->start_gold = form_int(f, "gold", 0, GOLD_MAX, 0);
    char ids[LIST_MAX_IDS][ID_BYTES];
    for (int i = 0, count = form_ids(f, "bag", ids, LIST_MAX_IDS); i < count; i++) {
        int item = definition_item(l, f, "bag", ids[i]);
        *APPEND(a->start_items, a->start_item_count) = item;
    }
    a->credits = memory_alloc(ADVENTURE_MAX_CREDITS, LABEL_BYTES);
    a->credit_count = form_lines(f, "credits", (char *)a->credits, LABEL_BYTES, ADVENTURE_MAX_CREDITS);
    for (int i = 0; i < a->credit_count; i++) loading_text(l, form_position(f, "credits"), a->credits[i]);
    read_music(l, f);
    read_maps(l, f);
}
