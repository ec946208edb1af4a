// items_page.c: an item, then a verb, then whatever the verb needs.
#include "client/menu/items_page.h"

#include "client/core/roster.h"
#include "client/menu/details.h"
#include "client/menu/hero_cards.h"
#include "client/menu/words.h"
#include "shared/base/number.h"

typedef enum { DO_USE, DO_EXAMINE, DO_MOVE, DO_DROP, ITEM_VERBS } item_verb;

// Friends change the bag at any time. Past the list, the pointer keeps to its item for as long as there is one.
static items_page settled(items_page page, const page_facts *f) {
    const bag_message *bag = &f->state->bag;
    page.hero = page_recruit(f, page.hero);
    page.row = min_int(page.row, bag->count);
    if (page.step == ITEMS_LIST || page.step == ITEMS_READING) return page;
    int32_t held = roster_count(f->state, page.item);
    if (held == 0) page.step = ITEMS_LIST;
    page.amount = max_int(1, min_int(page.amount, held));
    for (int i = 0; i < bag->count && page.step != ITEMS_MOVING; i++)
        if (bag->stacks[i].item == page.item) page.row = i;
    return page;
}

static int item_pointed(const items_page *page, const client_state *state) {
    if (page->step != ITEMS_LIST) return page->item;
    return page->row < state->bag.count ? state->bag.stacks[page->row].item : NO_ITEM;
}

static bool is_gear(const move_entry *entry) { return item_class_is_worn(entry->figures.class); }
static item_verb first_verb(const move_entry *entry) {
    return entry->use != USE_NONE || is_gear(entry) ? DO_USE : DO_EXAMINE;
}

static page_reaction go_to(items_page *page, items_step step) {
    page->step = step;
    return (page_reaction){SOUND_CONFIRM};
}

static page_reaction press_list(items_page *page, const page_facts *f, const press *p) {
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->row, f->state->bag.count + 1, p);
    int item = item_pointed(page, f->state);
    if (item == NO_ITEM)
        return f->view->my_seat < 0 ? react_with_refusal(page_why_not_mine(f, NO_HERO))
                                    : react_with_request(REQUEST_BELONGINGS, 0);
    page->item = item;
    page->verb = 0;
    page->amount = 1;
    return go_to(page, ITEMS_VERB);
}

static page_reaction use(const items_page *page, const page_facts *f) {
    return react_with_task((task_message){TASK_USE, page_own_hero(f), page->item, page->hero});
}

static page_reaction press_verb(items_page *page, const page_facts *f, const press *p) {
    const move_entry *entry = &f->state->items[page->item];
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->verb, ITEM_VERBS - (int)first_verb(entry), p);
    item_verb chosen = first_verb(entry) + page->verb;
    if (chosen == DO_EXAMINE) return go_to(page, ITEMS_EXAMINING);
    if (f->view->my_seat < 0) return react_with_refusal(page_why_not_mine(f, NO_HERO));
    if (chosen != DO_USE) return go_to(page, chosen == DO_MOVE ? ITEMS_MOVING : ITEMS_DROPPING);
    return entry->use == USE_READ || entry->use == USE_BREW ? use(page, f) : go_to(page, ITEMS_TARGET);
}

static page_reaction press_target(items_page *page, const page_facts *f, const press *p) {
    const move_entry *entry = &f->state->items[page->item];
    if (!press_is(p, ACTION_CONFIRM))
        return entry->use == USE_ON_ALL ? (page_reaction){0} : react_to_hero_move(&page->hero, f, p);
    if (!is_gear(entry)) return use(page, f);
    page_reaction dressed = react_with_dressing(f, page->hero, page->item);
    if (!dressed.refusal) page->step = ITEMS_LIST;
    return dressed;
}

static page_reaction press_moving(items_page *page, const page_facts *f, const press *p) {
    const bag_message *bag = &f->state->bag;
    page->row = min_int(page->row, bag->count - 1);
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->row, bag->count, p);
    page->step = ITEMS_LIST;
    int32_t other = bag->stacks[page->row].item;
    return other == page->item ? (page_reaction){SOUND_CANCEL}
                               : react_with_task((task_message){TASK_REORDER, .what = page->item, .other = other});
}

