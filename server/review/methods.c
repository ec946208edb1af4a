// methods.c: checks the strings that a script passes against what the adventure has.
#include "server/review/methods.h"

#include "server/adventure/map_objects.h"
#include "server/review/parts.h"
#include "shared/base/memory.h"

static source_pos at(const script_review *s, const token *t) { return (source_pos){s->file, t->line}; }

static void check_defined(const script_review *s, const token *id, const char *kind, const void *all, int count,
                          size_t size) {
    if (definition_find(all, count, size, id->text) == NONE)
        report_unknown(s->review->loading, at(s, id), kind, guess_among(id->text, all, count, size));
}
#define CHECK_DEFINED(s, id, kind, array, count) check_defined((s), (id), (kind), (array), (count), sizeof *(array))

static const adventure *story(const script_review *s) { return s->review->loading->adventure; }

static void check_item(const script_review *s, const call *c) {
    const item_def *item = FIND_ELEMENT(story(s)->items, story(s)->item_count, c->first->text);
    CHECK_DEFINED(s, c->first, "item", story(s)->items, story(s)->item_count);
    if (item && item->is_natural)
        loading_problem(s->review->loading, at(s, c->first), "'%s' is part of a creature: nobody can carry it",
                        c->first->text);
}

static void check_object(const script_review *s, const call *c) {
    CHECK_DEFINED(s, c->first, "object", story(s)->objects, story(s)->object_count);
}

static void check_event(const script_review *s, const call *c) {
    CHECK_DEFINED(s, c->first, "event", story(s)->events, story(s)->event_count);
}

static void check_ending(const script_review *s, const call *c) {
    CHECK_DEFINED(s, c->first, "ending", story(s)->endings, story(s)->ending_count);
}

static void check_counter(const script_review *s, const call *c) {
    bool wants_shop = strcmp(c->name->text, "shop") == 0;
    const char *kind = wants_shop ? "shop" : "trainer";
    const counter_def *found = FIND_ELEMENT(story(s)->counters, story(s)->counter_count, c->first->text);
    CHECK_DEFINED(s, c->first, kind, story(s)->counters, story(s)->counter_count);
    if (found && (found->offer.kind == COUNTER_SHOP) != wants_shop)
        loading_problem(s->review->loading, at(s, c->first), "'%s' is not a %s", c->first->text, kind);
}

static bool check_asset(const script_review *s, const token *id, asset_kind kind) {
    return loading_expect(s->review->loading, at(s, id), loading_asset(s->review->loading, kind, id->text));
}

static void check_sound(const script_review *s, const call *c) { check_asset(s, c->first, ASSET_SOUND); }
static void check_effect(const script_review *s, const call *c) { check_asset(s, c->first, ASSET_SPRITE); }

static void check_served(const script_review *s, const token *id, bool is_served, const char *list) {
    if (!is_served && s->is_served && review_knows_the_way(s->review))
        loading_problem(s->review->loading, at(s, id), "only scripts use '%s', so list it in the '%s' of %s", id->text,
                        list, ADVENTURE_FILE);
}

static void check_music(const script_review *s, const call *c) {
    name_id name = adventure_name(story(s), c->first->text);
    if (check_asset(s, c->first, ASSET_MUSIC))
        check_served(s, c->first, name != NONE && name < s->review->served_names, "music");
}

static void check_travel(const script_review *s, const call *c) {
    loading *l = s->review->loading;
    int to = adventure_place(story(s), c->first->text);
    if (!check_asset(s, c->first, ASSET_MAP) || to == NONE) return;
    check_served(s, c->first, to < s->review->served_places, "maps");
    if (c->second) loading_arrival(l, to, c->second->text, at(s, c->second), &(destination){0});
}

// Whether the map has it; else its names of that kind are offered to the guess.
typedef bool stage_search(const adventure *a, const place *p, guess *g);

static bool search(guess *g, const char *name) {
    guess_offer(g, name);
    return strcmp(name, g->written) == 0;
}

static bool has_arrival(const adventure *a, const place *p, guess *g) {
    (void)a;
    for (int i = 0; i < p->arrival_count; i++)
        if (search(g, p->arrivals[i].id)) return true;
    return false;
}

static bool has_group(const adventure *a, const place *p, guess *g) {
    (void)a;
    for (int i = 0; i < p->group_count; i++)
        if (search(g, p->groups[i].id)) return true;
    return false;
}

static bool has_actor(const adventure *a, const place *p, guess *g) {
    for (int i = 0; i < p->resident_count; i++)
        if (p->residents[i].kind == RESIDENT_NPC && search(g, p->residents[i].id)) return true;
    for (int i = 0; i < a->hero_count; i++)
        if (search(g, a->heroes[i].id)) return true;
    return false;
}

static void check_on_stage(const script_review *s, const token *id, const char *kind, stage_search *has) {
    if (s->roams || !(s->is_conversation || s->is_cutscene) || loading_doubts(s->review->loading, id->text)) return;
    guess meant = {.written = id->text};
    for (int i = 0; i < s->stage_count; i++)
        if (has(story(s), &story(s)->places[s->stages[i]], &meant)) return;
    loading_problem(s->review->loading, at(s, id), "the map '%s' has no %s named '%s'%s",
                    story(s)->places[s->stages[0]].id, kind, id->text, meant.hint);
}

