// admission.c: the three lists of keys, and the rule at the door.
#include "server/core/world.h"

#include "shared/base/memory.h"

static bytes key_bytes(const public_key *key) { return (bytes){key->bytes, KEY_BYTES}; }

bool admission_lists(const lookup *list, const public_key *key) { return lookup_find(list, key_bytes(key)); }

static void list_add(lookup *list, const listed_key *who) {
    if (admission_lists(list, &who->key)) return;
    listed_key *kept = memory_copy(who, 1, sizeof *who);
    lookup_add(list, key_bytes(&kept->key), kept);
}

static void list_remove(lookup *list, const public_key *key) {
    listed_key *kept = lookup_find(list, key_bytes(key));
    if (kept) lookup_remove(list, key_bytes(key));
    free(kept);
}

static void list_free(lookup *list) {
    for (int i = 0; i < list->count; i++) free(list->all[i].value);
    lookup_free(list);
}

void admission_free(admission *a) {
    list_free(&a->invited);
    list_free(&a->banned);
    list_free(&a->allowed);
}

// Why a key may not be here, whatever invite it shows.
static close_reason barred(const server *s, const public_key *key) {
    if (s->desc.has_owner && key_equal(&s->desc.owner, key)) return CLOSE_NONE;
    if (admission_lists(&s->admission.banned, key)) return CLOSE_BANNED;
    return s->desc.allow_list_only && !admission_lists(&s->admission.allowed, key) ? CLOSE_NOT_LISTED : CLOSE_NONE;
}

static void note_verdict(admission *a, const public_key *key, close_reason why) {
    for (int i = a->turned_away_count - 1; i >= 0; i--)
        if (key_equal(&a->turned_away[i], key)) REMOVE_AT(a->turned_away, a->turned_away_count, i);
    if (why == CLOSE_NONE) return;
    if (a->turned_away_count == TURNED_AWAY_KEPT) REMOVE_AT(a->turned_away, a->turned_away_count, 0);
    a->turned_away[a->turned_away_count++] = *key;
}

close_reason admission_judge(server *s, const visitor *v) {
    admission *a = &s->admission;
    close_reason why = barred(s, &v->key);
    bool is_welcome =
        v->invited || s->desc.open || admission_lists(&a->invited, &v->key) || admission_lists(&a->allowed, &v->key);
    if (why == CLOSE_NONE && !is_welcome) why = CLOSE_WRONG_INVITE;
    note_verdict(a, &v->key, why);
    return why;
}

// The record's id is the key in hex, and its body [name].
void admission_request(const server *s, store_operation operation, stored_kind kind, const listed_key *who) {
    uint8_t space[2 * NAME_BYTES];
    writer body = writer_over(space, sizeof space);
    write_open(&body);
    if (who->name[0]) write_string(&body, who->name);
    write_close(&body);
    store_job job = {.operation = operation, .kind = kind, .revision = 1, .body = writer_bytes(&body)};
    TEXT_COPY(job.id, key_to_hex(&who->key).digits);
    if (s->realm)
        realm_request(s, job);
    else
        s->desc.out.store(s->desc.out.context, &job);
}

void admission_remember(server *s, const public_key *key) {
    lookup *invited = &s->admission.invited;
    if (admission_lists(invited, key) || invited->count >= server_record_limit(s)) return;
    list_add(invited, &(listed_key){*key});
    admission_request(s, STORE_SAVE, STORED_PLAYER, &(listed_key){*key});
}

static lookup *list_of(admission *a, stored_kind kind) {
    if (kind == STORED_PLAYER) return &a->invited;
    if (kind == STORED_BAN) return &a->banned;
    return kind == STORED_ALLOWED ? &a->allowed : NULL;
}

static void change_list(server *s, lookup *list, bool removes, const listed_key *who) {
    if (removes)
        list_remove(list, &who->key);
    else
        list_add(list, who);
    peer *online = peer_with_key(s, &who->key);
    close_reason why = barred(s, &who->key);
    if (online && why != CLOSE_NONE) peer_drop(s, online, why);
}

void admission_store_done(server *s, const store_job *answer) {
    lookup *list = list_of(&s->admission, answer->kind);
    listed_key who = {0};
    if (!list || !key_from_hex(answer->id, &who.key)) return;
    if (answer->operation == STORE_FOUND) {
        reader body = reader_open(s->unpacker, answer->body);
        read_string(&body, who.name, sizeof who.name);
        change_list(s, list, answer->revision == 0, &who);
    } else if (answer->kind != STORED_PLAYER) {
        TEXT_COPY(who.name, s->errand.order.name);
        if (!answer->failure) change_list(s, list, answer->operation == STORE_DELETE, &who);
        orders_end(s, answer->failure);
    } else if (answer->failure) {
        if (s->realm)
            list_remove(list, &who.key); // The other servers must hear of it, so it is tried at the next visit.
        server_log(s, LOG_WARNING, "a new player will need the invite again after a restart: %s", answer->failure);
    }
}
