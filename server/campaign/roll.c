// roll.c: a campaign's members.
#include "server/campaign/roll.h"

#include "protocol/link/keys.h"
#include "shared/base/memory.h"
#include "shared/rules/rules.h"

void roll_free(roll *r) {
    free(r->members);
    free(r->claims);
    *r = (roll){0};
}

int roll_find(const roll *r, const public_key *key) {
    for (int i = 0; i < r->member_count; i++)
        if (key_equal(&r->members[i].key, key)) return i;
    return -1;
}

int roll_add(roll *r, const public_key *key) {
    int index = roll_find(r, key);
    if (index >= 0 || r->member_count == PARTY_MAX_MEMBERS) return index;
    APPEND(r->members, r->member_count)->key = *key;
    return r->member_count - 1;
}

void roll_remove(roll *r, int index) {
    REMOVE_AT(r->members, r->member_count, index);
    for (int i = r->claim_count - 1; i >= 0; i--) {
        if (r->claims[i].member == index)
            REMOVE_AT(r->claims, r->claim_count, i);
        else
            r->claims[i].member -= r->claims[i].member > index;
    }
}

int roll_shaper(const roll *r, const char *hero) {
    for (int i = 0; i < r->claim_count; i++)
        if (strcmp(r->claims[i].hero, hero) == 0) return r->claims[i].member;
    return -1;
}

void roll_claim(roll *r, int index, const char *hero) {
    if (roll_shaper(r, hero) >= 0 || r->claim_count == ROLL_MAX_CLAIMS) return;
    claim *made = APPEND(r->claims, r->claim_count);
    TEXT_COPY(made->hero, hero);
    made->member = index;
}

int roll_battle_speed(const roll *r) { return r->battle_speed ? r->battle_speed : USUAL_BATTLE_SPEED; }
