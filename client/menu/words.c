// words.c: the names of the rules' terms.
#include "client/menu/words.h"

#include <stdio.h>

typedef struct {
    const char *label, *about;
} term;

static const term skills[SKILLS] = {
    [SKILL_COMBAT] = {MESSAGE_ID("Combat"), MESSAGE_ID("More of this hero's blows land.")},
    [SKILL_HEALING] = {MESSAGE_ID("Healing"), MESSAGE_ID("Better first aid for the party.")},
    [SKILL_HERBS] = {MESSAGE_ID("Herbs"), MESSAGE_ID("Finds herbs where others see weeds.")},
    [SKILL_POTIONS] = {MESSAGE_ID("Potions"), MESSAGE_ID("Brews succeed more often.")},
    [SKILL_STEALING] = {MESSAGE_ID("Stealing"), MESSAGE_ID("Takes things without being noticed.")},
    [SKILL_HUNTING] = {MESSAGE_ID("Hunting"), MESSAGE_ID("Brings back game from the wild.")},
    [SKILL_TRAPS] = {MESSAGE_ID("Traps"), MESSAGE_ID("Spots a trap before it springs.")},
    [SKILL_LOCKS] = {MESSAGE_ID("Locks"), MESSAGE_ID("Opens locks without their key.")},
    [SKILL_APPRAISING] = {MESSAGE_ID("Appraising"), MESSAGE_ID("Merchants pay more for what you sell.")},
};

static const term professions[PROFESSIONS] = {
    [PROFESSION_NONE] = {MESSAGE_ID("Wanderer"), MESSAGE_ID("No profession, and no head start.")},
    [PROFESSION_WARRIOR] = {MESSAGE_ID("Warrior"), MESSAGE_ID("Trained to fight: far fewer blows miss.")},
    [PROFESSION_HEALER] = {MESSAGE_ID("Healer"), MESSAGE_ID("Skilled in healing, herbs and potions.")},
    [PROFESSION_THIEF] = {MESSAGE_ID("Thief"), MESSAGE_ID("Light-fingered, and handy in a fight.")},
};

const char *skill_label(skill which) { return skills[which].label; }
const char *skill_about(skill which) { return skills[which].about; }
const char *profession_about(profession which) { return professions[which].about; }

const char *characteristic_label(int index) {
    static const char *const labels[CHARACTERISTICS] = {
        MESSAGE_ID("Strength"), MESSAGE_ID("Dexterity"), MESSAGE_ID("Constitution"), MESSAGE_ID("Intelligence"),
        MESSAGE_ID("Will"),     MESSAGE_ID("Power"),     MESSAGE_ID("Luck")};
    return labels[index];
}

const char *item_class_label(item_class which) {
    static const char *const labels[ITEM_CLASSES] = {
        [ITEM_WEAPON] = MESSAGE_ID("Weapon"),     [ITEM_ARMOUR] = MESSAGE_ID("Armour"),
        [ITEM_SHIELD] = MESSAGE_ID("Shield"),     [ITEM_RING] = MESSAGE_ID("Ring"),
        [ITEM_FOOD] = MESSAGE_ID("Food"),         [ITEM_DRINK] = MESSAGE_ID("Drink"),
        [ITEM_MEDICINE] = MESSAGE_ID("Medicine"), [ITEM_POISON] = MESSAGE_ID("Poison"),
        [ITEM_VALUABLE] = MESSAGE_ID("Valuable"), [ITEM_DOCUMENT] = MESSAGE_ID("Document")};
    return labels[which];
}

phrase hero_name(const ui *u, const client_state *state, int hero) {
    phrase name;
    TEXT_COPY(name.words, state->sheets[hero].name[0] ? state->sheets[hero].name : tr(u, state->heroes[hero].label));
    return name;
}

phrase profession_name(const ui *u, const client_state *state, int hero, profession which) {
    text name = text_of(professions[which].label);
    text_add_message(&name, state->heroes[hero].label); // Unspoken: it is there to be agreed with.
    return ui_format(u, &name);
}

phrase number_words(const char *before, int32_t number, const char *after) {
    phrase made;
    snprintf(made.words, sizeof made.words, "%s%d%s", before, number, after);
    return made;
}

phrase play_time_words(int32_t seconds) {
    phrase made;
    snprintf(made.words, sizeof made.words, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return made;
}