static void check_mark(const script_review *s, const call *c) { check_on_stage(s, c->first, "arrival", has_arrival); }
static void check_group(const script_review *s, const call *c) { check_on_stage(s, c->first, "monsters", has_group); }
static void check_actor(const script_review *s, const call *c) {
    check_on_stage(s, c->first, "npc or hero", has_actor);
}

static void check_word(const script_review *s, const token *word, const char *kind, const char *const *words) {
    guess meant = {.written = word->text};
    for (; *words; words++)
        if (search(&meant, *words)) return;
    report_unknown(s->review->loading, at(s, word), kind, meant);
}

static void check_facing(const script_review *s, const call *c) { check_word(s, c->first, "facing", facing_words); }
static void check_skill(const script_review *s, const call *c) { check_word(s, c->first, "skill", skill_words); }

static void check_fade(const script_review *s, const call *c) {
    check_word(s, c->first, "fade", (const char *const[]){"in", "out", NULL});
}

static void check_pose(const script_review *s, const call *c) {
    const char *poses[ACTION_VICTORY + 1] = {0};
    for (int i = ACTION_STAND; i <= ACTION_VICTORY; i++) poses[i - ACTION_STAND] = story(s)->names[i];
    check_word(s, c->first, "pose", poses);
}

static void check_text(const script_review *s, const call *c) {
    if (strlen(c->first->text) >= MESSAGE_ID_BYTES || text_length(bytes_of_string(c->first->text)) < 0)
        loading_problem(s->review->loading, at(s, c->first), "a text must be one line of at most %d bytes, in UTF-8",
                        MESSAGE_ID_BYTES - 1);
}

static void check_flag_name(const script_review *s, const call *c) {
    if (!text_is_id(c->first->text))
        loading_problem(s->review->loading, at(s, c->first), "the flag '%s' is not an id", c->first->text);
}

static void check_flag(const script_review *s, const call *c) {
    check_flag_name(s, c);
    review_flag_test(s->review, at(s, c->first), c->first->text);
}

typedef struct {
    char name[ID_BYTES];
    void (*check)(const script_review *s, const call *c); // Given a first argument. May be NULL.
    enum { IN_EITHER, IN_CUTSCENE, IN_CONVERSATION } use;
} method;

static const method methods[] = {
    {"actor", check_actor},
    {"say", check_text},
    {"choose", check_text},
    {"move_to", check_mark},
    {"move_by"},
    {"face", check_facing},
    {"pose", check_pose},
    {"effect", check_effect},
    {"check", check_skill},
    {"show"},
    {"hide"},
    {"wait"},
    {"camera", check_mark},
    {"fade", check_fade},
    {"music", check_music},
    {"sound", check_sound},
    {"shake"},
    {"lock"},
    {"gather", check_mark, IN_CUTSCENE},
    {"battle", check_group, IN_CUTSCENE},
    {"travel", check_travel, IN_CUTSCENE},
    {"flag", check_flag},
    {"set_flag", check_flag_name},
    {"local_flag", check_flag_name},
    {"set_local_flag", check_flag_name},
    {"story"},
    {"set_story"},
    {"journal", check_event},
    {"roll"},
    {"give", check_item},
    {"take", check_item},
    {"count", check_item},
    {"gold"},
    {"earn"},
    {"spend"},
    {"carries", check_object},
    {"rest"},
    {"shop", check_counter, IN_CONVERSATION},
    {"train", check_counter, IN_CONVERSATION},
    {"ending", check_ending, IN_CUTSCENE},
    {"new_game_plus", NULL, IN_CUTSCENE},
};

static const char string_methods[][ID_BYTES] = {"format", "len", "lower", "sub", "upper"};

bool method_exists(const char *name) { return FIND(methods, COUNT_OF(methods), name) != NONE; }

void method_check(const script_review *s, const call *c) {
    loading *l = s->review->loading;
    const char *name = c->name->text;
    int index = FIND(methods, COUNT_OF(methods), name);
    if (index == NONE) {
        if (FIND(string_methods, COUNT_OF(string_methods), name) == NONE)
            loading_problem(l, at(s, c->name), "unknown method '%s'%s", name,
                            GUESS(name, methods, COUNT_OF(methods)).hint);
        return;
    }
    const method *m = &methods[index];
    if (m->use == IN_CUTSCENE && s->is_conversation && !s->is_cutscene)
        loading_problem(
            l, at(s, c->name), "only a cutscene can call '%s', but the map '%s' has this as a conversation%s", name,
            story(s)->places[s->stages[0]].id, story(s)->places[s->stages[0]].is_public ? ", and is public" : "");
    else if (m->use == IN_CONVERSATION && s->is_cutscene && !s->is_conversation)
        loading_problem(l, at(s, c->name), "only a conversation can call '%s', but this is a cutscene", name);
    else if (m->check && c->first)
        m->check(s, c);
}
