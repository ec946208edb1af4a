// review.c: the order of a review, and the story's flags.
#include "server/review/parts.h"

#include "shared/base/memory.h"

bool review_knows_the_way(const review *r) {
    const loading *l = r->loading;
    for (int i = 0; i < l->misled_maps.count; i++) {
        int index = adventure_place(l->adventure, names_at(&l->misled_maps, i));
        if (index == NONE ? r->problems.found[PROBLEM_FATAL] > 0 : index < r->served_places) return false;
    }
    return l->adventure->start_count > 0;
}

void review_flag_test(review *r, source_pos where, const char *flag) {
    if (!text_is_id(flag)) return;
    names_add(&r->flags, flag);
    bool may_be_set = r->computes_flags || r->problems.found[PROBLEM_FATAL] || names_have(&r->set_flags, flag);
    if (!may_be_set)
        loading_warning(r->loading, where, "nothing sets the flag '%s'%s", flag,
                        guess_among_names(flag, &r->set_flags).hint);
}

static void note_flags(name_set *flags, const changes *list) {
    for (const change *c = list->all; c && c < END_OF(list->all, list->count); c++)
        if (c->kind == CHANGE_FLAG && text_is_id(c->id)) names_add(flags, c->id);
}

static void note_data_flags(review *r) {
    const adventure *a = r->loading->adventure;
    static const char *const games_own[] = {"ending", "new_game_plus", "dewdrops_won"};
    for (int i = 0; i < COUNT_OF(games_own); i++) names_add(&r->set_flags, games_own[i]);
    for (int i = 0; i < a->rule_count; i++) {
        note_flags(&r->set_flags, &a->rules[i].results);
        note_flags(&r->flags, &a->rules[i].conditions);
    }
    for (const place *p = a->places; p && p < END_OF(a->places, a->place_count); p++)
        for (int i = 0; i < p->group_count; i++)
            if (p->groups[i].flag[0]) names_add(&r->set_flags, p->groups[i].flag);
}

static void load_spare_maps(loading *l) {
    for (int i = 0; i < l->listed[ASSET_MAP].count; i++) {
        const char *id = names_at(&l->listed[ASSET_MAP], i);
        char file[FILE_NAME_BYTES];
        asset_file(ASSET_MAP, id, file);
        loading_place(l, id, (source_pos){file, 1});
    }
    load_map_commands(l);
}

review *review_create(resolver files, const name_set *listing) {
    review *r = memory_alloc(1, sizeof *r);
    loading *l = r->loading = loading_run(files, listing, &r->problems);
    r->served_places = l->adventure->place_count;
    r->served_scripts = l->adventure->script_count;
    r->served_names = l->adventure->name_count;
    l->severity = PROBLEM_ERROR;
    load_spare_maps(l);
    note_data_flags(r);
    review_scripts(r);
    review_maps(r);
    review_reach(r);
    review_pictures(r);
    review_translations(r);
    for (int i = 0; i < r->set_flags.count; i++) names_add(&r->flags, names_at(&r->set_flags, i));
    problems_sort(&r->problems);
    return r;
}

// A spare map leaves its names, objects and scripts all over the adventure, so it is simplest to load that again.
adventure *review_take_adventure(review *r, error *err) {
    const adventure *a = r->loading->adventure;
    if (!problems_allow_play(&r->problems, err)) return NULL;
    if (a->place_count > r->served_places) return adventure_load(r->loading->files, err);
    adventure *taken = loading_finish(r->loading);
    r->loading = NULL;
    return taken;
}

void review_destroy(review *r) {
    if (r->loading) adventure_destroy(loading_finish(r->loading));
    name_set *sets[] = {&r->reached_maps, &r->travel_maps, &r->flags, &r->set_flags, &r->seen_pictures};
    for (int i = 0; i < COUNT_OF(sets); i++) names_free(sets[i]);
    problems_free(&r->problems);
    free(r);
}
