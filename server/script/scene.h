// scene.h: one run of a script: a Lua coroutine in a sandbox of its own. It changes progress, and for everything else
// stops with a direction, for whoever stages it to carry out. docs/scripts.md gives the API that it sees.
#pragma once

#include "server/campaign/changes.h"

enum {
    SCENE_MAX_BYTES = 1 << 20,
    SCENE_MAX_STRING_BYTES = 2 << 10,
    SCENE_MAX_INSTRUCTIONS = 20000, // Between two directions.
    SCENE_MAX_DIRECTIONS = 500,
    SCENE_MAX_CHANGES = 256,
    SCENE_MAX_SILENT_SECONDS = 60, // Without text or a battle.
};

typedef struct scene scene;

typedef struct {
    const adventure *adventure;
    const script_def *script;
    const place *place;
    int hero;           // Who began it.
    progress *progress; // Borrowed. A cutscene changes it as it goes; a conversation works on a copy.
    bool is_private;
    int32_t company; // A bit for each hero who is on the field.
    uint64_t seed;
} scene_desc;

bool scene_check(const script_def *script, error *err); // That it compiles, and returns a function.
bool scene_compile(script_def *script, error *err);     // The same, and keeps the result in it.

scene *scene_create(const scene_desc *desc);
void scene_destroy(scene *s);

// A hero of the adventure, or a resident of the place.
typedef struct {
    bool is_hero;
    int index; // NONE for nobody.
} role;

typedef enum {
    DIRECT_SAY,     // `dialog`; resume with the choice.
    DIRECT_WAIT,    // `amount` steps.
    DIRECT_MOVE_TO, // `who` goes to `spot`, at `amount` units a step, and the scene `waits` for it or not.
    DIRECT_MOVE_BY,
    DIRECT_GATHER, // Every hero goes to `spot`, or beside it.
    DIRECT_FACE,   // `who` turns to `other`, or else to `spot.facing`.
    DIRECT_POSE,   // `who` takes the action `amount`.
    DIRECT_SHOW,   // `who` is there if `amount` is 1.
    DIRECT_EFFECT, // The sprite `name` plays on `who`.
    DIRECT_CAMERA, // It follows `who`; or, if `amount` is 1, looks at `spot`; or else goes back to the heroes.
    DIRECT_FADE,   // To black if `amount` is 1.
    DIRECT_MUSIC,  // To the name `amount`; NONE for the map's own.
    DIRECT_SOUND,  // `name`.
    DIRECT_SHAKE,  // For `amount` steps.
    DIRECT_LOCK,   // A free talk is no longer free.
    DIRECT_BATTLE, // With the place's group `amount`; resume once it is won.
    DIRECT_TRAVEL, // To `spot` in the place `amount`.
} direction_kind;

typedef struct {
    direction_kind kind;
    role who, other;
    stance spot;
    int32_t amount;
    bool waits;
    char name[ID_BYTES];
    dialog_message dialog;
} direction;

typedef enum {
    SCENE_DIRECTS,
    SCENE_FINISHED,
    SCENE_DECLINED, // It returned false: a cutscene has then not happened, and can start again.
    SCENE_FAILED,
} scene_state;

// Starts or continues it, at this step of the party's clock. A failure reads "file:line: message".
scene_state scene_resume(scene *s, int choice, int32_t clock, direction *next, error *err);

// What it has changed, each flag guarded by the value that it found: a friend who has changed that flag since has had
// this scene's reward.
const changes *scene_changes(const scene *s);

// What it has asked to follow once it has ended well.
typedef struct {
    const counter_def *counter;
    const ending_def *ending;
    bool begins_again;
} sequel;

sequel scene_sequel(const scene *s);
