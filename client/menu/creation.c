// creation.c: the draft of a hero, and the dice.
#include "client/menu/creation.h"

#include <string.h>

#include "client/menu/figures.h"
#include "client/menu/hero_cards.h"
#include "client/menu/layout.h"
#include "client/menu/words.h"

typedef enum { ROW_KEEP, ROW_NAME, ROW_PROFESSION, ROW_ROLL, ROW_UNDO, ROWS } creation_row;

creation creation_opened(const page_facts *f, int hero) {
    const sheet_message *sheet = &f->state->sheets[hero];
    return (creation){true, hero, .name = text_field_offering(sheet->name, NAME_MAX_CHARS),
                      .profession = sheet->profession};
}

static bool is_changed(const creation *c, const page_facts *f) {
    const sheet_message *sheet = &f->state->sheets[c->hero];
    return c->has_roll || c->profession != sheet->profession || strcmp(c->name.words, sheet->name) != 0;
}

static page_reaction keep(creation *c, const page_facts *f) {
    if (c->awaits_roll)
        return (page_reaction){SOUND_REFUSE}; // The server would keep a roll that the player has not seen.
    c->open = is_changed(c, f);
    task_message task = {TASK_SHAPE, c->hero, (int32_t)c->profession, c->has_roll};
    TEXT_COPY(task.name, c->name.words);
    return c->open ? react_with_task(task) : (page_reaction){SOUND_CONFIRM};
}

static page_reaction press_name(creation *c, const ui *u, const press *p) {
    c->shows_keyboard &= p->from_pad;
    if (c->shows_keyboard)
        c->is_naming = keyboard_press(&c->keyboard, u, p, &c->name) == KEYBOARD_TYPING;
    else if (!text_field_press(&c->name, u, p))
        c->is_naming = !press_is(p, ACTION_CONFIRM) && !press_backs_out(p);
    if (c->is_naming) return (page_reaction){0};
    c->shows_keyboard = false;
    text_field_trim(&c->name);
    return (page_reaction){SOUND_CONFIRM};
}

static page_reaction turn_profession(creation *c, int step) {
    enum { OFFERED = PROFESSIONS - PROFESSION_WARRIOR };
    c->profession =
        (profession)(PROFESSION_WARRIOR + ((int)c->profession - PROFESSION_WARRIOR + step + OFFERED) % OFFERED);
    return (page_reaction){SOUND_CURSOR};
}

static page_reaction confirm(creation *c, const page_facts *f, bool from_pad) {
    switch (c->row) {
    case ROW_KEEP: return keep(c, f);
    case ROW_NAME:
        c->is_naming = true;
        c->shows_keyboard = from_pad;
        c->name.selected = c->name.words[0] != '\0';
        return (page_reaction){SOUND_WINDOW};
    case ROW_PROFESSION: return turn_profession(c, 1);
    case ROW_ROLL: c->awaits_roll = true; return (page_reaction){SOUND_DICE, DEED_TASK, .task = {TASK_ROLL, c->hero}};
    default: *c = creation_opened(f, c->hero); return (page_reaction){SOUND_CANCEL};
    }
}

// Cancel never throws a draft away: it goes to the row that does.
page_reaction creation_press(creation *c, const ui *u, const page_facts *f, const press *p) {
    if (c->is_naming) return press_name(c, u, p);
    if (press_backs_out(p)) {
        c->open = is_changed(c, f);
        c->row = ROW_UNDO;
        return (page_reaction){SOUND_CANCEL};
    }
    if (press_is(p, ACTION_CONFIRM)) return confirm(c, f, p->from_pad);
    if (c->row == ROW_PROFESSION && press_sideways(p)) return turn_profession(c, press_sideways(p));
    return react_to_move(&c->row, ROWS, p);
}

void creation_take_roll(creation *c, const rolled_message *rolled, uint64_t now_ms) {
    if (!c->open || rolled->hero != c->hero || !(c->awaits_roll || c->has_roll)) return;
    c->has_roll = true;
    c->awaits_roll = false;
    c->roll = rolled->is;
    c->rolled_ms = now_ms;
}

void creation_take_outcome(creation *c, const outcome_message *outcome) {
    if (outcome->kind == TASK_ROLL && !outcome->done) c->awaits_roll = false;
    if (outcome->kind == TASK_SHAPE && outcome->done) c->open = false;
}

static phrase row_label(const creation *c, const ui *u, const page_facts *f, creation_row row) {
    switch (row) {
    case ROW_KEEP: return ui_heading(u, is_changed(c, f) ? MESSAGE_ID("Keep all this") : MESSAGE_ID("Keep as is"));
    case ROW_NAME: return ui_heading(u, MESSAGE_ID("Rename"));
    case ROW_PROFESSION: return profession_name(u, f->state, c->hero, c->profession);
    case ROW_ROLL: return ui_heading(u, MESSAGE_ID("Roll the dice"));
    default: return ui_heading(u, MESSAGE_ID("Start over"));
    }
}

