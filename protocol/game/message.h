// message.h: what travels on the reliable stream. The numbers and the order of fields are on the wire: add to the end.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/game/catalog.h"
#include "protocol/game/lobby.h"
#include "protocol/game/roster.h"

enum {
    DIALOG_MAX_CHOICES = 10,
    JOURNAL_MAX_LINES = 256,
    QUICK_PHRASES = 6,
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
    MESSAGE_COMBO,
    MESSAGE_STATUS,
    MESSAGE_SHEET,
    MESSAGE_COUNTER,
    MESSAGE_OUTCOME,
    MESSAGE_ROLLED,
    MESSAGE_SAVE,
    MESSAGE_REALM,
    MESSAGE_MOVE,
    MESSAGE_WAIT,
    // From a client.
    MESSAGE_JOIN = 64,
    MESSAGE_ADMIT,
    MESSAGE_INTERACT,
    MESSAGE_ANSWER,
    MESSAGE_COMMAND,
    MESSAGE_POINT,
    MESSAGE_CHAT,
    MESSAGE_REQUEST,
    MESSAGE_TASK,
    MESSAGE_DELETE,
    MESSAGE_IMPORT,
    MESSAGE_EXPORT,
    MESSAGE_TYPES,
} message_type;

typedef struct {
    int32_t serial; // 0 closes the window.
    bool shared;    // The whole party sees it, and it waits for them.
    char speaker[LABEL_BYTES];
    text words;
    int choice_count;
    char choices[DIALOG_MAX_CHOICES][LABEL_BYTES];
    bool cancellable;        // Cancel picks the last choice.
    char picture[ID_BYTES];  // A sprite to show above it, playing `stand`; may be empty.
    char portrait[ID_BYTES]; // The same, beside the words.
    bool speaker_is_renamed; // Then it is a player's own text.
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
    CUE_PING,    // A friend, whose name is the argument of `words`, points out `at` on the map `name`.
    CUE_ENDING,  // The adventure's ending `name` has been reached; `words` are its last.
    CUE_MP_LOSS, // `amount` over `actor`.
    CUE_WORD,    // `words` over `actor`: a status that takes hold, a weakness found.
    CUE_PICTURE, // The sprite `name`, a close-up of `actor` attacking, for `amount` steps.
    CUE_SHAKE,   // The screen, for `amount` steps.
    CUE_CREDIT,  // `words` are a line of the credits, which all come just before their CUE_ENDING.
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
    bool is_host;     // It comes from the server's host, and `from` is a message id.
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

// Who an actor from another party is.
typedef struct {
    int32_t actor;
    char name[NAME_BYTES];
} guest_message;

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
    REQUEST_LOAD,         // A slot; anywhere. The party then votes.
    REQUEST_SLOTS,        // On a save point: answered as confirming on it is.
    REQUEST_LIST_SLOTS,   // Anywhere: answered by slots that do not open the save screen.
    REQUEST_WAIT_MODE,    // 1 to wish for Wait, 0 for Active.
    REQUEST_BATTLE_SPEED, // 1, the slowest, to 8.
    REQUEST_REMOVE,       // The founder removes the member with this index.
} request_kind;

typedef struct {
    request_kind kind;
    int32_t argument;
} request_message;

const char *quick_phrase(int index); // A message id; the index is below QUICK_PHRASES.

// To a dialog, the index of a choice (0 if it has none); to a knock, 1 to admit and 0 to turn away.
typedef struct {
    int32_t serial, choice;
} answer_message;

typedef enum {
    VERB_ATTACK,
    VERB_TECH,
    VERB_ITEM,
    VERB_GUARD,
    VERB_FLEE,
    VERB_COMBO,   // Proposes it. Heroes with the same commander, or none, agree at once.
    VERB_ACCEPT,  // The proposal of the seat `what`.
    VERB_DECLINE, // The same; or takes back one's own proposal or acceptance.
    VERBS,
} verb;

typedef struct {
    int32_t seat, turn;
    verb verb;
    int32_t what;   // The tech's, combo's or item's index in the catalogue.
    int32_t target; // An actor; ignored when the move aims at a whole side.
} command_message;

typedef struct {
    int32_t seat, target;
    bool in_submenu; // In Wait mode, this stops the gauges.
} point_message;

typedef struct {
    message_type type;
    union {
        welcome_message welcome;
        file_entry file;
        char name[LABEL_BYTES];
        hero_entry hero;
        move_entry move; // TECH, COMBO, ITEM
        status_entry status;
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
        copy_message copy; // COPY, IMPORT
        request_message request;
        sheet_message sheet;
        counter_message counter;
        task_message task;
        outcome_message outcome;
        rolled_message rolled;
        save_message save;
        realm_message realm;
        address moved_to;
        wait_reason wait;
        char party[NAME_BYTES]; // DELETE, EXPORT
    };
} message;

bytes message_encode(const message *m, uint8_t space[MESSAGE_ENCODED_BYTES]);

// False if it is malformed. A message from a later version is read as type MESSAGE_TYPES, to be ignored.
bool message_decode(unpacker *u, bytes encoded, message *m);
