// story_data.c: the definitions of the journal's events, of endings, and of the adventure itself.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

void define_event(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->events, a->event_count, f->id), a->event_count, ADVENTURE_MAX_EVENTS);
    event_def *event = APPEND(a->events, a->event_count);
    TEXT_COPY(event->id, f->id);
    FORM_STRING(f, "text", event->words, NULL);
    FORM_STRING(f, "goal", event->goal, "");
}

void define_ending(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->endings, a->ending_count, f->id), a->ending_count, ADVENTURE_MAX_EVENTS);
    ending_def *ending = APPEND(a->endings, a->ending_count);
    TEXT_COPY(ending->id, f->id);
    FORM_STRING(f, "words", ending->words, NULL);
}

static void read_music(loading *l, const form *f) {
    adventure *a = l->adventure;
    a->battle_music = definition_asset(l, f, "battle_music", ASSET_MUSIC, "");
    a->victory_music = definition_asset(l, f, "victory_music", ASSET_MUSIC, "");
    a->defeat_music = definition_asset(l, f, "defeat_music", ASSET_MUSIC, "");
    char ids[LIST_MAX_IDS][ID_BYTES];
    name_id name = NAME_NONE;
    for (int i = 0, count = form_ids(f, "music", ids, LIST_MAX_IDS); i < count; i++)
        definition_needs(l, f, loading_named_asset(l, ASSET_MUSIC, ids[i], &name));
}

static void read_maps(loading *l, const form *f) {
    adventure *a = l->adventure;
    source_pos here = form_position(f, ADVENTURE_FILE);
    char ids[LIST_MAX_IDS][ID_BYTES];
    char id[ID_BYTES];
    FORM_STRING(f, "at", id, "start");
    for (int i = 0, count = form_ids(f, "start", ids, LIST_MAX_IDS); i < count; i++)
        definition_needs_map(l, f, loading_destination(l, ids[i], id, here, APPEND(a->starts, a->start_count)));
    if (a->start_count == 0) form_fail(f, "'start' must name a map");
    int index = NONE;
    for (int i = 0, count = form_ids(f, "maps", ids, LIST_MAX_IDS); i < count; i++)
        definition_needs_map(l, f, loading_place(l, ids[i], here, &index));
    FORM_STRING(f, "arrival_room", id, "");
    a->last_place = NONE;
    if (id[0]) definition_needs_map(l, f, loading_place(l, id, here, &a->last_place));
}

void define_adventure(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, NONE, a->id[0] != '\0', 1);
    if (a->hero_count == 0) form_fail(f, "it needs a hero, in data/heroes.lua");
    TEXT_COPY(a->id, f->id);
    FORM_STRING(f, "title", a->title, NULL);
    FORM_STRING(f, "goal", a->first_goal, "");
    FORM_STRING(f, "last_words", a->last_words, "");
    a->version = form_int(f, "version", 1, STAT_MAX, 1);
    a->start_gold = form_int(f, "gold", 0, GOLD_MAX, 0);
    char ids[LIST_MAX_IDS][ID_BYTES];
    for (int i = 0, count = form_ids(f, "bag", ids, LIST_MAX_IDS); i < count; i++) {
        int item = definition_item(l, f, ids[i]);
        *APPEND(a->start_items, a->start_item_count) = item;
    }
    a->credits = memory_alloc(ADVENTURE_MAX_CREDITS, LABEL_BYTES);
    a->credit_count = form_lines(f, "credits", (char *)a->credits, LABEL_BYTES, ADVENTURE_MAX_CREDITS);
    read_music(l, f);
    read_maps(l, f);
}
