// changes.c: what each kind of change does.
#include "server/campaign/changes.h"

#include "shared/base/memory.h"

static exit_state exit_named(const progress *p, const adventure *a, const char *id) {
    int index = FIND(p->exits, p->exit_count, id);
    if (index != NONE) return p->exits[index];
    exit_state untouched = {0};
    TEXT_COPY(untouched.id, id);
    for (const place *room = a->places; room < END_OF(a->places, a->place_count); room++) {
        index = FIND(room->exits, room->exit_count, id);
        if (index != NONE) untouched.open = room->exits[index].open;
    }
    return untouched;
}

static exit_state exit_changed(const progress *p, const adventure *a, const change *c) {
    exit_state way = exit_named(p, a, c->id);
    if (c->kind == CHANGE_OPEN) {
        way.open = c->amount;
    } else {
        TEXT_COPY(way.map, a->places[c->amount].id);
        TEXT_COPY(way.arrival, a->places[c->amount].arrivals[c->arrival].id);
    }
    return way;
}

static bool exit_is_so(const progress *p, const adventure *a, const change *c) {
    exit_state now = exit_named(p, a, c->id);
    exit_state then = exit_changed(p, a, c);
    return now.open == then.open && strcmp(now.map, then.map) == 0 && strcmp(now.arrival, then.arrival) == 0;
}

bool change_is_so(const change *c, const adventure *a, const progress *p) {
    switch (c->kind) {
    case CHANGE_FLAG: return tally_get(&p->flags, c->id) == c->amount;
    case CHANGE_JOURNAL: return tally_get(&p->journal, c->id);
    case CHANGE_MODE: return progress_object(p, c->id)->mode == (object_mode)c->amount;
    case CHANGE_APPEAR: return progress_object(p, c->id)->place != OBJECT_NOWHERE;
    case CHANGE_VANISH: return progress_object(p, c->id)->place == OBJECT_NOWHERE;
    case CHANGE_OPEN:
    case CHANGE_LEAD: return exit_is_so(p, a, c);
    default: return false;
    }
}

bool changes_are_so(const changes *list, const adventure *a, const progress *p) {
    for (int i = 0; i < list->count; i++)
        if (!change_is_so(&list->all[i], a, p)) return false;
    return true;
}

static bool change_exit(progress *p, const adventure *a, const change *c) {
    exit_state way = exit_changed(p, a, c);
    int index = FIND(p->exits, p->exit_count, c->id);
    if (index == NONE && p->exit_count == PROGRESS_MAX_STATES) return false;
    *(index == NONE ? APPEND(p->exits, p->exit_count) : &p->exits[index]) = way;
    return true;
}

bool change_apply(const change *c, const adventure *a, progress *p) {
    if (c->is_guarded && (c->kind == CHANGE_STORY ? p->story : tally_get(&p->flags, c->id)) != c->expected)
        return false;
    if (change_is_so(c, a, p)) return true;
    switch (c->kind) {
    case CHANGE_FLAG: return progress_set_flag(p, c->id, c->amount);
    case CHANGE_ITEMS: return progress_add_items(p, c->id, c->amount);
    case CHANGE_GOLD: return progress_add_gold(p, c->amount);
    case CHANGE_JOURNAL: return progress_note_event(p, c->id);
    case CHANGE_OPEN:
    case CHANGE_LEAD: return change_exit(p, a, c);
    case CHANGE_STORY: p->story = c->amount; break;
    case CHANGE_REST: progress_rest(p, a); break;
    case CHANGE_MODE: progress_object(p, c->id)->mode = c->amount; break;
    case CHANGE_APPEAR: progress_object(p, c->id)->place = OBJECT_AT_HOME; break;
    case CHANGE_VANISH: progress_object(p, c->id)->place = OBJECT_NOWHERE; break;
    }
    return true;
}

bool changes_apply(const changes *list, const adventure *a, progress *p) {
    progress draft = {0};
    progress_copy(&draft, p);
    bool holds = true;
    for (int i = 0; holds && i < list->count; i++) holds = change_apply(&list->all[i], a, &draft);
    progress_free(holds ? p : &draft);
    if (holds) *p = draft;
    return holds;
}
