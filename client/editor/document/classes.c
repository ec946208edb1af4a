// classes.c: what each form asks, in an author's words.
#include "client/editor/document/classes.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"

#define FACINGS "down left right up"
#define MODES "closed open off lit full empty"
#define VERBS "use examine take drop open close light put_out fill empty"

enum { SHORT = LABEL_BYTES - 1, LONG = MESSAGE_ID_BYTES - 1, MAX_ENTRIES = 16 };

// clang-format off
#define FACING {FIELD_CHOICE, "facing", "Faces", "The way that it looks at first.", FACINGS, "down"}
#define MUSIC(label, help) {FIELD_CHOICE, "music", label, help, "@music"}
#define SPRITE(usual) {FIELD_CHOICE, "sprite", "_Sprite", "What it looks like.", "@things", usual}
#define CONDITIONS                                                                                                     \
    {FIELD_CHOICE, "when", "Only after", "A flag of the story that must be set.", "@flags"},                           \
    {FIELD_CHOICE, "unless", "Only until", "A flag of the story that must not be set.", "@flags"}
#define MOTION                                                                                                         \
    {FIELD_SECTION, NULL, "Movement"},                                                                                 \
    FACING,                                                                                                            \
    {FIELD_ROUTE, "route", "Route", "Click its corners on the map."},                                                  \
    {FIELD_NUMBER, "length", "Or tiles ahead", "Without a route, it walks this far the way it faces.", .usual = "0",   \
     .high = MAP_MAX_TILES},                                                                                           \
    {FIELD_CHOICE, "route_mode", "At the end", "Stop (once), turn back (shuttle) or go round (loop). By itself, a "    \
     "closed route loops and any other shuttles.", "once shuttle loop"},                                               \
    {FIELD_NUMBER, "speed", "Speed", "Pixels a second. A tile is 32.", .usual = "40", 4, 600},                         \
    {FIELD_NUMBER, "rest", "Pause (ms)", "How long it waits at each corner.", .usual = "0", .high = 600000}
#define ANIMATION                                                                                                      \
    {FIELD_CHOICE, "action", "Animation", "What its sprite plays while it stands.", "@actions", "stand"},              \
    {FIELD_NUMBER, "rate", "Its speed (%)", "Of the animation.", .usual = "100", 1, 1000}
#define DESTINATION                                                                                                    \
    {FIELD_DESTINATION, NULL, "Pic_k on a Map…", "Click where heroes arrive. It can add the way back too."},           \
    {FIELD_CHOICE, "map", "_Leads to", "The map on the other side.", "@maps"},                                         \
    {FIELD_CHOICE, "to", "A_rrival", "Where heroes appear on that map.", "@arrivals", .only_if = "map"},               \
    {FIELD_SECTION, NULL, "As a door that commands open"},                                                             \
    {FIELD_CHOICE, "direction", "Direction", "An object's commands name this exit by it.",                             \
     "north south east west up down"},                                                                                 \
    {FIELD_SWITCH, "open", "Open at first", "A closed exit needs a direction, and a command that opens it.",           \
     .usual = "true"}

const field map_fields[] = {
    {FIELD_TEXT, "title", "_Title", "The place's name, as players see it.", .high = SHORT},
    MUSIC("M_usic", "It loops while heroes are here."),
    {FIELD_CHOICE, "battle_music", "Battle music", "Instead of the adventure's.", "@music"},
    {FIELD_CHOICE, "ambience", "Ambience", "Cloud, fog or snow that drifts over everything.", "@ambiences"},
    {FIELD_NUMBER, "ambience_x", "Drifts right", "Pixels a second.", .usual = "12", -1000, 1000, .only_if = "ambience"},
    {FIELD_NUMBER, "ambience_y", "Drifts down", "Pixels a second.", .usual = "6", -1000, 1000, .only_if = "ambience"},
    {FIELD_PARAGRAPH, "description", "_Description", "What Look around says.", .high = LONG},
    {FIELD_CHOICE, "picture", "Picture", "Shown with the description.", "@pictures"},
    {FIELD_SECTION, NULL, "Kind of map"},
    {FIELD_TEXT, "area", "Area", "Friends roam freely among maps with the same word here, and leave them together.",
     .high = ID_BYTES - 1},
    {FIELD_SWITCH, "world", "World map", "Heroes use their small sprites.", .usual = "false"},
    {FIELD_SWITCH, "public", "Parties meet here", "It can have no monsters, cutscenes, chests or traps.",
     .usual = "false"},
    {FIELD_SECTION, NULL, "Cutscene on entering"},
    {FIELD_CHOICE, "scene", "Script", "A file of scripts/. It happens once.", "@scripts"},
    CONDITIONS,
    {FIELD_END},
};

