// room_data.c: the definitions of objects, and of the commands and actions of rooms.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

#define ANYWHERE "anywhere"

enum { MAX_RULES = 10000 };

static const char *const modes[] = {"none", "closed", "open", "off", "lit", "full", "empty", NULL};
static const char *const deeds[] = {"examine", "take",  "open", "close", "light", "put_out",
                                    "fill",    "empty", "use",  "drop",  NULL};

static int32_t read_deeds(const form *f, const char *key) {
    char verbs[DEEDS][ID_BYTES];
    int32_t bits = 0;
    for (int i = 0, count = form_ids(f, key, verbs, DEEDS); i < count; i++)
        bits |= 1 << form_word_index(f, key, verbs[i], deeds);
    return bits;
}

void define_object(loading *l, const form *f) {
    static const char *const genders[] = {"masculine", "feminine", "neuter", NULL};
    adventure *a = l->adventure;
    definition_is_new(f, adventure_object(a, f->id), a->object_count, ADVENTURE_MAX_OBJECTS);
    object_def o = {.label = definition_label(l, f), .home = NONE};
    TEXT_COPY(o.id, f->id);
    FORM_TEXT(f, "phrase", o.phrase, a->names[o.label]);
    o.gender = form_word(f, "gender", genders, GENDER_MASCULINE);
    FORM_TEXT(f, "description", o.description, "");
    o.sprite = definition_asset(l, f, "sprite", ASSET_SPRITE, f->id);
    name_id picture = definition_asset(l, f, "picture", ASSET_SPRITE, "");
    TEXT_COPY(o.picture, a->names[picture]);
    o.portable = form_bool(f, "portable", false);
    o.is_story = form_bool(f, "story", false);
    o.hidden = form_bool(f, "hidden", false);
    o.solid = !o.portable && form_bool(f, "solid", true);
    o.mode = form_word(f, "mode", modes, OBJECT_PLAIN);
    o.passable = form_word(f, "passable", modes, OBJECT_OPEN);
    o.needs_command = read_deeds(f, "needs_command");
    o.never = read_deeds(f, "never");
    *APPEND(a->objects, a->object_count) = o;
}

// The rule is in the adventure already, so that what it holds is freed if Lua raises an error.
typedef struct {
    const adventure *adventure;
    const form *form;
    const place *room; // NULL for anywhere.
} rule_reader;

static int find_object(const rule_reader *r, const char *key, const char *id) {
    const adventure *a = r->adventure;
    int object = adventure_object(a, id);
    if (object == NONE && (id[0] || !r->form->notes->is_faulty))
        form_unknown(r->form, key, "object", GUESS(id, a->objects, a->object_count));
    return object;
}

// A map that is there but was not loaded is not this rule's fault, if an exit or the start has gone wrong.
static int find_map(loading *l, const form *f, const char *key, const char *id) {
    const adventure *a = l->adventure;
    int found = adventure_place(a, id);
    if (found != NONE) return found;
    f->notes->is_faulty = true;
    bool is_there = names_have(&l->listed[ASSET_MAP], id) || names_have(&l->unread_maps, id);
    if (!is_there)
        form_problem(f, key, "unknown map '%s'%s", id, guess_among_names(id, &l->listed[ASSET_MAP]).hint);
    else if (a->start_count > 0 && l->misled_maps.count == 0)
        form_problem(f, key, "no exit leads to the map '%s': add one, or list it in the adventure's 'maps'", id);
    names_add(&l->meant_maps, id);
    return NONE;
}

static change *add(changes *list, change_kind kind, const char *id, int32_t amount) {
    change *c = APPEND(list->all, list->count);
    *c = (change){.kind = kind, .amount = amount};
    TEXT_COPY(c->id, id);
    return c;
}

static change *add_local(const rule_reader *r, changes *list, change_kind kind, const char *name, int32_t amount) {
    if (!r->room) form_fail(r->form, "local flags and exits need a map");
    char id[SCOPED_ID_BYTES];
    scoped_id(id, r->room->id, name);
    if (kind != CHANGE_FLAG && FIND(r->room->exits, r->room->exit_count, id) == NONE &&
        !names_have(&r->form->loading->misled_maps, r->room->id))
        form_problem(r->form, "", "no exit of this map has the direction '%s'", name);
    return add(list, kind, id, amount);
}

static void read_flags(const rule_reader *r, const char *key, bool local, changes *list) {
    form_pair pairs[FORM_MAX_PAIRS];
    for (int i = 0, count = form_pairs(r->form, key, pairs); i < count; i++) {
        if (pairs[i].word[0])
            form_problem(r->form, key, "the flag '%s' must be true, false or a whole number", pairs[i].id);
        if (local)
            add_local(r, list, CHANGE_FLAG, pairs[i].id, pairs[i].number);
        else
            add(list, CHANGE_FLAG, pairs[i].id, pairs[i].number);
    }
}

