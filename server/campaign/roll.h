// roll.h: who a campaign belongs to. Unlike its progress, this is never rolled back.
#pragma once

#include "protocol/game/message.h"

typedef struct {
    public_key key;
    char name[NAME_BYTES];
    char hero[ID_BYTES]; // The one they held last; may be empty.
    int32_t events_seen; // How long the journal was when they were last there.
} member;

typedef struct {
    char name[NAME_BYTES];
    uint8_t code[PARTY_CODE_BYTES]; // Lets whoever shows it straight in.
    bool open;                      // So does the name.
    bool waits_for_all;             // Story text never goes on without everyone.
    bool auto_followers;            // Heroes that nobody holds play themselves in battle.
    int32_t play_seconds;
    member *members; // The founder first.
    int member_count;
} roll; // All zero is empty.

void roll_free(roll *r);
int roll_find(const roll *r, const public_key *key); // -1 if they are not a member.
int roll_add(roll *r, const public_key *key);        // Their index, whether or not they are new; -1 if it is full.
