// samples.h: one message of each type, with every list and optional part filled in.
#pragma once

#include "protocol/game/message.h"
#include "shared/base/memory.h"

typedef void message_visitor(void *context, const message *m);

static inline void visit_all(const message *all, int count, message_visitor *visit, void *context) {
    for (int i = 0; i < count; i++) visit(context, &all[i]);
}

static inline text sample_text(void) {
    text words = text_of("{1} {2} {3}");
    text_add_number(&words, 3);
    text_add_literal(&words, "Ada");
    text_add_message(&words, "Tidewell");
    return words;
}

static inline void visit_catalogue_samples(message_visitor *visit, void *context) {
    const message all[] = {
        {MESSAGE_WELCOME, .welcome = {"stone-dial", "The Stone Dial", 1}},
        {MESSAGE_NAME, .name = "walk"},
        {MESSAGE_HERO, .hero = {"Ada", "ada", "ada_face"}},
        {MESSAGE_STATUS, .status = {"Asleep", "sleep", false}},
        {MESSAGE_TECH, .move = {"Spark", "Burns a foe.", AIM_FOE, .points = 3, .mp = 2, .tech_points = 5}},
        {MESSAGE_COMBO, .move = {"Blaze", "Burns them all.", AIM_ALL_FOES, .techs = {0, 1}, .tech_count = 2}},
        {MESSAGE_ITEM, .move = {"Oar", "Stout.", .points = 255, .figures = {.price = STAT_MAX}, .wearers = 7}},
        {MESSAGE_ITEM, .move = {"Bun", "Warm.", AIM_ALLY, .use = USE_ON_HERO, .figures.class = ITEM_FOOD}},
    };
    visit_all(all, COUNT_OF(all), visit, context);
}

// In an order that leads a client from the lobby into a party.
static inline void visit_server_samples(message_visitor *visit, void *context) {
    const text words = sample_text();
    const slot_entry slot = {true, "Tidewell", 2, 30, 600, 1, {{"Ada", true, "ada", 2}}};
    const characteristics is = {.all = {9, 10, 11, 12, 13, 14, CHARACTERISTIC_MAX}};
    const message all[] = {
        {MESSAGE_REALM, .realm = {2, {{{[10] = 0xff, 0xff, 127, 0, 0, 1}, 7230}, {{[15] = 1}, 7231}}}},
        {MESSAGE_WAIT, .wait = WAIT_STORE},
        {MESSAGE_SAVE, .save = {"Crew", 1, slot}},
        {MESSAGE_LOBBY, .lobby = {1, {{"Crew", 1, 1, true, true, PARTY_DAMAGED}}}},
        {MESSAGE_DENIED, .denied = words},
        {MESSAGE_KNOCKING},
        {MESSAGE_JOINED, .joined = {"Crew"}},
        {MESSAGE_MEMBERS, .members = {1, {{"Ada", true}}}},
        {MESSAGE_KNOCK, .knock = {1, "Ben"}},
        {MESSAGE_BAG, .bag = {2, {{0, 3}, {9, STACK_MAX_ITEMS}}}},
        {MESSAGE_SHEET, .sheet = {0, true, 1, "Zed", 1, is, .gear = {0, 1, 2, 999}, STAT_MAX, 5, STAT_MAX, {9, 9}, 3}},
        {MESSAGE_SHEET, .sheet = {1, true, .is = is, .trained = {SKILL_MAX}, .gear = {NO_ITEM}}},
        {MESSAGE_COUNTER, .counter = {COUNTER_TRAINER, "Lessons", 2, {SKILL_APPRAISING, SKILLS}}},
        {MESSAGE_COUNTER, .counter = {COUNTER_SHOP, "Sundries", 3, {0, 5, 999}, SKILL_MAX}},
        {MESSAGE_OUTCOME, .outcome = {TASK_BUY, true, words}},
        {MESSAGE_ROLLED, .rolled = {0, is}},
        {MESSAGE_DIALOG, .dialog = {1, false, "Odile", words, 2, {"Yes", "No"}, true, "map", "odile", true}},
        {MESSAGE_DIALOG},
        {MESSAGE_CUE, .cue = {CUE_EFFECT, 3, RECORD_FIRST_ACTOR, FACING_LEFT, "slash"}},
        {MESSAGE_NOTICE, .notice = {NOTICE_NEWS, words}},
        {MESSAGE_HEARD, .chat = {"Ada", "hello"}},
        {MESSAGE_REJECTED, .command = {0, 1}},
        {MESSAGE_JOURNAL, .journal = {JOURNAL_GOAL, words}},
        {MESSAGE_SLOTS, .slots = {true, {slot}, 700}},
        {MESSAGE_GUEST, .guest = {RECORD_FIRST_GUEST, "Eli"}},
        {MESSAGE_COPY, .copy = {0, 3, 3, {0x92, 1, 2}}},
    };
    visit_all(all, COUNT_OF(all), visit, context);
}

// A client hears nothing after it.
static inline message sample_move(void) { return (message){MESSAGE_MOVE, .moved_to = {{[15] = 1}, 7231}}; }

static inline void visit_client_samples(message_visitor *visit, void *context) {
    const message all[] = {
        {MESSAGE_EXPORT, .party = "Crew"},
        {MESSAGE_DELETE, .party = "Crew"},
        {MESSAGE_IMPORT, .copy = {0, 3, 3, {0x92, 1, 2}}},
        {MESSAGE_JOIN, .join = {"Ada", "Crew", true, true, {1, 2, 3}, true, 1}},
        {MESSAGE_ADMIT, .answer = {1, 1}},
        {MESSAGE_INTERACT},
        {MESSAGE_ANSWER, .answer = {1, 2}},
        {MESSAGE_COMMAND, .command = {1, 9, VERB_COMBO, 4, RECORD_FIRST_EXTRA}},
        {MESSAGE_POINT, .point = {0, RECORD_FIRST_EXTRA, true}},
        {MESSAGE_CHAT, .chat.line = "héllo"},
        {MESSAGE_REQUEST, .request = {REQUEST_PHRASE, 1}},
        {MESSAGE_TASK, .task = {TASK_SHAPE, 0, PROFESSION_NONE, 1, 2, 3, "Zed"}},
    };
    visit_all(all, COUNT_OF(all), visit, context);
}