const field command_fields[] = {
    {FIELD_CHOICE, "verb", "A player picks", "What the player does to this object.", VERBS, "use"},
    {FIELD_CHOICE, "with", "_With", "The other object, such as a key.", "@objects", .only_if = "verb=use"},
    {FIELD_LIST, "if_modes", "If objects are", "Wherever they are.", "@objects", .high = MAX_ENTRIES, MODES},
    {FIELD_LIST, "if_flags", "If flags are", "Flags of the story.", "@flags", .high = MAX_ENTRIES, "true false"},
    {FIELD_PARAGRAPH, "say", "Then sa_y", "{1} stands for this object.", .high = LONG},
    {FIELD_CHOICE, "sound", "Play", "A sound.", "@sounds"},
    {FIELD_LIST, "modes", "Chan_ge", "Objects, and what they become.", "@objects", .high = MAX_ENTRIES, MODES},
    {FIELD_LIST, "flags", "Set flags", "Characters, monsters and chests can wait for them.", "@flags",
     .high = MAX_ENTRIES, "true false"},
    {FIELD_LIST, "appear", "Bring out", "Hidden objects that come to their place.", "@objects", .high = MAX_ENTRIES},
    {FIELD_LIST, "vanish", "Take away", "Even from the party's hands.", "@objects", .high = MAX_ENTRIES},
    {FIELD_LIST, "open", "Open exits", "Those of this map that have a direction.", "@directions", .high = MAX_ENTRIES},
    {FIELD_LIST, "close", "Close exits", "Those of this map that have a direction.", "@directions", .high = MAX_ENTRIES},
    {FIELD_CHOICE, "journal", "Journal", "An event of data/journal.lua to add.", "@events"},
    {FIELD_END},
};

static const field npc_fields[] = {
    {FIELD_TEXT, "title", "_Title", "The name beside what it says.", .high = SHORT},
    {FIELD_CHOICE, "sprite", "_Sprite", "None makes a spot to examine, such as a sign.", "@people"},
    {FIELD_CHOICE, "portrait", "Portrait", "Shown beside its words.", "@portraits"},
    {FIELD_LINES, "lines", "_Lines", "Each line is a page of what it says. *Asterisks* mark key words.", .high = LONG},
    {FIELD_CHOICE, "talk", "While it talks", "The hero is held (locked), or may walk away (free).", "locked free",
     "locked"},
    MOTION, ANIMATION,
    {FIELD_SECTION, NULL, "When it is there"},
    CONDITIONS,
    {FIELD_SWITCH, "hidden", "Hidden", "Until a script shows it.", .usual = "false"},
    {FIELD_SECTION, NULL, "Scripts"},
    {FIELD_CHOICE, "script", "Conversation", "A file of scripts/, instead of lines: for questions, gifts and shops.",
     "@scripts"},
    {FIELD_CHOICE, "scene", "Cutscene", "Talking starts it instead, until it has happened.", "@scripts"},
    {FIELD_CHOICE, "scene_when", "Only after", "A flag that the cutscene needs.", "@flags", .only_if = "scene"},
    {FIELD_END},
};

static const field object_fields[] = {
    {FIELD_TEXT, "title", "_Title", "Its name in menus. Leave it empty for an object of data/objects.lua.",
     .high = SHORT},
    {FIELD_REMARK, .help = "A file of data/ defines this object.", .only_if = IN_LUA},
    {FIELD_CHOICE, "sprite", "_Sprite", "What it looks like.", "@things", .only_if = ON_THE_MAP},
    {FIELD_CHOICE, "mode", "Sta_rts", "Players can open, light or fill it accordingly.", MODES, .only_if = ON_THE_MAP},
    {FIELD_LIST, "needs_command", "Only _by command", "Verbs that do nothing by themselves, such as open for a locked "
     "door.", VERBS, .high = MAX_ENTRIES, .only_if = ON_THE_MAP},
    {FIELD_SWITCH, "portable", "Can be ta_ken", "And dropped anywhere.", .usual = "false", .only_if = ON_THE_MAP},
    {FIELD_PARAGRAPH, "description", "_Description", "What Examine says.", .high = LONG, .only_if = ON_THE_MAP},
    {FIELD_COMMANDS, NULL, "Add a _Command", "What happens when a player does something to it."},
    {FIELD_SECTION, NULL, "More about it", .only_if = ON_THE_MAP},
    {FIELD_LIST, "never", "Never offer", "Verbs to leave out of its menu.", VERBS, .high = MAX_ENTRIES},
    {FIELD_SWITCH, "hidden", "Hidden", "Until a command brings it out.", .usual = "false"},
    {FIELD_SWITCH, "solid", "Blocks the way", "Unless it can be taken.", .usual = "true"},
    {FIELD_CHOICE, "passable", "Except when", "In this mode heroes can pass.", MODES, "open"},
    {FIELD_SWITCH, "story", "The story needs it", "The journal says where it was dropped.", .usual = "false"},
    {FIELD_TEXT, "phrase", "In a sentence", "Such as: the iron key.", .high = SHORT},
    {FIELD_CHOICE, "gender", "Gender", "For sentences to agree with.", "masculine feminine neuter", "masculine"},
    {FIELD_CHOICE, "picture", "Picture", "Shown with the description.", "@pictures"},
    MOTION, ANIMATION,
    {FIELD_END},
};

