// objects.h: the things that puzzles are made of, and the rules of the rooms that they are in.
#pragma once

#include "server/adventure/place.h"

enum { ADVENTURE_MAX_OBJECTS = 1024 };

// In the order of the menu.
typedef enum {
    DEED_EXAMINE,
    DEED_TAKE,
    DEED_OPEN,
    DEED_CLOSE,
    DEED_LIGHT,
    DEED_PUT_OUT,
    DEED_FILL,
    DEED_EMPTY,
    DEED_USE,
    DEED_DROP,
    DEEDS,
} deed;

typedef struct {
    char id[ID_BYTES];
    name_id label, sprite;
    char phrase[LABEL_BYTES]; // As it stands in a sentence: "the lamp".
    gender gender;
    char description[MESSAGE_ID_BYTES], picture[ID_BYTES];
    bool portable, is_story, hidden, solid;
    object_mode mode, passable; // How it starts, and the mode in which it is not solid.
    int32_t needs_command;      // One bit for each deed that does nothing by itself.
    int32_t never;              // One for each that is not offered, whatever its mode.
    int home;                   // The place where it starts or appears, or NONE.
} object_def;

// A command, which answers a player's deed; or an action, which fires by itself.
typedef struct {
    int place; // Or NONE for anywhere.
    bool is_action;
    deed deed;
    int object, with;   // `with` is NONE unless the deed is DEED_USE.
    changes conditions; // Each is already so.
    changes results;
    char say[MESSAGE_ID_BYTES], sound[ID_BYTES];
} room_rule;
