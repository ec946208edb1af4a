// calls.c: finds the calls in a script, such as `odile:say(...)`, and the mistakes in how they are written.
#include "server/review/calls.h"

#include <ctype.h>

#include "server/review/methods.h"
#include "server/review/parts.h"
#include "shared/base/memory.h"

void script_add_stage(script_review *s, int place_index) {
    for (int i = 0; i < s->stage_count; i++)
        if (s->stages[i] == place_index) return;
    *APPEND(s->stages, s->stage_count) = place_index;
}

// The argument at `index`, if it is a string and no more.
static const token *literal_at(const tokens *t, int index) {
    bool stands_alone = token_is(t, index + 1, ",") || token_is(t, index + 1, ")");
    return token_at(t, index)->kind == TOKEN_STRING && stands_alone ? token_at(t, index) : NULL;
}

// Whether the token is the name in `:name(...)` or `:name "..."`.
static bool read_call(const tokens *t, int index, call *out) {
    if (!token_is(t, index - 1, ":") || t->all[index].kind != TOKEN_WORD) return false;
    *out = (call){.name = &t->all[index]};
    if (token_at(t, index + 1)->kind == TOKEN_STRING) out->first = token_at(t, index + 1);
    if (!token_is(t, index + 1, "(")) return true;
    out->first = literal_at(t, index + 2);
    if (out->first && token_is(t, index + 3, ",")) out->second = literal_at(t, index + 4);
    return true;
}

static void note_every_string(const tokens *t, name_set *set) {
    for (int i = 0; i < t->count; i++)
        if (t->all[i].kind == TOKEN_STRING && text_is_id(t->all[i].text)) names_add(set, t->all[i].text);
}

void calls_survey(script_review *s) {
    review *r = s->review;
    call c;
    for (int i = 0; i < s->tokens.count; i++) {
        if (!read_call(&s->tokens, i, &c)) continue;
        if (strcmp(c.name->text, "set_flag") == 0) {
            r->computes_flags |= !c.first;
            if (c.first && text_is_id(c.first->text)) names_add(&r->set_flags, c.first->text);
        }
        if (strcmp(c.name->text, "travel") != 0) continue;
        int to = c.first ? adventure_place(r->loading->adventure, c.first->text) : NONE;
        if (to != NONE) script_add_stage(s, to);
        s->roams |= to == NONE;
        if (!c.first) continue;
        names_add(&r->travel_maps, c.first->text);
        if (to == NONE)
            names_add(&r->loading->meant_maps, guess_among_names(c.first->text, &r->loading->listed[ASSET_MAP]).best);
    }
    if (s->roams) note_every_string(&s->tokens, &r->travel_maps);
}

// Any word that the script uses other than to call on, or to be called with a colon, may be something of its own.
static name_set find_own_words(const tokens *t) {
    name_set own = {0};
    for (int i = 0; i < t->count; i++) {
        bool is_called = token_is(t, i + 1, "(") && (token_is(t, i - 1, ":") || token_is(t, i - 1, "."));
        bool is_called_on = token_is(t, i + 1, ":") || token_is(t, i + 1, ".");
        if (t->all[i].kind == TOKEN_WORD && !is_called_on && (!is_called || token_is(t, i - 3, "function")))
            names_add(&own, t->all[i].text);
    }
    return own;
}

static void check_receiver(const script_review *s, int index, const name_set *own) {
    const token *word = token_at(&s->tokens, index);
    if (word->kind != TOKEN_WORD || token_is(&s->tokens, index - 1, ".") || names_have(own, word->text) ||
        strcmp(word->text, "self") == 0)
        return;
    guess meant = guess_among_names(word->text, own);
    loading_problem(s->review->loading, (source_pos){s->file, word->line}, "unknown variable '%s'%s", word->text,
                    meant.best[0] ? meant.hint : ": for an NPC, write local NAME = scene:actor(\"ID\") first");
}

// Whether `object.name(...)`, with its name at `index`, seems not to pass the object first, as a colon would.
// A lone argument is taken for something else unless it spells the object's name.
static bool lacks_its_object(const tokens *t, int index) {
    const token *first = token_at(t, index + 2);
    if (first->kind != TOKEN_WORD || isdigit((unsigned char)first->text[0])) return !token_is(t, index + 2, "(");
    for (int i = index + 2; i < t->count && t->all[i].depth >= first->depth; i++)
        if (token_is(t, i, token_at(t, index - 2)->text) || token_is(t, i, ",") || token_is(t, i, "(")) return false;
    return true;
}

// The words of say and choose; and whatever else reads as a sentence, since it may be said from a variable.
static void note_texts(const script_review *s) {
    const tokens *t = &s->tokens;
    int spoken_depth = INT32_MAX;
    for (int i = 0; i < t->count; i++) {
        const token *here = &t->all[i];
        if (here->depth < spoken_depth && !token_is(t, i, "(")) spoken_depth = INT32_MAX;
        if (token_is(t, i, "say") || token_is(t, i, "choose")) spoken_depth = here->depth + 1;
        if (here->kind != TOKEN_STRING || !here->text[0] || token_is(t, i - 2, "error")) continue;
        bool is_spoken = here->depth >= spoken_depth && !token_is(t, i - 1, "==") && !token_is(t, i - 1, "~=") &&
                         (here->depth == spoken_depth || !token_is(t, i - 1, "("));
        bool is_sentence = strchr(here->text, ' ') && strchr(".!?", here->text[strlen(here->text) - 1]);
        if (is_spoken || is_sentence) loading_text(s->review->loading, (source_pos){s->file, here->line}, here->text);
    }
}

void calls_check(script_review *s) {
    const tokens *t = &s->tokens;
    name_set own = find_own_words(t);
    call c;
    for (int i = 0; i < t->count; i++) {
        bool is_own = t->all[i].kind == TOKEN_WORD && names_have(&own, t->all[i].text);
        if (read_call(t, i, &c)) {
            check_receiver(s, i - 2, &own);
            if (!is_own || token_is(t, i - 2, "scene") || token_is(t, i - 2, "party")) method_check(s, &c);
        } else if (!is_own && token_is(t, i - 1, ".") && token_is(t, i + 1, "(") && method_exists(t->all[i].text) &&
                   lacks_its_object(t, i)) {
            const token *object = token_at(t, i - 2);
            loading_problem(s->review->loading, (source_pos){s->file, t->all[i].line},
                            "call this with a colon, as in %s:%s(...)",
                            object->kind == TOKEN_WORD ? object->text : "actor", t->all[i].text);
        }
    }
    names_free(&own);
    note_texts(s);
}