static page_reaction press_dropping(items_page *page, const page_facts *f, const press *p) {
    if (!press_is(p, ACTION_CONFIRM)) return react_to_amount(&page->amount, roster_count(f->state, page->item), p);
    page->step = ITEMS_LIST;
    return react_with_task((task_message){TASK_DROP, .what = page->item, .count = page->amount});
}

page_reaction items_page_press(items_page *page, const page_facts *f, const press *p) {
    *page = settled(*page, f);
    if (press_backs_out(p)) {
        page_deed deed = page->step == ITEMS_LIST ? DEED_LEAVE : DEED_NONE;
        page->step = ITEMS_LIST;
        return (page_reaction){SOUND_CANCEL, deed};
    }
    switch (page->step) {
    case ITEMS_LIST: return press_list(page, f, p);
    case ITEMS_VERB: return press_verb(page, f, p);
    case ITEMS_TARGET: return press_target(page, f, p);
    case ITEMS_MOVING: return press_moving(page, f, p);
    case ITEMS_DROPPING: return press_dropping(page, f, p);
    default: return press_is(p, ACTION_CONFIRM) ? go_to(page, ITEMS_LIST) : (page_reaction){0};
    }
}

bool items_page_read(items_page *page, const page_facts *f, const outcome_message *outcome) {
    if (page->step != ITEMS_VERB || outcome->kind != TASK_USE || !outcome->done ||
        f->state->items[page->item].use != USE_READ)
        return false;
    page->step = ITEMS_READING;
    page->document = outcome->words;
    return true;
}

// Message ids, from the first that applies.
static int verbs_of(const move_entry *entry, const char *labels[ITEM_VERBS]) {
    static const char *const uses[FIELD_USES] = {[USE_NONE] = MESSAGE_ID("Equip it"),
                                                 [USE_ON_HERO] = MESSAGE_ID("Use"),
                                                 [USE_ON_ALL] = MESSAGE_ID("Use"),
                                                 [USE_READ] = MESSAGE_ID("Read"),
                                                 [USE_BREW] = MESSAGE_ID("Brew")};
    int count = 0;
    if (first_verb(entry) == DO_USE) labels[count++] = uses[entry->use];
    labels[count++] = MESSAGE_ID("Examine");
    labels[count++] = MESSAGE_ID("Reorder");
    labels[count++] = MESSAGE_ID("Drop...");
    return count;
}

caption items_page_caption(const items_page *page, const ui *u, const page_facts *f) {
    items_page now = settled(*page, f);
    int item = item_pointed(&now, f->state);
    if (item == NO_ITEM)
        return caption_of(tr(u, "Belongings"), tr(u, "Look around, or use an object that the party carries."));
    const move_entry *entry = &f->state->items[item];
    phrase name = ui_heading(u, entry->label);
    const char *labels[ITEM_VERBS];
    verbs_of(entry, labels);
    switch (now.step) {
    case ITEMS_LIST: return caption_of(name.words, tr(u, "Choose an item, then what to do with it."));
    case ITEMS_VERB: return caption_of(tr(u, labels[now.verb]), name.words);
    case ITEMS_TARGET:
        return caption_of(entry->use == USE_ON_ALL ? tr(u, "The whole party") : hero_name(u, f->state, now.hero).words,
                          name.words);
    case ITEMS_MOVING: return caption_of(name.words, tr(u, "Choose the item to change places with."));
    case ITEMS_DROPPING: return caption_of(name.words, tr(u, "What is dropped is gone for good."));
    default: return caption_of(name.words, "");
    }
}

static void draw_bag(const items_page *page, const ui *u, const client_state *state, bool is_entered) {
    const bag_message *bag = &state->bag;
    list_window l = layout_list(u, LIST_AREA, bag->count + 1, page->row);
    if (!is_entered || (page->step != ITEMS_LIST && page->step != ITEMS_MOVING)) l.cursor = -1;
    for (int i = l.first; i < min_int(l.end, bag->count); i++) {
        phrase name = ui_heading(u, state->items[bag->stacks[i].item].label);
        phrase count = ui_amount(u, MESSAGE_ID("×{1}"), bag->stacks[i].count);
        list_row row = item_row(state, bag->stacks[i].item, name.words, count.words);
        row.is_marked = page->step != ITEMS_LIST && bag->stacks[i].item == page->item;
        layout_row(u, &l, i, row);
    }
    if (l.end > bag->count) layout_row(u, &l, bag->count, (list_row){tr(u, "Belongings"), .badge = BADGE_POUCH});
    if (bag->count == 0) layout_note(u, LIST_AREA, tr(u, "The bag is empty."));
}

