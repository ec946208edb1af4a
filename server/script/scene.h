// scene.h: one run of a script: a Lua coroutine in a sandbox of its own. It works on a draft of the party's progress,
// so one that fails or is abandoned leaves no trace. docs/adventures.md gives the API that it sees.
#pragma once

#include "server/campaign/changes.h"

enum { SCENE_MAX_BYTES = 1 << 20, SCENE_MAX_INSTRUCTIONS = 20000 };

typedef struct scene scene;

typedef struct {
    const adventure *adventure;
    const script_def *script;
    const place *place;
    const hero_def *hero;     // Who began it.
    const progress *progress; // Copied.
    uint64_t seed;
} scene_desc;

bool scene_check(const script_def *script, error *err); // That it compiles, and returns a function.

scene *scene_create(const scene_desc *desc);
void scene_destroy(scene *s);

typedef enum { SCENE_WAITING, SCENE_FINISHED, SCENE_FAILED } scene_state;

typedef struct {
    char sound[ID_BYTES];  // To play now, whatever the state; may be empty.
    dialog_message dialog; // What it is waiting for an answer to.
} scene_pause;

// Starts it, or continues it with the index of the answer. A failure reads "file:line: message".
scene_state scene_resume(scene *s, int choice, scene_pause *pause, error *err);

const changes *scene_changes(const scene *s);
