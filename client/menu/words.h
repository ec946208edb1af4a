// words.h: what the menus call things. Each is a message id, unless it takes a `ui`.
#pragma once

#include "client/core/client.h"
#include "client/ui/ui.h"

const char *characteristic_label(int index);
const char *skill_label(skill which);
const char *skill_about(skill which);
const char *profession_about(profession which);
const char *item_class_label(item_class which);

phrase hero_name(const ui *u, const client_state *state, int hero); // A player's own words, if one has renamed it.
phrase profession_name(const ui *u, const client_state *state, int hero, profession which); // In the hero's gender.
phrase number_words(const char *before, int32_t number, const char *after);
phrase play_time_words(int32_t seconds);
