// message.h: what travels on the reliable stream. The numbers and the order of fields are on the wire: add to the end.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/game/state.h"
#include "protocol/link/wire.h"
#include "shared/base/text.h"

enum {
    LOBBY_MAX_PARTIES = 24,
    BAG_MAX_STACKS = 256,
    STACK_MAX_ITEMS = 99,
    DIALOG_MAX_CHOICES = 10,
    SAVE_SLOTS = 3,
    ALL_SLOTS = SAVE_SLOTS + 1, // The last keeps the game as it was before a slot was last loaded.
    JOURNAL_MAX_LINES = 256,
    COPY_PIECE_BYTES = 2048,
    COPY_MAX_BYTES = 64 << 10,
    QUICK_PHRASES = 6,
    FILE_NAME_BYTES = 256,
    FILE_HASH_BYTES = 16,
    MESSAGE_ENCODED_BYTES = 4096, // Enough for any message of this version.
};

typedef enum {
    // From the server.
    MESSAGE_WELCOME,
    MESSAGE_FILE,
    MESSAGE_NAME,
    MESSAGE_HERO,
    MESSAGE_TECH,
    MESSAGE_ITEM,
    MESSAGE_LOBBY,
    MESSAGE_DENIED,
    MESSAGE_KNOCKING,
    MESSAGE_JOINED,
    MESSAGE_MEMBERS,
    MESSAGE_KNOCK,
    MESSAGE_BAG,
    MESSAGE_DIALOG,
    MESSAGE_CUE,
    MESSAGE_NOTICE,
    MESSAGE_HEARD,
    MESSAGE_REJECTED,
    MESSAGE_JOURNAL,
    MESSAGE_SLOTS,
    MESSAGE_GUEST,
    MESSAGE_COPY,
    // From a client.
    MESSAGE_JOIN = 64,
    MESSAGE_ADMIT,
    MESSAGE_INTERACT,
    MESSAGE_ANSWER,
    MESSAGE_COMMAND,
    MESSAGE_POINT,
    MESSAGE_CHAT,
    MESSAGE_REQUEST,
    MESSAGE_TYPES,
} message_type;

typedef struct {
    char adventure[ID_BYTES];
    char title[LABEL_BYTES];
    int32_t speed;
} welcome_message;

// A file that both ends must have alike, for prediction to agree with the server.
typedef struct {
    char name[FILE_NAME_BYTES];
    uint8_t hash[FILE_HASH_BYTES];
} file_entry;

typedef struct {
    char label[LABEL_BYTES];
    char sprite[ID_BYTES];
} hero_entry;

typedef enum { AIM_NOTHING, AIM_FOE, AIM_ALL_FOES, AIM_ALLY, AIM_ALL_ALLIES, AIM_FALLEN_ALLY, AIM_KINDS } aim;

// A tech or an item. One that aims at nothing has no use in battle.
typedef struct {
    char label[LABEL_BYTES];
    char about[LABEL_BYTES];
    aim aim;
    int32_t mp, hero, slot; // Of a tech: its cost, whose it is, and its bit in SEAT_TECHS.
} move_entry;

typedef struct {
    char name[NAME_BYTES];
    int32_t members, online;
    bool is_mine;
} lobby_party;

typedef struct {
    int count;
    lobby_party parties[LOBBY_MAX_PARTIES]; // The player's own, then others with someone present.
} lobby_message;

typedef struct {
    char party[NAME_BYTES];
    uint8_t code[PARTY_CODE_BYTES];
    int32_t member; // The player's own index.
} joined_message;

typedef struct {
    char name[NAME_BYTES];
    bool online;
} member_entry;

typedef struct {
    int count;
    member_entry all[PARTY_MAX_MEMBERS];
} members_message;

typedef struct {
    int32_t serial; // 0 when nobody is asking to join.
    char name[NAME_BYTES];
} knock_message;

typedef struct {
    int32_t item, count;
} bag_stack;

typedef struct {
    int count;
    bag_stack stacks[BAG_MAX_STACKS];
} bag_message;

typedef struct {
    int32_t serial; // 0 closes the window.
    bool shared;    // The whole party sees it, and it waits for them.
    char speaker[LABEL_BYTES];
    text words;
    int choice_count;
    char choices[DIALOG_MAX_CHOICES][LABEL_BYTES];
    bool cancellable;       // Cancel picks the last choice.
    char picture[ID_BYTES]; // A sprite to show above it, playing `stand`; may be empty.
} dialog_message;

typedef enum {
    CUE_SOUND,  // `name`, from where `actor` stands if there is one.
    CUE_EFFECT, // The sprite `name` on `actor`, travelling in the facing `amount`.
    CUE_BANNER, // `words`; empty to take it down.
    CUE_DAMAGE, // `amount` over `actor`, as are the next three.
    CUE_CRITICAL,
    CUE_HEALING,
    CUE_MP_GAIN,
    CUE_MISS,
    CUE_PING,   // A friend, whose name is the argument of `words`, points out `at` on the map `name`.
    CUE_ENDING, // The adventure's ending `name` has been reached; `words` are its last.
} cue_kind;

