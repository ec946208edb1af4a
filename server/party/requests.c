// requests.c: chat, pings, and the party panel's choices.
#include "server/party/requests.h"

#include "server/field/actor.h"
#include "server/field/instance.h"
#include "server/field/travel.h"
#include "server/party/commons.h"
#include "server/party/journal.h"
#include "server/party/save_points.h"
#include "server/party/seating.h"
#include "server/rooms/handling.h"
#include "server/stage/story.h"

enum { CHAT_COST_STEPS = SECONDS(1), CHAT_MAX_DEBT_STEPS = 5 * CHAT_COST_STEPS, PING_UNITS = PIXELS(32) };

// Whatever makes a noise on friends' screens is paid for from one allowance.
static bool may_speak(player *who) {
    if (who->chat_debt >= CHAT_MAX_DEBT_STEPS) {
        player_notify(who, NOTICE_TROUBLE, text_of(MESSAGE_ID("Not sent: you are chatting too fast.")));
        return false;
    }
    who->chat_debt += CHAT_COST_STEPS;
    return true;
}

static void speak(party *p, player *from, const char *line, bool is_phrase) {
    if (!may_speak(from)) return;
    message heard = {.type = MESSAGE_HEARD, .chat.is_phrase = is_phrase};
    TEXT_COPY(heard.chat.from, from->name);
    TEXT_COPY(heard.chat.line, line);
    party_send(p, &heard);
    heard.chat.is_stranger = true;
    commons_send(p, from, &heard);
}

void requests_chat(party *p, player *from, const char *line) { speak(p, from, line, false); }

static void ping(party *p, player *from) {
    if (!may_speak(from)) return;
    const seat *s = party_watched(p, from);
    stance hero = actor_stance(&s->actor, p->clock);
    cue_message cue = {.kind = CUE_PING,
                       .words = text_of("{1}"),
                       .at = motion_reach(&s->where->place->map->ground, hero.at, point_ahead(hero, PING_UNITS))};
    TEXT_COPY(cue.name, s->where->place->id);
    text_add_literal(&cue.words, from->name);
    party_cue(p, cue);
}

static void set_pause(party *p, const player *from, bool paused) {
    if (paused == (p->paused_by != NONE)) return;
    p->paused_by = paused ? from->member : NONE;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i]) player_void_input(p->present[i]);
}

static void set_option(party *p, bool *option, bool value) {
    p->wants_save |= *option != value;
    *option = value;
}

static void wish_pace(party *p, player *from, pace_wish wish) {
    member *m = &p->roll->members[from->member];
    if (m->pace == wish) return;
    m->pace = wish;
    p->wants_save = true;
    if (wish == WISH_WAIT && !party_is_in_wait_mode(p) && may_speak(from))
        party_announce(p, NOTICE_NEWS,
                       MESSAGE_ID("{1} would like battles to *Wait*. Choose it under *Options* to agree."), from);
}

static void set_battle_speed(party *p, const player *from, int32_t speed) {
    if (!from->seat || speed < 1 || speed > BATTLE_SPEEDS || speed == roll_battle_speed(p->roll)) return;
    p->roll->battle_speed = speed;
    p->wants_save = true;
}

static void take_on_foot(party *p, player *from, request_message request) {
    int32_t which = request.argument;
    switch (request.kind) {
    case REQUEST_BELONGINGS: handling_open_belongings(p, from); break;
    case REQUEST_SAVE: save_points_save(p, from, which); break;

    case REQUEST_SLOTS:
        if (save_points_under(p, from->seat)) save_points_show(p, from, true);
        break;
    case REQUEST_GO_TO:
        if (which < p->seat_count && &p->seats[which] != from->seat) travel_to_friend(p, from->seat, &p->seats[which]);
        break;
    case REQUEST_GIVE_SEAT:
        if (which < PARTY_MAX_MEMBERS && p->present[which] && !p->present[which]->seat)
            seating_hand_over(p, from, p->present[which]);
        break;
    default: break;
    }
}

void requests_take(party *p, player *from, request_message request) {
    switch (request.kind) {
    case REQUEST_PAUSE: set_pause(p, from, request.argument); break;
    case REQUEST_STAY: travel_stay(p, from); break;
    case REQUEST_SKIP: story_vote_to_skip(p, from, request.argument); break;
    case REQUEST_PING: ping(p, from); break;
    case REQUEST_JOURNAL: journal_send(p, from); break;
    case REQUEST_WAIT_FOR_ALL: set_option(p, &p->roll->waits_for_all, request.argument); break;
    case REQUEST_LIST_SLOTS: save_points_show(p, from, false); break;
    case REQUEST_LOAD: save_points_propose_load(p, from, request.argument); break;
    case REQUEST_WAIT_MODE: wish_pace(p, from, request.argument ? WISH_WAIT : WISH_ACTIVE); break;
    case REQUEST_BATTLE_SPEED: set_battle_speed(p, from, request.argument); break;
    case REQUEST_PHRASE:
        if (request.argument < QUICK_PHRASES) speak(p, from, quick_phrase(request.argument), true);
        break;
    case REQUEST_ASK_SEAT:
        if (!from->seat && may_speak(from))
            party_announce(p, NOTICE_ARRIVAL, MESSAGE_ID("{1} would like a turn. Hand over a hero in the party panel."),
                           from);
        break;
    case REQUEST_AUTO:
        if (from->seat == party_leader(p)) set_option(p, &p->roll->auto_followers, request.argument);
        break;
    default:
        if (party_can_act(p, from)) take_on_foot(p, from, request);
    }
}