caption creation_caption(const creation *c, const ui *u, const page_facts *f) {
    const char *const abouts[ROWS] = {
        [ROW_KEEP] = MESSAGE_ID("You can come back to this from the Equip page."),
        [ROW_NAME] = c->is_naming ? MESSAGE_ID("Type a name. With none, the hero keeps its own.")
                                  : MESSAGE_ID("Everyone in the party will see this name."),
        [ROW_PROFESSION] = profession_about(c->profession),
        [ROW_ROLL] = MESSAGE_ID("Three dice for each characteristic, as often as you like."),
        [ROW_UNDO] = MESSAGE_ID("Forgets the changes that you have not kept."),
    };
    return caption_of(row_label(c, u, f, c->row).words, tr(u, abouts[c->row]));
}

static void draw_choices(const creation *c, const ui *u, const page_facts *f) {
    enum { CENTRE = SCREEN_MARGIN + CARDS_WIDTH / 2, NAME_Y = BODY_Y + 98, LIST_Y = BODY_Y + 132 };
    static const badge badges[ROWS] = {BADGE_TECH, BADGE_DOCUMENT, BADGE_WEAPON, BADGE_DIE, BADGE_CLOCK};
    const hero_entry *hero = &f->state->heroes[c->hero];
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, BODY_Y, CARDS_WIDTH, LIST_Y - GUTTER - BODY_Y});
    hero_portrait_draw(u, hero, (SDL_Point){CENTRE - 58, BODY_Y + 24});
    sprite_draw(&(pose){sprites_get(u->sprites, hero->sprite), "walk", FACING_DOWN, u->now_ms},
                (SDL_Point){CENTRE + 36, BODY_Y + 77});
    if (c->is_naming)
        text_field_draw(&c->name, u, SCREEN_MARGIN + PADDING, NAME_Y, CARDS_WIDTH - 2 * PADDING, true);
    else
        ui_write(u, c->name.words[0] ? c->name.words : tr(u, hero->label), CENTRE, NAME_Y,
                 (style){COLOUR_GOLD, .align = ALIGN_CENTRE, .max_width = CARDS_WIDTH - 2 * PADDING});
    list_window l =
        layout_list(u, (SDL_Rect){SCREEN_MARGIN, LIST_Y, CARDS_WIDTH, BODY_Y + BODY_HEIGHT - LIST_Y}, ROWS, c->row);
    for (creation_row row = 0; row < ROWS; row++) {
        l.area.y += row == ROW_KEEP ? 6 : 4;
        phrase label = row_label(c, u, f, row);
        layout_row(u, &l, (int)row, (list_row){label.words, NULL, badges[row], row == ROW_UNDO && !is_changed(c, f)});
        if (row != ROW_PROFESSION) continue;
        skin_badge(u, BADGE_LEFT, SCREEN_MARGIN + CARDS_WIDTH - 36, layout_row_y(&l, (int)row) + 1);
        skin_badge(u, BADGE_RIGHT, SCREEN_MARGIN + CARDS_WIDTH - 26, layout_row_y(&l, (int)row) + 1);
    }
}

// Only the sums come from the server, so the dice show faces while they tumble, and then give way to their sum.
static void draw_dice(const creation *c, const ui *u, const characteristics *is) {
    enum {
        HEIGHT = BODY_HEIGHT - FIGURES_HEIGHT - GUTTER,
        PITCH = (MAIN_WIDTH - 2 * PADDING) / 3,
        TUMBLE_MS = 200,
        EACH_MS = 60
    };
    skin_window(u, (SDL_Rect){MAIN_X, BODY_Y, MAIN_WIDTH, HEIGHT});
    for (int i = 0; i < ROLLED_CHARACTERISTICS; i++) {
        SDL_Point at = {MAIN_X + PADDING + i % 3 * PITCH + PITCH / 2, BODY_Y + 6 + i / 3 * 45};
        ui_write(u, tr(u, characteristic_label(i)), at.x, at.y, (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
        if (!c->awaits_roll && !(c->has_roll && ui_since_ms(u, c->rolled_ms) < TUMBLE_MS + i * EACH_MS)) {
            colour ink = is->all[i] >= 15 ? COLOUR_KEYWORD : is->all[i] <= 7 ? COLOUR_WARNING : COLOUR_CREAM;
            ui_write_large(u, number_words("", is->all[i], "").words, at.x, at.y + 13,
                           (style){ink, .align = ALIGN_CENTRE});
            continue;
        }
        for (int die = 0; die < 3; die++) {
            int turn = (int)(u->now_ms / EACH_MS % 6) + die * (i + 2);
            skin_cell(u, "dice.png", (SDL_Point){turn * 5 % 6, 0},
                      (SDL_Rect){at.x - 28 + die * 20, at.y + 20 + turn % 3 * 2, BADGE_SIZE, BADGE_SIZE});
        }
    }
}

void creation_draw(const creation *c, const ui *u, const page_facts *f) {
    const sheet_message *sheet = &f->state->sheets[c->hero];
    sheet_message draft = *sheet;
    draft.profession = c->profession;
    for (int i = 0; i < ROLLED_CHARACTERISTICS && c->has_roll; i++) draft.is.all[i] = c->roll.all[i];
    draw_choices(c, u, f);
    draw_dice(c, u, &draft.is);
    figures_draw(u, f->state, sheet, &draft);
    if (!c->shows_keyboard) return;
    skin_fill(u, (SDL_Rect){0, BODY_Y + 130, SCREEN_WIDTH, BODY_HEIGHT - 128}, COLOUR_INK, 170);
    keyboard_draw(&c->keyboard, u, BODY_Y + BODY_HEIGHT - KEYBOARD_HEIGHT - 8);
}
