// scripts.c: reads every script of the folder, and finds out how the maps use it.
#include "server/review/calls.h"

#include "server/review/parts.h"
#include "server/script/scene.h"
#include "shared/base/memory.h"

static void read_script(review *r, const char *id, script_review *s) {
    loading *l = r->loading;
    const script_def *used = FIND_ELEMENT(l->adventure->scripts, l->adventure->script_count, id);
    script_def spare = {0};
    s->review = r;
    asset_file(ASSET_SCRIPT, id, s->file);
    TEXT_COPY(spare.file, s->file);
    s->is_served = used && used < l->adventure->scripts + r->served_scripts;
    s->compiles =
        used ? !names_have(&l->doubtful, s->file)
             : loading_expect(l, (source_pos){s->file, 1},
                              resolver_read(l->files, s->file, &spare.source, l->err) && scene_check(&spare, l->err));
    s->tokens = tokens_read(buffer_bytes(used ? &used->source : &spare.source));
    buffer_free(&spare.source);
}

static void note_use(review *r, const lookup *by_id, int script, int place_index, bool as_cutscene) {
    if (script == NONE) return;
    const char *id = r->loading->adventure->scripts[script].id;
    script_review *s = lookup_find(by_id, bytes_of_string(id));
    if (!s) return;
    script_add_stage(s, place_index);
    s->is_cutscene |= as_cutscene;
    s->is_conversation |= !as_cutscene;
    if (as_cutscene) names_add(&r->set_flags, id);
}

static void note_uses(review *r, const lookup *by_id) {
    const adventure *a = r->loading->adventure;
    for (int index = 0; index < a->place_count; index++) {
        const place *p = &a->places[index];
        note_use(r, by_id, p->on_entry.script, index, true);
        for (int i = 0; i < p->trigger_count; i++) note_use(r, by_id, p->triggers[i].scene.script, index, true);
        for (int i = 0; i < p->resident_count; i++) {
            note_use(r, by_id, p->residents[i].scene.script, index, true);
            note_use(r, by_id, p->residents[i].script, index, false);
        }
    }
}

void review_scripts(review *r) {
    const name_set *ids = &r->loading->listed[ASSET_SCRIPT];
    script_review *all = memory_alloc(ids->count, sizeof *all);
    lookup by_id = {0};
    for (int i = 0; i < ids->count; i++) lookup_add(&by_id, bytes_of_string(names_at(ids, i)), &all[i]);
    note_uses(r, &by_id);
    for (int i = 0; i < ids->count; i++) {
        read_script(r, names_at(ids, i), &all[i]);
        calls_survey(&all[i]);
    }
    for (int i = 0; i < ids->count; i++) {
        if (all[i].compiles) calls_check(&all[i]);
        tokens_free(&all[i].tokens);
        free(all[i].stages);
    }
    lookup_free(&by_id);
    free(all);
}
