// talk.c: runs a scene for one player, and applies what it changed when it ends.
#include "server/field/talk.h"

#include "server/field/actor.h"
#include "server/script/scene.h"
#include "shared/base/memory.h"

struct talk {
    scene *scene;
    extra *npc;
    int32_t serial;
    int choice_count;
};

void talk_abandon(party *p, player *who) {
    talk *t = who->talk;
    if (!t) return;
    t->npc->listeners--;
    extra_stop(t->npc, p->clock);
    scene_destroy(t->scene);
    free(t);
    who->talk = NULL;
    player_close_dialog(who);
    player_void_input(who);
}

static void finish(party *p, player *who) {
    const changes *made = scene_changes(who->talk->scene);
    if (made->count == 0) return;
    if (!changes_apply(made, p->adventure, &p->progress)) {
        player_notify(who, NOTICE_TROUBLE, text_of(MESSAGE_ID("A friend got there first.")));
        return;
    }
    party_send_bag(p);
    p->wants_save = true;
}

static void carry_on(party *p, player *who, int choice) {
    talk *t = who->talk;
    scene_pause pause;
    error err;
    scene_state state = scene_resume(t->scene, choice, &pause, &err);
    if (pause.sound[0]) {
        message cue = {.type = MESSAGE_CUE, .cue = {.kind = CUE_SOUND, .step = p->clock}};
        TEXT_COPY(cue.cue.name, pause.sound);
        player_send(who, &cue);
    }
    if (state == SCENE_WAITING) {
        t->serial = pause.dialog.serial = ++p->dialogs;
        t->choice_count = pause.dialog.choice_count;
        player_send(who, &(message){.type = MESSAGE_DIALOG, .dialog = pause.dialog});
        return;
    }
    if (state == SCENE_FINISHED) {
        finish(p, who);
    } else {
        p->log.warn(p->log.context, err.message);
        player_notify(who, NOTICE_TROUBLE,
                      text_of(MESSAGE_ID("This scene's script failed. The server's log says why.")));
    }
    talk_abandon(p, who);
}

void talk_begin(party *p, player *who, extra *npc) {
    seat *s = who->seat;
    point hero_at = actor_position(&s->actor, p->clock);
    point npc_at = actor_position(&npc->actor, p->clock);
    actor_put(&s->actor, (stance){hero_at, facing_towards(hero_at, npc_at)}, ACTION_STAND, p->clock);
    extra_stop(npc, p->clock);
    actor_face(&npc->actor, facing_towards(npc_at, hero_at));
    npc->listeners++;
    player_void_input(who);

    who->talk = memory_alloc(1, sizeof *who->talk);
    who->talk->npc = npc;
    who->talk->scene = scene_create(&(scene_desc){.adventure = p->adventure,
                                                  .script = &p->adventure->scripts[npc->npc->script],
                                                  .place = s->where->place,
                                                  .hero = s->def,
                                                  .progress = &p->progress,
                                                  .seed = dice_bits(&p->dice)});
    carry_on(p, who, 0);
}

void talk_answer(party *p, player *who, answer_message answer) {
    const talk *t = who->talk;
    if (t && answer.serial == t->serial && (answer.choice == 0 || answer.choice < t->choice_count))
        carry_on(p, who, answer.choice);
}