// Something to show or play once.
typedef struct {
    cue_kind kind;
    int32_t step, actor, amount;
    char name[ID_BYTES];
    text words;
    point at;
} cue_message;

typedef enum { NOTICE_NEWS, NOTICE_ARRIVAL, NOTICE_SAVED, NOTICE_TROUBLE } notice_kind;

typedef struct {
    notice_kind kind;
    text words;
} notice_message;

typedef struct {
    char from[NAME_BYTES]; // Not sent by a client.
    char line[CHAT_BYTES];
    bool is_phrase;   // The line is a message id, to translate.
    bool is_stranger; // It comes from another party, on a public map.
} chat_message;

typedef enum {
    JOURNAL_GOAL,        // What to do next. It comes first, and begins the journal afresh.
    JOURNAL_WHEREABOUTS, // Where a story object was left.
    JOURNAL_EVENT,       // The story so far, oldest first.
    JOURNAL_MISSED,      // An event that happened while this player was away.
} journal_kind;

typedef struct {
    journal_kind kind;
    text words;
} journal_line;

typedef struct {
    bool used;
    char place[LABEL_BYTES];
    int32_t level, gold, play_seconds;
} slot_entry;

// The answer to confirming on a save point, which opens the save screen; sent again once a slot has been saved.
typedef struct {
    bool opens;
    slot_entry all[ALL_SLOTS];
} slots_message;

// Who an actor from another party is.
typedef struct {
    int32_t actor;
    char name[NAME_BYTES];
} guest_message;

// A piece of the party's latest save, for the client to keep. Pieces come in order.
typedef struct {
    int32_t offset, total, size;
    uint8_t data[COPY_PIECE_BYTES];
} copy_message;

typedef enum {
    REQUEST_PAUSE,        // 1 to pause everyone, 0 to go on.
    REQUEST_STAY,         // Cancels the countdown to leave the area.
    REQUEST_GO_TO,        // A friend's seat.
    REQUEST_SKIP,         // 1 to vote for skipping the scene, 0 to take that back.
    REQUEST_PING,         // The spot ahead of the hero.
    REQUEST_PHRASE,       // The index of a quick phrase to say.
    REQUEST_JOURNAL,      // Answered by its lines.
    REQUEST_BELONGINGS,   // Answered by a dialog: look around, or pick an object that the party carries.
    REQUEST_GIVE_SEAT,    // The index of the watcher to hand one's hero to.
    REQUEST_ASK_SEAT,     // A watcher would like a turn.
    REQUEST_AUTO,         // The leader sets PARTY_AUTO to 0 or 1.
    REQUEST_WAIT_FOR_ALL, // Sets PARTY_WAITS_FOR_ALL to 0 or 1.
    REQUEST_AWAKE,        // An idle player has pressed a key.
    REQUEST_SAVE,         // A slot; on a save point.
    REQUEST_LOAD,         // A slot; the party then votes.
    REQUEST_SLOTS,        // On a save point: answered as confirming on it is.
} request_kind;

typedef struct {
    request_kind kind;
    int32_t argument;
} request_message;

const char *quick_phrase(int index); // A message id; the index is below QUICK_PHRASES.

// Joins the party that has the code, else the one so named, founding it if there is none. With neither, asks for the
// lobby.
typedef struct {
    char name[NAME_BYTES];
    char party[NAME_BYTES];
    bool found_open; // If this founds the party, anyone who names it may join.
    bool has_code;
    uint8_t code[PARTY_CODE_BYTES];
} join_message;

// To a dialog, the index of a choice (0 if it has none); to a knock, 1 to admit and 0 to turn away.
typedef struct {
    int32_t serial, choice;
} answer_message;

typedef enum { VERB_ATTACK, VERB_TECH, VERB_ITEM, VERB_GUARD, VERB_FLEE, VERBS } verb;

typedef struct {
    int32_t seat, turn;
    verb verb;
    int32_t what;   // The tech's or the item's index in the catalogue.
    int32_t target; // An actor; ignored when the move aims at a whole side.
} command_message;

typedef struct {
    int32_t seat, target;
} point_message;

typedef struct {
    message_type type;
    union {
        welcome_message welcome;
        file_entry file;
        char name[LABEL_BYTES];
        hero_entry hero;
        move_entry move; // TECH, ITEM
        lobby_message lobby;
        text denied;
        joined_message joined;
        members_message members;
        knock_message knock;
        bag_message bag;
        dialog_message dialog;
        cue_message cue;
        notice_message notice;
        chat_message chat; // HEARD, CHAT
        join_message join;
        answer_message answer;   // ADMIT, ANSWER
        command_message command; // COMMAND, REJECTED
        point_message point;
        journal_line journal;
        slots_message slots;
        guest_message guest;
        copy_message copy;
        request_message request;
    };
} message;

bytes message_encode(const message *m, uint8_t space[MESSAGE_ENCODED_BYTES]);

// False if it is malformed. A message from a later version is read as type MESSAGE_TYPES, to be ignored.
bool message_decode(unpacker *u, bytes encoded, message *m);
