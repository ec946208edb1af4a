// staging.h: a scene being played: its directions carried out on the map, for one player or for the whole party.
// Whatever it holds (heroes, NPCs, the camera, the dark) it holds by existing, so ending it in any way releases them.
#pragma once

#include "server/field/instance.h"
#include "server/party/party.h"
#include "server/script/scene.h"

typedef enum { AWAITS_TIME, AWAITS_ANSWER, AWAITS_BATTLE, AWAITS_TRAVEL, AWAITS_GATHERING } awaited;

struct staging {
    scene *scene;
    const script_def *script;
    seat *starter;
    player *only;    // The one player of a conversation; NULL for a cutscene.
    int tie_breaker; // The member who began it.

    awaited awaits;
    int32_t wake_at;
    int32_t serial; // Of a conversation's open dialog.
    int choice_count;
    int answer;         // NONE while it is awaited.
    destination travel; // Or where the heroes are gathering.

    extra **held; // NPCs, who leave their routes meanwhile.
    int held_count;
    int32_t camera; // An actor; or 0, and then ...
    bool has_focus; // ... perhaps a spot.
    point focus;
    bool dark;

    bool is_free;         // Of a conversation: the hero can walk.
    extra *partner;       // Of a conversation.
    name_id music_before; // Of a conversation: what to go back to unless it ends well.
    int32_t skippers;     // Of a cutscene: a bit for each member who wants to skip it.
    bool skipping;
    progress checkpoint; // Of a cutscene.
};

staging *staging_create(party *p, seat *starter, int script, bool is_private);
void staging_destroy(party *p, staging *st); // Walks under way are finished at once.

void staging_hold(party *p, staging *st, extra *npc);
void staging_meet(party *p, staging *st, extra *npc); // Holds it, and turns it and the starter to each other.
void staging_gather(party *p, staging *st);           // Brings every hero behind the starter.

// Carries on as far as this tick allows. A failure has been logged, and told to the audience.
scene_state staging_tick(party *p, staging *st);

void staging_describe_view(const staging *st, int32_t *field);