static void draw_examined(const ui *u, const client_state *state, int item) {
    const move_entry *entry = &state->items[item];
    details d = details_of_item(u, (SDL_Rect){MAIN_X, BODY_Y, MAIN_WIDTH, BODY_HEIGHT}, state, item);
    details_line(u, &d, tr(u, "Price in shops"), ui_amount(u, MESSAGE_ID("{1} gold"), entry->figures.price).words);
    details_line(u, &d, tr(u, "Use in battle"), entry->aim != AIM_NOTHING ? tr(u, "Yes") : tr(u, "No"));
    const char *label = tr(u, "Worn by");
    for (int hero = 0; hero < state->hero_count && is_gear(entry); hero++) {
        if (!state->sheets[hero].is_recruited || state->sheets[hero].gear[entry->figures.class] != item) continue;
        details_line(u, &d, label, hero_name(u, state, hero).words);
        label = "";
    }
}

static void draw_document(const items_page *page, const ui *u, const client_state *state) {
    enum { WIDTH = 540, MARGIN = 26, MAX_LINES = 13, X = (SCREEN_WIDTH - WIDTH) / 2 };
    phrase words = ui_format(u, &page->document);
    text_line lines[MAX_LINES];
    int count = wrap(words.words, WIDTH - 2 * MARGIN, font_ruler(u->fonts[FONT_BODY]), lines, MAX_LINES);
    int height = 54 + count * LINE_HEIGHT;
    int y = BODY_Y + (BODY_HEIGHT - height) / 2;
    skin_fill(u, (SDL_Rect){0, BODY_Y - 2, SCREEN_WIDTH, BODY_HEIGHT + 4}, COLOUR_INK, 170);
    skin_window(u, (SDL_Rect){X, y, WIDTH, height});
    skin_item_icon(u, ITEM_DOCUMENT, X + MARGIN, y + 12);
    ui_write(u, ui_heading(u, state->items[page->item].label).words, X + MARGIN + 22, y + 11,
             (style){COLOUR_GOLD, .max_width = WIDTH - 80});
    layout_rule(u, X + MARGIN, y + 33, WIDTH - 2 * MARGIN);
    for (int i = 0; i < count; i++)
        font_draw(u->fonts[FONT_BODY], lines[i], X + MARGIN, y + 40 + i * LINE_HEIGHT, COLOUR_CREAM);
}

static void draw_step(const items_page *page, const ui *u, const client_state *state) {
    const char *labels[ITEM_VERBS];
    if (page->step == ITEMS_VERB)
        layout_choices(u, labels, verbs_of(&state->items[page->item], labels), page->verb, LIST_FOOT);
    if (page->step == ITEMS_DROPPING) layout_amount(u, tr(u, "Drop how many?"), page->amount, "");
    if (page->step == ITEMS_EXAMINING) draw_examined(u, state, page->item);
    if (page->step == ITEMS_READING) draw_document(page, u, state);
}

void items_page_draw(const items_page *page, const ui *u, const page_facts *f, bool is_entered) {
    items_page now = settled(*page, f);
    int item = item_pointed(&now, f->state);
    hero_cards cards = hero_cards_for_item(f, item);
    if (now.step == ITEMS_TARGET) {
        cards.chosen = now.hero;
        cards.has_pointer = true;
        cards.points_all = f->state->items[item].use == USE_ON_ALL;
    }
    hero_cards_draw(u, f, cards);
    draw_bag(&now, u, f->state, is_entered);
    if (item == NO_ITEM)
        details_begin(u, DETAIL_AREA, BADGE_POUCH, tr(u, "Objects"),
                      &(move_entry){MESSAGE_ID("Belongings"),
                                    MESSAGE_ID("Keys, lamps and whatever else the party has picked up on its way.")});
    else
        details_of_item(u, DETAIL_AREA, f->state, item);
    draw_step(&now, u, f->state);
}
