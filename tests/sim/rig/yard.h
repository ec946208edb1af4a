// yard.h: a tiny adventure of bare maps, for tests that need their own: the bundled heroes and monsters, a start map
// "yard" with whatever objects the test adds, and a map "shed" in the same area.
#pragma once

#include "tests/sim/rig/stage.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define POINT(id, kind, name, x, y, properties)                                                                        \
    "<object id='" #id "' type='" kind "' name='" name "' x='" #x "' y='" #y "'><properties>" properties               \
    "</properties><point/></object>"
#define AREA(id, kind, x, y, width, height, properties)                                                                \
    "<object id='" #id "' type='" kind "' x='" #x "' y='" #y "' width='" #width "' height='" #height                   \
    "'><properties>" properties "</properties></object>"

// 640 x 640 pixels, with the arrival "start" in the middle.
#define BARE_MAP(properties, objects)                                                                                  \
    "<map orientation='orthogonal' width='20' height='20' tilewidth='32' tileheight='32'><properties>" PROPERTY(       \
        "area", "farm") properties                                                                                     \
        "</properties><objectgroup>" POINT(1, "arrival", "start", 320, 320, PROPERTY("facing", "up")) objects          \
        "</objectgroup></map>"

// Across the whole map, 40 pixels north of the start.
#define TRIGGER AREA(2, "trigger", 0, 250, 640, 30, PROPERTY("scene", "play"))

typedef struct {
    const char *yard, *shed; // Each has a default.
    const char *play;        // scripts/play.lua
    const char *adventure, *objects, *rooms;
    const char *data; // A folder with other items, heroes, techs and monsters.
    network_weather weather;
    uint64_t seed;
} yard_desc;

static inline const char *or_else(const char *given, const char *fallback) { return given ? given : fallback; }

static inline rig *yard_rig(void **state, yard_desc desc) {
    const test_file files[] = {
        {"adventure.lua",
         or_else(desc.adventure, "adventure 'farm' { title = 'Farm', start = 'yard', maps = 'shed' }")},
        {"maps/yard.tmx", or_else(desc.yard, BARE_MAP("", TRIGGER))},
        {"maps/shed.tmx", or_else(desc.shed, BARE_MAP("", ""))},
        {"scripts/play.lua", or_else(desc.play, "return function() end")},
        {"data/journal.lua", "event 'door_unlocked' { text = 'The door is open.' }"},
        {"data/objects.lua", or_else(desc.objects, "")},
        {"data/rooms.lua", or_else(desc.rooms, "")},
        {NULL},
    };
    without_rig(state);
    return *state = rig_create(&(rig_desc){
               .seed = desc.seed, .weather = desc.weather, .overlay = desc.data, .files = files, .draws_start = true});
}

#define LOSSY ((network_weather){.loss_percent = 20, .duplicate_percent = 5, .delay_ms = 40, .jitter_ms = 30})
