// talk.c: the life of a conversation.
#include "server/stage/talk.h"

#include "server/field/heroes.h"
#include "server/menus/tasks.h"
#include "server/stage/staging.h"

enum { EARSHOT_UNITS = REACH_UNITS + PIXELS(16) };

void talk_begin(party *p, player *who, extra *npc) {
    who->talk = staging_create(p, who->seat, npc->resident->script, true);
    who->talk->partner = npc;
    who->talk->music_before = who->seat->music;
    who->talk->is_free = npc->resident->talks_freely;
    if (!who->talk->is_free) heroes_settle(p, who->seat);
    staging_meet(p, who->talk, npc);
}

static void end(party *p, player *who) {
    who->seat->music = who->talk->music_before;
    staging_destroy(p, who->talk);
    who->talk = NULL;
    player_close_dialog(who);
}

static void finish(party *p, player *who) {
    who->talk->music_before = who->seat->music;
    const changes *made = scene_changes(who->talk->scene);
    if (made->count == 0) return;
    if (!changes_apply(made, p->adventure, &p->progress)) {
        player_notify(who, NOTICE_TROUBLE, text_of(MESSAGE_ID("A friend got there first.")));
        return;
    }
    party_send_bag(p);
    p->wants_save = true;
}

// The player may have read "Received..." already, so a talk that has changed something is skipped to its end.
void talk_abandon(party *p, player *who) {
    staging *st = who->talk;
    if (!st) return;
    if (scene_changes(st->scene)->count > 0) {
        st->skipping = true;
        scene_state state = staging_tick(p, st);
        if (state == SCENE_FINISHED || state == SCENE_DECLINED) finish(p, who);
        if (state == SCENE_DIRECTS)
            player_notify(who, NOTICE_TROUBLE,
                          text_of(MESSAGE_ID("The conversation was cut short, and nothing came of it.")));
    }
    end(p, who);
}

static bool has_walked_away(const party *p, const staging *st) {
    return st->is_free && !point_is_within(actor_position(&st->starter->actor, p->clock),
                                           actor_position(&st->partner->actor, p->clock), EARSHOT_UNITS);
}

// Walking away counts only while there is text to leave, not while the NPC itself moves.
void talk_tick(party *p, player *who) {
    if (!who->talk) return;
    scene_state state = staging_tick(p, who->talk);
    if (state == SCENE_DIRECTS) {
        if (who->talk->awaits == AWAITS_ANSWER && has_walked_away(p, who->talk)) talk_abandon(p, who);
        return;
    }
    const counter_def *counter = state == SCENE_FAILED ? NULL : scene_sequel(who->talk->scene).counter;
    if (state != SCENE_FAILED) finish(p, who);
    end(p, who);
    if (counter) counter_open(p, who, counter);
}

void talk_answer(player *who, answer_message answer) {
    staging *st = who->talk;
    bool offered = st && (answer.choice == 0 || answer.choice < st->choice_count);
    if (offered && st->awaits == AWAITS_ANSWER && st->answer == NONE && answer.serial == st->serial)
        st->answer = answer.choice;
}