static void read_modes(const rule_reader *r, const char *key, changes *list) {
    form_pair pairs[FORM_MAX_PAIRS];
    for (int i = 0, count = form_pairs(r->form, key, pairs); i < count; i++) {
        find_object(r, key, pairs[i].id);
        add(list, CHANGE_MODE, pairs[i].id, form_word_index(r->form, pairs[i].id, pairs[i].word, modes));
    }
}

static void read_presence(const rule_reader *r, const char *key, change_kind kind, changes *list) {
    char ids[FORM_MAX_PAIRS][ID_BYTES];
    for (int i = 0, count = form_ids(r->form, key, ids, FORM_MAX_PAIRS); i < count; i++) {
        int object = find_object(r, key, ids[i]);
        if (object != NONE && r->adventure->objects[object].home == NONE && r->form->loading->misled_maps.count == 0 &&
            !loading_doubts(r->form->loading, ids[i]))
            form_problem(r->form, key, "the object '%s' is on no map", ids[i]);
        add(list, kind, ids[i], 0);
    }
}

static void read_exits(const rule_reader *r, const char *key, bool open, changes *list) {
    char directions[FORM_MAX_PAIRS][ID_BYTES];
    for (int i = 0, count = form_ids(r->form, key, directions, FORM_MAX_PAIRS); i < count; i++)
        add_local(r, list, CHANGE_OPEN, directions[i], open);
}

// lead = { north = "MAP ARRIVAL" }
static void read_lead(loading *l, const rule_reader *r, form_pair *lead, changes *list) {
    const adventure *a = r->adventure;
    char *arrival = strchr(lead->word, ' ');
    if (!arrival) form_fail(r->form, "'lead' must be written { %s = \"MAP ARRIVAL\" }", lead->id);
    *arrival++ = '\0';
    int to = find_map(l, r->form, "lead", lead->word);
    if (to != NONE && loading_arrival(l, to, arrival, form_position(r->form, "lead"), &(destination){0}))
        add_local(r, list, CHANGE_LEAD, lead->id, to)->arrival =
            FIND(a->places[to].arrivals, a->places[to].arrival_count, arrival);
}

static void read_results(loading *l, const rule_reader *r, room_rule *rule) {
    read_flags(r, "flags", false, &rule->results);
    read_flags(r, "local_flags", true, &rule->results);
    read_modes(r, "modes", &rule->results);
    read_presence(r, "appear", CHANGE_APPEAR, &rule->results);
    read_presence(r, "vanish", CHANGE_VANISH, &rule->results);
    read_exits(r, "open", true, &rule->results);
    read_exits(r, "close", false, &rule->results);
    form_pair leads[FORM_MAX_PAIRS];
    for (int i = 0, count = form_pairs(r->form, "lead", leads); i < count; i++)
        read_lead(l, r, &leads[i], &rule->results);
    char event[ID_BYTES];
    FORM_STRING(r->form, "journal", event, "");
    if (event[0] && FIND(r->adventure->events, r->adventure->event_count, event) == NONE)
        form_unknown(r->form, "journal", "event", GUESS(event, r->adventure->events, r->adventure->event_count));
    if (event[0]) add(&rule->results, CHANGE_JOURNAL, event, 1);
    FORM_TEXT(r->form, "say", rule->say, "");
    FORM_STRING(r->form, "sound", rule->sound, "");
    definition_needs(r->form, "sound", loading_asset(l, ASSET_SOUND, rule->sound));
}

static room_rule *read_rule(loading *l, const form *f, rule_reader *r) {
    adventure *a = l->adventure;
    definition_is_new(f, NONE, a->rule_count, MAX_RULES);
    bool is_anywhere = adventure_place(a, f->id) == NONE && strcmp(f->id, ANYWHERE) == 0;
    int room = is_anywhere ? NONE : find_map(l, f, "", f->id);
    if (room == NONE && !is_anywhere) form_abandon(f);
    *r = (rule_reader){a, f, room == NONE ? NULL : &a->places[room]};
    room_rule *rule = APPEND(a->rules, a->rule_count);
    *rule = (room_rule){.place = room, .object = NONE, .with = NONE};
    read_flags(r, "if_flags", false, &rule->conditions);
    read_flags(r, "if_local_flags", true, &rule->conditions);
    read_modes(r, "if_modes", &rule->conditions);
    read_results(l, r, rule);
    return rule;
}

void define_command(loading *l, const form *f) {
    rule_reader r;
    room_rule *rule = read_rule(l, f, &r);
    char id[ID_BYTES];
    rule->deed = form_word(f, "verb", deeds, REQUIRED);
    FORM_STRING(f, "object", id, NULL);
    rule->object = find_object(&r, "object", id);
    if (rule->deed != DEED_USE) return;
    FORM_STRING(f, "with", id, NULL);
    rule->with = find_object(&r, "with", id);
}

void define_action(loading *l, const form *f) {
    rule_reader r;
    room_rule *rule = read_rule(l, f, &r);
    rule->is_action = true;
    if (rule->results.count == 0)
        form_fail(f, "an action fires when it would change something, so it needs a result, such as a flag");
}
