// menus.c: decides which menu is in front, and tells it what the server answers.
#include "client/menu/menus.h"

#include <string.h>

#include "client/core/roster.h"
#include "shared/base/number.h"

bool menus_may_open(const page_facts *f) {
    int order[MAX_HEROES];
    return f->state->phase == CLIENT_PLAYING && f->view->mode == MODE_FIELD && !f->state->dialog.serial &&
           roster_in_order(f->state, order) > 0;
}

void menus_open(menus *m, const page_facts *f) {
    if (menus_may_open(f)) m->rail = rail_opened(f);
}

static void follow_counter(menus *m, const page_facts *f) {
    if (f->state->counter.kind == m->counter) return;
    m->counter = f->state->counter.kind;
    m->has_left_counter = false;
    m->shop = (shop){0};
    m->trainer = (trainer){.hero = page_own_hero(f)};
}

static void follow_creation(menus *m, const page_facts *f) {
    if (m->creation.open && !page_may_shape(f, page_recruit(f, m->creation.hero))) m->creation.open = false;
    if (!m->offers_creation || f->view->fading || !page_may_shape(f, page_own_hero(f))) return;
    m->offers_creation = false;
    m->creation = creation_opened(f, page_own_hero(f));
}

static menus_front front_of(const menus *m) {
    if (m->counter != COUNTER_CLOSED && !m->has_left_counter)
        return m->counter == COUNTER_SHOP ? MENUS_SHOP : MENUS_TRAINER;
    return m->creation.open ? MENUS_CREATION : m->rail.open ? MENUS_RAIL : MENUS_NONE;
}

static caption caption_in_front(const menus *m, const ui *u, const page_facts *f) {
    switch (m->front) {
    case MENUS_RAIL: return rail_caption(&m->rail, u, f);
    case MENUS_SHOP: return shop_caption(&m->shop, u, f);
    case MENUS_TRAINER: return trainer_caption(&m->trainer, u, f);
    case MENUS_CREATION: return creation_caption(&m->creation, u, f);
    default: return (caption){0};
    }
}

static void trace_pointer(menus *m, const ui *u, const page_facts *f) {
    caption now = caption_in_front(m, u, f);
    bool is_new =
        strcmp(now.name.words, m->traced.name.words) != 0 || strcmp(now.about.words, m->traced.about.words) != 0;
    if (is_new && m->front != MENUS_NONE) ui_trace(u, "pointer: %s: %s", now.name.words, now.about.words);
    m->traced = now;
}

void menus_follow(menus *m, const ui *u, const page_facts *f) {
    menus_front before = m->front;
    follow_counter(m, f);
    if (f->state->phase != CLIENT_PLAYING) m->creation.has_roll = false; // The server forgets it with the session.
    if (menus_may_open(f)) {
        follow_creation(m, f);
        m->front = front_of(m);
    } else {
        m->front = MENUS_NONE;
        m->rail.open = m->creation.awaits_roll = false;
    }
    if (m->front != MENUS_RAIL) m->rail.options.controls.is_listening = false;
    options_page_follow(&m->rail.options, u);
    if (m->front != before) m->latest = (remark){0};
    if (m->front != MENUS_NONE && before == MENUS_NONE) audio_play(u->audio, SOUND_WINDOW);
    if (u->verbose) trace_pointer(m, u, f);
}

static page_reaction press_counter(menus *m, const page_facts *f, const press *p) {
    page_reaction done = m->front == MENUS_SHOP ? shop_press(&m->shop, f, p) : trainer_press(&m->trainer, f, p);
    if (done.deed != DEED_LEAVE) return done;
    m->has_left_counter = true;
    return (page_reaction){SOUND_CANCEL, DEED_TASK, .task.kind = TASK_LEAVE};
}

static void remark_on(menus *m, const ui *u, const text *words, bool is_refusal) {
    m->latest = (remark){ui_format(u, words), is_refusal};
    ui_trace(u, "remark: %s", m->latest.words.words);
}

page_reaction menus_press(menus *m, const ui *u, const page_facts *f, const press *p) {
    m->latest.words.words[0] = '\0';
    page_reaction done = m->front == MENUS_CREATION ? creation_press(&m->creation, u, f, p)
                         : m->front == MENUS_RAIL   ? rail_press(&m->rail, f, p)
                                                    : press_counter(m, f, p);
    if (done.deed == DEED_SHAPE) m->creation = creation_opened(f, done.task.hero);
    if (done.refusal) {
        text why = text_of(done.refusal);
        remark_on(m, u, &why, true);
    }
    return done;
}

