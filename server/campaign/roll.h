// roll.h: who a campaign belongs to. Unlike its progress, this is never rolled back.
#pragma once

#include "protocol/game/message.h"

enum { ROLL_MAX_CLAIMS = 64 };

typedef enum { WISH_UNSAID, WISH_ACTIVE, WISH_WAIT } pace_wish;

// The first member to take a hero may shape it.
typedef struct {
    char hero[ID_BYTES];
    int32_t member;
} claim;

typedef struct {
    public_key key;
    char name[NAME_BYTES];
    char hero[ID_BYTES]; // The one they held last; may be empty.
    int32_t events_seen; // How long the journal was when they were last there.
    pace_wish pace;
} member;

typedef struct {
    char name[NAME_BYTES];
    uint8_t code[PARTY_CODE_BYTES]; // Lets whoever shows it straight in.
    bool open;                      // So does the name.
    bool waits_for_all;             // Story text never goes on without everyone.
    bool auto_followers;            // Heroes that nobody holds play themselves in battle.
    int32_t battle_speed;           // 0 until it is chosen.
    int32_t play_seconds;
    member *members; // The founder first.
    int member_count;
    claim *claims;
    int claim_count;
} roll; // All zero is empty.

void roll_free(roll *r);
int roll_find(const roll *r, const public_key *key); // -1 if they are not a member.
int roll_add(roll *r, const public_key *key);        // Their index, whether or not they are new; -1 if it is full.
void roll_remove(roll *r, int index); // Later members move up, and the heroes that they claimed are free again.

int roll_shaper(const roll *r, const char *hero);      // A member; -1 if nobody has taken it yet.
void roll_claim(roll *r, int index, const char *hero); // Unless someone has.
int roll_battle_speed(const roll *r);
