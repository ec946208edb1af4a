// roll.c: a campaign's members.
#include "server/campaign/roll.h"

#include "protocol/link/keys.h"
#include "shared/base/memory.h"

void roll_free(roll *r) {
    free(r->members);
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
