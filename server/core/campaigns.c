// campaigns.c: loading, saving and unloading campaigns.
#include "server/core/world.h"

#include <sodium.h>

#include "server/party/play.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { UNLOAD_AFTER_MS = 60000, RETRY_SAVE_MS = 5000 };

campaign *campaign_with_id(const server *s, const char *id) { return lookup_find(&s->campaigns, bytes_of_string(id)); }

campaign *campaign_named(const server *s, const char *name) {
    char id[FOLDED_NAME_BYTES];
    text_fold_name(name, id);
    return campaign_with_id(s, id);
}

campaign *campaign_with_code(const server *s, const uint8_t *code) {
    for (int i = 0; i < s->campaigns.count; i++) {
        campaign *c = campaign_at(s, i);
        if (!c->problem && sodium_memcmp(c->roll.code, code, PARTY_CODE_BYTES) == 0) return c;
    }
    return NULL;
}

int32_t campaign_present(const server *s, const campaign *c) {
    if (!c->party) return s->realm ? realm_present_elsewhere(s, c) : 0;
    int32_t present = 0;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) present |= (c->party->present[i] != NULL) << i;
    return present;
}

static campaign *add_campaign(server *s, const char *id) {
    campaign *c = memory_alloc(1, sizeof *c);
    TEXT_COPY(c->id, id);
    lookup_add(&s->campaigns, bytes_of_string(c->id), c);
    return c;
}

void campaign_destroy(campaign *c) {
    party_destroy(c->party);
    mailbox_free(&c->mail);
    roll_free(&c->roll);
    free(c->problem);
    free(c->saves);
    free(c);
}

static void warn(void *s, const char *line) { server_log(s, LOG_WARNING, "%s", line); }