bool menus_take_text(const menus *m) { return m->front == MENUS_CREATION && m->creation.is_naming; }

static void take_slots(menus *m, const ui *u, const page_facts *f, const slots_message *slots) {
    m->slots_ms = u->now_ms;
    if (slots->opens && m->front == MENUS_NONE) {
        menus_open(m, f);
        m->rail.page = EMBLEM_SAVE;
        m->rail.is_entered = m->rail.is_direct = true;
    }
    if (m->rail.open) save_screen_trace(u, slots);
}

static sound sound_of(const outcome_message *outcome) {
    static const sound sounds[TASKS] = {
        [TASK_EQUIP] = SOUND_EQUIP, [TASK_UNEQUIP] = SOUND_EQUIP, [TASK_BUY] = SOUND_COINS,
        [TASK_SELL] = SOUND_COINS,  [TASK_STEAL] = SOUND_EQUIP,   [TASK_USE] = SOUND_READY,
        [TASK_CAST] = SOUND_READY,  [TASK_TRAIN] = SOUND_READY};
    return outcome->done ? sounds[outcome->kind] : SOUND_REFUSE;
}

static bool take_outcome(menus *m, const ui *u, const page_facts *f, const outcome_message *outcome) {
    ui_trace(u, "task: %s", outcome->done ? "done" : "refused");
    creation_take_outcome(&m->creation, outcome);
    if (m->front == MENUS_RAIL && items_page_read(&m->rail.items, f, outcome)) {
        audio_play(u->audio, SOUND_PAGE);
        ui_trace(u, "document: %s", ui_format(u, &outcome->words).words);
        return true;
    }
    audio_play(u->audio, sound_of(outcome));
    menus_follow(m, u, f);
    if (m->front == MENUS_SHOP) shop_take_outcome(&m->shop, f, outcome);
    if (!outcome->words.id[0] || (m->front == MENUS_SHOP && outcome->done && m->shop.step == SHOP_DRESSING))
        return true;
    bool has_header = m->front != MENUS_NONE && (m->front != MENUS_RAIL || m->rail.is_entered);
    if (has_header) remark_on(m, u, &outcome->words, !outcome->done);
    return has_header;
}

bool menus_take_event(menus *m, const ui *u, const page_facts *f, const message *event) {
    if (event->type == MESSAGE_OUTCOME) return take_outcome(m, u, f, &event->outcome);
    if (event->type == MESSAGE_SLOTS) take_slots(m, u, f, &event->slots);
    if (event->type == MESSAGE_ROLLED) {
        const int32_t *is = event->rolled.is.all;
        ui_trace(u, "rolled: %d %d %d %d %d %d", is[0], is[1], is[2], is[3], is[4], is[5]);
        creation_take_roll(&m->creation, &event->rolled, u->now_ms);
    }
    return true;
}

static int32_t play_seconds(const menus *m, const ui *u, const page_facts *f) {
    if (m->front != MENUS_RAIL || !m->slots_ms) return -1;
    return min_int(f->state->slots.play_seconds, CLOCK_MAX_STEPS) + ui_since_ms(u, m->slots_ms) / 1000;
}

static void draw_framed(const menus *m, const ui *u, const page_facts *f) {
    caption pointed = caption_in_front(m, u, f);
    if (m->front == MENUS_CREATION) {
        layout_header(u, EMBLEM_DICE, tr(u, "Your hero"), &pointed, &m->latest);
        creation_draw(&m->creation, u, f);
        if (menus_take_text(m))
            layout_footer(
                u,
                ui_format_with(u, MESSAGE_ID("*{1}* confirm"),
                               tr(u, m->creation.shows_keyboard ? input_prompt(u->input, ACTION_PANEL) : "Return"))
                    .words,
                COLOUR_CREAM);
        else
            layout_keys(u, "");
        return;
    }
    bool is_shop = m->front == MENUS_SHOP;
    layout_header(u, is_shop ? EMBLEM_SHOP : EMBLEM_TRAINER, is_shop ? tr(u, "Shop") : tr(u, "Lessons"), &pointed,
                  &m->latest);
    if (is_shop)
        shop_draw(&m->shop, u, f);
    else
        trainer_draw(&m->trainer, u, f);
    layout_keys(u, ui_heading(u, f->state->counter.label).words);
}

void menus_draw(const menus *m, const ui *u, const page_facts *f) {
    if (m->front == MENUS_NONE) return;
    skin_veil(u, 110);
    layout_purse(u, f->view->gold, play_seconds(m, u, f));
    if (m->front == MENUS_RAIL)
        rail_draw(&m->rail, u, f, &m->latest);
    else
        draw_framed(m, u, f);
}