static const field monster_fields[] = {
    {FIELD_LIST, "kinds", "Mo_nsters", "One to four.", "@monsters", .high = 4},
    {FIELD_SWITCH, "hunts", "They hunt heroes", "Otherwise they roam near their point.", .usual = "false"},
    {FIELD_NUMBER, "sight", "From (pixels)", "How far they see.", .usual = "150", 32, 256, .only_if = "hunts=true"},
    MUSIC("M_usic", "Instead of the map's battle music."),
    {FIELD_CHOICE, "flag", "Victor_y sets", "A flag of the story.", "@flags"},
    MOTION,
    {FIELD_SECTION, NULL, "When they are there"},
    CONDITIONS,
    {FIELD_SWITCH, "hidden", "Hidden", "Until a cutscene or a wave calls them.", .usual = "false"},
    {FIELD_SECTION, NULL, "When they fall"},
    {FIELD_CHOICE, "wave", "Next wave", "A hidden group, at the same spot.", "@groups"},
    {FIELD_CHOICE, "move_on", "Or run on to", "A group that the party then runs to, in a straight line.", "@groups"},
    {FIELD_END},
};

static const field cache_fields[] = {
    {FIELD_LIST, "items", "Co_ntents", "Items. Add one twice for two of it.", "@items", .high = 99},
    {FIELD_NUMBER, "gold", "_Gold", "It needs items or gold.", .usual = "0", .high = 99999999},
    SPRITE("chest"),
    {FIELD_SWITCH, "renews", "Full on each visit", "Otherwise it is emptied once.", .usual = "false"},
    {FIELD_CHOICE, "skill", "Takes a skill", "A check that a hero must pass.", "@skills"},
    {FIELD_NUMBER, "bonus", "Bonus", "Added to that check.", .usual = "0", -100, 100, .only_if = "skill"},
    {FIELD_CHOICE, "solid", "Blocks the way", "By itself it does, unless it takes herbs or hunting.", "true false"},
    {FIELD_SECTION, NULL, "When it is there"},
    CONDITIONS,
    {FIELD_END},
};

static const field trap_fields[] = {
    {FIELD_NUMBER, "points", "_Damage", "In points.", .usual = "0", .high = 99},
    {FIELD_CHOICE, "status", "Status", "One that lingers outside battle.", "@statuses"},
    {FIELD_NUMBER, "bonus", "Bonus to spot it", "Added to the heroes' check.", .usual = "0", -100, 100},
    SPRITE("spikes"),
    {FIELD_SECTION, NULL, "When it is there"},
    CONDITIONS,
    {FIELD_END},
};

#define FIELDS(...) (const field[]){__VA_ARGS__, {FIELD_END}}

static const object_class classes[] = {
    {"npc", "Character", "Someone to talk to, or a spot to examine.", false, npc_fields},
    {"exit", "Exit", "Heroes who step in go to another map.", true, FIELDS(DESTINATION)},
    {"arrival", "Arrival", "Where an exit leads or a game begins, or a mark for a cutscene.", false, FIELDS(FACING)},
    {"monsters", "Monsters", "A group to fight. Leave a clearing of about 12 x 5 tiles around it.", false,
     monster_fields},
    {"cache", "Chest", "Items or gold to find once.", false, cache_fields},
    {"object", "Object", "A key, a lever, a door: something to take, open or use.", false, object_fields},
    {"save_point", "Save point", "Where a party can save in a slot.", false, FIELDS(SPRITE("save_point"))},
    {"trigger", "Cutscene trigger", "Starts a cutscene when a hero steps in.", true,
     FIELDS({FIELD_CHOICE, "scene", "_Script", "A file of scripts/. It happens once.", "@scripts"}, CONDITIONS)},
    {"region", "Music region", "Other music plays while the hero is inside.", true,
     FIELDS(MUSIC("M_usic", "Instead of the map's."))},
    {"place", "Place", "An exit that is taken by confirming on it, as on a world map.", true,
     FIELDS({FIELD_TEXT, "title", "_Title", "It floats over a hero who stands there.", .high = SHORT}, DESTINATION)},
    {"trap", "Trap", "It hurts heroes who do not spot it.", false, trap_fields},
    {"table", "Dewdrops table", "For a map where parties meet.", false, FIELDS(SPRITE("dewdrops_table"))},
};
// clang-format on

int object_class_count(void) { return COUNT_OF(classes); }
const object_class *object_class_at(int index) { return &classes[index]; }

const object_class *object_class_of(const map_object *o) {
    for (int i = 0; i < COUNT_OF(classes); i++)
        if (map_object_is(o, classes[i].kind)) return &classes[i];
    return NULL;
}