void campaign_start(server *s, campaign *c, saved_game *game) {
    c->party = party_create(&(party_desc){
        s->desc.adventure, &c->roll, &s->commons, game->progress, game->slots, {warn, s}, dice_bits(&s->dice)});
    game->progress = (progress){0};
    game->slots = (slots){0};
    c->mail = mailbox_make();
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

static void request(server *s, const campaign *c, store_operation operation, bytes body) {
    store_job job = {.operation = operation, .kind = STORED_CAMPAIGN, .revision = c->revision + 1, .body = body};
    TEXT_COPY(job.id, c->id);
    if (s->realm)
        realm_request_campaign(s, c, job);
    else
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
    if (!c->party || !c->party->wants_save || c->saving || c->deleting || s->now_ms < c->retry_ms) return;
    const progress *p = party_progress_to_save(c->party);
    save_encode(s->desc.adventure, &c->roll, p, &c->party->slots, &s->record);
    c->being_saved = summarise(&c->roll, p, s->desc.adventure);
    c->party->wants_save = false;
    c->saving = c->copy_is_due = true;
    s->saves_under_way++;
    request(s, c, STORE_SAVE, buffer_bytes(&s->record));
}

static bool is_path(const char *words) { return words[0] == '/' || words[0] == '\\' || (words[0] && words[1] == ':'); }

// The store's words begin with a path, which is no business of a player's and could crowd out the cause. That
// is a message id if it is a common one.
static const char *cause_of(const char *failure) {
    for (const char *colon = NULL; is_path(failure) && (colon = strstr(failure, ": "));) failure = colon + 2;
    return failure;
}

static void take_saved(server *s, campaign *c, const char *failure) {
    c->saving = false;
    s->saves_under_way--;
    if (failure) {
        text words = text_of(MESSAGE_ID("Could not save: {1}"));
        text_add_message(&words, cause_of(failure));
        party_notify(c->party, NOTICE_TROUBLE, s->realm ? text_of(SAVING_IS_DELAYED) : words);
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

static void unload(const server *s, campaign *c) {
    listing_note_saves(s, c, party_progress_to_save(c->party), &c->party->slots);
    party_destroy(c->party);
    mailbox_free(&c->mail);
    c->party = NULL;
}

// A campaign stays in memory for as long as it holds anything that the store does not.
bool campaign_unload_if_due(server *s, campaign *c) {
    const party *p = c->party;
    if (p->present_count > 0 || p->wants_save || c->saving) return false;
    if (s->now_ms < c->last_played_ms + UNLOAD_AFTER_MS && !party_is_worn_out(p)) return false;
    if (s->realm && c->deleting) return false;
    unload(s, c);
    if (s->realm) realm_note_unloaded(s, c);
    return true;
}

static void unschedule(server *s, const campaign *c) {
    for (campaign_list *list = s->slices; list < s->slices + SLICES; list++)
        for (int i = list->count - 1; i >= 0; i--)
            if (list->all[i] == c) REMOVE_AT(list->all, list->count, i);
}

void campaign_abandon(server *s, campaign *c) {
    s->saves_under_way -= c->saving + c->deleting;
    c->saving = c->deleting = c->save_failed = false;
    unschedule(s, c);
    if (c->party) unload(s, c);
}

static bool read_record(server *s, campaign *c, const store_job *answer, saved_game *game) {
    error err;
    roll_free(&c->roll);
    free(c->problem);
    c->problem = NULL;
    c->revision = answer->revision;
    c->verdict = save_decode(s->unpacker, answer->body, s->desc.adventure, game, &err);
    if (c->verdict == SAVE_OK) {
        c->roll = game->roll;
        game->roll = (roll){0};
        c->committed = summarise(&c->roll, &game->progress, s->desc.adventure);
        listing_note_saves(s, c, &game->progress, &game->slots);
        return true;
    }
    c->save_count = 0;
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

void campaign_delete(server *s, campaign *c) {
    if (c->deleting) return;
    c->deleting = true;
    s->saves_under_way++;
    request(s, c, STORE_DELETE, (bytes){0});
}

static void forget(server *s, campaign *c) {
    unschedule(s, c);
    lookup_remove(&s->campaigns, bytes_of_string(c->id));
    if (s->imported == c) s->imported = NULL;
}

static void take_deleted(server *s, campaign *c, const char *failure) {
    c->deleting = false;
    s->saves_under_way--;
    if (failure) {
        server_log(s, LOG_WARNING, "could not delete the party \"%s\": %s", campaign_name(c), failure);
        founders_deleted(s, c, s->realm ? MESSAGE_ID("the realm's database does not answer") : cause_of(failure));
        campaign_save_if_due(s, c);
        return;
    }
    server_log(s, LOG_INFO, "the party \"%s\" was deleted", campaign_name(c));
    forget(s, c);
    founders_deleted(s, c, NULL);
    campaign_destroy(c);
}

campaign *campaign_take_entry(server *s, const store_job *entry, bool loads) {
    campaign *c = campaign_with_id(s, entry->id);
    if (entry->revision == 0) {
        if (c) forget(s, c);
        if (c) campaign_destroy(c);
        return NULL;
    }
    saved_game game;
    if (!c) c = add_campaign(s, entry->id);
    if (!loads && entry->fence == c->listed_fence && entry->revision == c->listed_revision) return c;
    c->listed_fence = loads ? 0 : entry->fence;
    c->listed_revision = loads ? 0 : entry->revision;
    if (read_record(s, c, entry, &game) && loads) campaign_start(s, c, &game);
    saved_game_free(&game);
    return c;
}

void campaigns_store_done(server *s, const store_job *answer) {
    if (answer->operation == STORE_FOUND) {
        saved_game game;
        campaign *c = add_campaign(s, answer->id);
        if (read_record(s, c, answer, &game)) copies_merge_import(s, c, &game);
        saved_game_free(&game);
    } else if (answer->operation == STORE_LOAD) {
        take_loaded(s, campaign_with_id(s, answer->id), answer);
    } else if (answer->operation == STORE_DELETE) {
        take_deleted(s, campaign_with_id(s, answer->id), answer->failure);
    } else {
        take_saved(s, campaign_with_id(s, answer->id), answer->failure);
    }
}
