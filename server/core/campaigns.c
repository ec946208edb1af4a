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

static void start_playing(server *s, campaign *c, progress from) {
    c->party = party_create(&(party_desc){s->desc.adventure, &c->roll, from, {warn, s}, dice_bits(&s->dice)});
    c->last_played_ms = s->now_ms;
    campaign_list *emptiest = s->slices;
    for (campaign_list *list = s->slices; list < s->slices + SLICES; list++)
        if (list->count < emptiest->count) emptiest = list;
    *APPEND(emptiest->all, emptiest->count) = c;
}

campaign *campaign_found(server *s, const char *name, bool open) {
    char id[FOLDED_NAME_BYTES];
    text_fold_name(name, id);
    campaign *c = add_campaign(s, id);
    TEXT_COPY(c->roll.name, name);
    entropy_fill(&s->entropy, c->roll.code, PARTY_CODE_BYTES);
    c->roll.open = open;
    start_playing(s, c, progress_begin(s->desc.adventure));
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
    for (const hero_state *h = p->heroes; h < p->heroes + p->hero_count; h++) {
        summary.xp = max_int(summary.xp, h->xp);
        if (!summary.map[0] && adventure_hero(a, h->id) != NONE) TEXT_COPY(summary.map, h->map);
    }
    return summary;
}

// One save at a time, so that a slow disk makes saves fewer rather than queued.
void campaign_save_if_due(server *s, campaign *c) {
    if (!c->party || !c->party->wants_save || c->saving || s->now_ms < c->retry_ms) return;
    const progress *p = party_progress_to_save(c->party);
    save_encode(s->desc.adventure, &c->roll, p, &s->record);
    c->being_saved = summarise(&c->roll, p, s->desc.adventure);
    c->party->wants_save = false;
    c->saving = true;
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

static bool read_record(server *s, campaign *c, const store_job *answer, progress *p) {
    error err;
    roll_free(&c->roll);
    c->revision = answer->revision;
    c->verdict = save_decode(s->unpacker, answer->body, s->desc.adventure, &c->roll, p, &err);
    if (c->verdict == SAVE_OK) {
        c->committed = summarise(&c->roll, p, s->desc.adventure);
        return true;
    }
    c->problem = memory_copy_string(err.message);
    TEXT_COPY(c->committed.name, c->id);
    server_log(s, LOG_WARNING, "the campaign \"%s\" cannot be opened, and is left as it is: %s", c->id, c->problem);
    return false;
}

static void take_loaded(server *s, campaign *c, const store_job *answer) {
    progress p = {0};
    c->loading = false;
    if (answer->failure)
        server_log(s, LOG_WARNING, "could not load the party \"%s\": %s", c->roll.name, answer->failure);
    else if (read_record(s, c, answer, &p))
        start_playing(s, c, p);
    lobby_loaded(s, c);
}

void campaigns_store_done(server *s, const store_job *answer) {
    if (answer->operation == STORE_FOUND) {
        progress p = {0};
        read_record(s, add_campaign(s, answer->id), answer, &p);
        progress_free(&p);
    } else if (answer->operation == STORE_LOAD) {
        take_loaded(s, campaign_with_id(s, answer->id), answer);
    } else {
        take_saved(s, campaign_with_id(s, answer->id), answer->failure);
    }
}
