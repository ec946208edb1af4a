// show.c: what the players see and hear of a battle, once.
#include "server/battle/fight.h"

#include "shared/base/number.h"

enum { SHAKE_STEPS = 24 };

static void show_named(party *p, cue_message cue, const char *name) {
    TEXT_COPY(cue.name, name);
    if (name[0]) party_cue(p, cue);
}

void show_sound(party *p, const char *name, const fighter *from) {
    show_named(p, (cue_message){.kind = CUE_SOUND, .actor = from ? from->actor->id : 0}, name);
}

void show_effect(party *p, const char *name, const fighter *on, facing way) {
    show_named(p, (cue_message){.kind = CUE_EFFECT, .actor = on->actor->id, .amount = way}, name);
}

void show_banner(party *p, text words) { party_cue(p, (cue_message){.kind = CUE_BANNER, .words = words}); }

void show_number(party *p, cue_kind kind, const fighter *on, int32_t amount) {
    party_cue(p, (cue_message){.kind = kind, .actor = on->actor->id, .amount = min_int(amount, STAT_MAX)});
}

void show_word(party *p, const char *label, const fighter *on) {
    party_cue(p, (cue_message){.kind = CUE_WORD, .actor = on->actor->id, .words = text_of(label)});
}

void show_shake(party *p) { party_cue(p, (cue_message){.kind = CUE_SHAKE, .amount = SHAKE_STEPS}); }

text show_about(const party *p, const char *sentence, const fighter *f) {
    text words = text_of(sentence);
    if (f->seat)
        text_add_hero(&words, seat_hero(p, f->seat), p->adventure);
    else
        text_add_message(&words, p->adventure->names[f->monster->monster->label]);
    return words;
}
