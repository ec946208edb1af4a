// trainer.c: a hero, then a skill, with what the lesson would change.
#include "client/menu/trainer.h"

#include "client/core/roster.h"
#include "client/menu/figures.h"
#include "client/menu/hero_cards.h"
#include "client/menu/layout.h"
#include "client/menu/words.h"
#include "shared/base/number.h"

static trainer settled(trainer page, const page_facts *f) {
    page.hero = page_recruit(f, page.hero);
    page.row = max_int(0, min_int(page.row, f->state->counter.count - 1));
    page.has_pupil &= f->state->counter.count > 0;
    return page;
}

// A message id, or NULL.
static const char *why_not_taught(const client_state *state, const sheet_message *pupil, skill taught) {
    profile p = roster_profile(state, pupil);
    if (rules_skill(&p, taught) >= SKILL_MAX) return MESSAGE_ID("There is nothing left to learn of that.");
    return pupil->unspent_xp < rules_lesson_price(pupil->trained[taught])
               ? MESSAGE_ID("That takes more experience than this hero has to spend.")
               : NULL;
}

static page_reaction confirm(trainer *page, const page_facts *f) {
    if (page_why_not_mine(f, page->hero)) return react_with_refusal(page_why_not_mine(f, page->hero));
    if (!page->has_pupil) {
        page->has_pupil = true;
        return (page_reaction){SOUND_CONFIRM};
    }
    const sheet_message *pupil = &f->state->sheets[page->hero];
    skill taught = (skill)f->state->counter.wares[page->row];
    const char *why = why_not_taught(f->state, pupil, taught);
    return why ? react_with_refusal(why)
               : react_with_task((task_message){TASK_TRAIN, page->hero, (int32_t)taught,
                                                .price = rules_lesson_price(pupil->trained[taught])});
}

page_reaction trainer_press(trainer *page, const page_facts *f, const press *p) {
    *page = settled(*page, f);
    if (press_backs_out(p)) {
        page_deed deed = page->has_pupil ? DEED_NONE : DEED_LEAVE;
        page->has_pupil = false;
        return (page_reaction){SOUND_CANCEL, deed};
    }
    if (press_is(p, ACTION_CONFIRM)) return confirm(page, f);
    return page->has_pupil ? react_to_move(&page->row, f->state->counter.count, p)
                           : react_to_hero_move(&page->hero, f, p);
}

caption trainer_caption(const trainer *page, const ui *u, const page_facts *f) {
    trainer now = settled(*page, f);
    if (!now.has_pupil)
        return caption_of(hero_name(u, f->state, now.hero).words, tr(u, "Who takes a lesson? It never costs a level."));
    skill taught = (skill)f->state->counter.wares[now.row];
    return caption_of(tr(u, skill_label(taught)), tr(u, skill_about(taught)));
}

void trainer_draw(const trainer *page, const ui *u, const page_facts *f) {
    trainer now = settled(*page, f);
    const counter_message *counter = &f->state->counter;
    const sheet_message *pupil = &f->state->sheets[now.hero];
    sheet_message after = *pupil;
    hero_cards_draw(u, f, (hero_cards){now.hero, !now.has_pupil, .shows = CARDS_EXPERIENCE});
    list_window l = layout_list(u, (SDL_Rect){MAIN_X, BODY_Y, MAIN_WIDTH, BODY_HEIGHT - FIGURES_HEIGHT - GUTTER},
                                counter->count, now.has_pupil ? now.row : -1);
    if (counter->count == 0) layout_note(u, l.area, tr(u, "Nothing is on offer."));
    for (int i = l.first; i < l.end; i++) {
        skill taught = (skill)counter->wares[i];
        int32_t price = rules_lesson_price(pupil->trained[taught]);
        phrase lesson = ui_heading(u, skill_label(taught));
        phrase_append(&lesson, number_words(" +", LESSON_POINTS, "").words);
        layout_row(u, &l, i,
                   (list_row){lesson.words, ui_amount(u, MESSAGE_ID("{1} XP"), price).words, BADGE_TECH,
                              why_not_taught(f->state, pupil, taught) != NULL});
        if (i == l.cursor) after.trained[taught] += LESSON_POINTS;
    }
    figures_draw(u, f->state, pupil, &after);
}
