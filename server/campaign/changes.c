// changes.c: applying changes, if they still hold.
#include "server/campaign/changes.h"

bool change_apply(const change *c, const adventure *a, progress *p) {
    switch (c->kind) {
    case CHANGE_FLAG: return tally_get(&p->flags, c->id) == c->expected && progress_set_flag(p, c->id, c->amount);
    case CHANGE_STORY:
        if (p->story != c->expected) return false;
        p->story = c->amount;
        return true;
    case CHANGE_ITEMS: return progress_add_items(p, c->id, c->amount);
    case CHANGE_GOLD: return progress_add_gold(p, c->amount);
    case CHANGE_REST: progress_rest(p, a); return true;
    }
    return false;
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
