// campaigns.c: loading, saving and unloading campaigns.
#include "server/core/world.h"

#include "server/party/play.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { UNLOAD_AFTER_MS = 60000, RETRY_SAVE_MS = 5000 };

static campaign *campaign_with_id(const server *s, const char *id) {
    return lookup_find(&s->campaigns, bytes_of_string(id));
}

campaign *campaign_named(const server *s, const char *name) {
    char id[FOLDED_NAME_BYTES];
    text_fold_name(name, id);
    return campaign_with_id(s, id);
}

static campaign *add_campaign(server *s, const char *id) {
    campaign *c = memory_alloc(1, sizeof *c);
    TEXT_COPY(c->id, id);
    lookup_add(&s->campaigns, bytes_of_string(c->id), c);
    return c;
}

void campaign_destroy(campaign *c) {
    party_destroy(c->party);
    roll_free(&c->roll);
    free(c->problem);
    free(c);
}

static void warn(void *s, const char *line) { server_log(s, LOG_WARNING, "%s", line); }

void campaign_start(server *s, campaign *c, saved_game *game) {
    c->party = party_create(&(party_desc){
        s->desc.adventure, &c->roll, &s->commons, game->progress, game->slots, {warn, s}, dice_bits(&s->dice)});
    game->progress = (progress){0};
    game->slots = (slots){0};
    c->last_played_ms = s->now_ms;
    campaign_list *emptiest = s->slices;
    for (campaign_list *list = s->slices; list < s->slices + SLICES; list++)
        if (list->count < emptiest->count) emptiest = list;
    *APPEND(emptiest->all, emptiest->count) = c;
}

campaign *campaign_add(server *s, const char *name) {
    char id[FOLDED_NAME_BYTES];
    text_fold_name(name, id);
    return add_campaign(s, id);
}

campaign *campaign_found(server *s, const char *name, bool open) {
    campaign *c = campaign_add(s, name);
    TEXT_COPY(c->roll.name, name);
    entropy_fill(&s->entropy, c->roll.code, PARTY_CODE_BYTES);
    c->roll.open = open;
    campaign_start(s, c, &(saved_game){.progress = progress_begin(s->desc.adventure, &s->dice)});
    return c;
}

static void request(const server *s, const campaign *c, store_operation operation, bytes body) {
    store_job job = {.operation = operation, .kind = STORED_CAMPAIGN, .revision = c->revision + 1, .body = body};
    TEXT_COPY(job.id, c->id);
    s->desc.out.store(s->desc.out.context, &job);
}

void campaign_load(server *s, campaign *c) {
    if (!c->loading) request(s, c, STORE_LOAD, (bytes){0});
    c->loading = true;
}

static campaign_summary summarise(const roll *r, const progress *p, const adventure *a) {
    campaign_summary summary = {.gold = p->gold, .battles_won = p->battles_won};
    TEXT_COPY(summary.name, r->name);
    TEXT_COPY(summary.map, progress_first_hero(p, a)->map);
    for (int i = 0; i < p->hero_count; i++) summary.xp = max_int(summary.xp, p->heroes[i].xp);
    return summary;
}

// One save at a time, so that a slow disk makes saves fewer rather than queued.
void campaign_save_if_due(server *s, campaign *c) {
    if (!c->party || !c->party->wants_save || c->saving || s->now_ms < c->retry_ms) return;
    const progress *p = party_progress_to_save(c->party);
    save_encode(s->desc.adventure, &c->roll, p, &c->party->slots, &s->record);
    c->being_saved = summarise(&c->roll, p, s->desc.adventure);
    c->party->wants_save = false;
    c->saving = c->copy_is_due = true;
    s->saves_under_way++;
    request(s, c, STORE_SAVE, buffer_bytes(&s->record));
}

static void take_saved(server *s, campaign *c, const char *failure) {
    c->saving = false;
    s->saves_under_way--;
    if (failure) {
        text words = text_of(MESSAGE_ID("Could not save: {1}"));
        text_add_literal(&words, failure);
        party_notify(c->party, NOTICE_TROUBLE, words);
        if (!c->save_failed) server_log(s, LOG_WARNING, "could not save the party \"%s\": %s", c->roll.name, failure);
        c->party->wants_save = true;
        c->retry_ms = s->now_ms + RETRY_SAVE_MS;
    } else {
        c->revision++;
        c->committed = c->being_saved;
        if (!c->party->wants_save) party_notify(c->party, NOTICE_SAVED, text_of(MESSAGE_ID("Saved")));
    }
    c->save_failed = failure;
    campaign_save_if_due(s, c);
}

// A campaign stays in memory for as long as it holds anything that the store does not.
bool campaign_unload_if_due(server *s, campaign *c) {
    const party *p = c->party;
    if (p->present_count > 0 || p->wants_save || c->saving) return false;
    if (s->now_ms < c->last_played_ms + UNLOAD_AFTER_MS && !party_is_worn_out(p)) return false;
    party_destroy(c->party);
    c->party = NULL;
    return true;
}

static bool read_record(server *s, campaign *c, const store_job *answer, saved_game *game) {
    error err;
    roll_free(&c->roll);
    c->revision = answer->revision;
    c->verdict = save_decode(s->unpacker, answer->body, s->desc.adventure, game, &err);
    if (c->verdict == SAVE_OK) {
        c->roll = game->roll;
        game->roll = (roll){0};
        c->committed = summarise(&c->roll, &game->progress, s->desc.adventure);
        return true;
    }
    c->problem = memory_copy_string(err.message);
    TEXT_COPY(c->committed.name, c->id);
    server_log(s, LOG_WARNING, "the campaign \"%s\" cannot be opened, and is left as it is: %s", c->id, c->problem);
    return false;
}

static void take_loaded(server *s, campaign *c, const store_job *answer) {
    saved_game game;
    c->loading = false;
    if (answer->failure)
        server_log(s, LOG_WARNING, "could not load the party \"%s\": %s", c->roll.name, answer->failure);
    else if (read_record(s, c, answer, &game))
        campaign_start(s, c, &game);
    lobby_loaded(s, c);
}

void campaigns_store_done(server *s, const store_job *answer) {
    if (answer->operation == STORE_FOUND) {
        saved_game game;
        campaign *c = add_campaign(s, answer->id);
        if (read_record(s, c, answer, &game)) copies_merge_import(s, c, &game);
        saved_game_free(&game);
    } else if (answer->operation == STORE_LOAD) {
        take_loaded(s, campaign_with_id(s, answer->id), answer);
    } else {
        take_saved(s, campaign_with_id(s, answer->id), answer->failure);
    }
}
