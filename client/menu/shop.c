// shop.c: left and right choose the trade, then an item, then how many.
#include "client/menu/shop.h"

#include "client/core/roster.h"
#include "client/menu/details.h"
#include "client/menu/hero_cards.h"
#include "client/menu/words.h"
#include "shared/base/number.h"

static int row_count(const shop *page, const client_state *state) {
    return page->trade == SHOP_SELL ? state->bag.count : state->counter.count;
}

static int item_at(const shop *page, const client_state *state, int row) {
    if (row >= row_count(page, state)) return NO_ITEM;
    return page->trade == SHOP_SELL ? state->bag.stacks[row].item : state->counter.wares[row];
}

static int32_t price_of(const shop *page, const client_state *state, int item) {
    const item_figures *figures = &state->items[item].figures;
    return page->trade == SHOP_SELL ? rules_selling_price(figures, state->counter.appraising) : figures->price;
}

static int32_t odds_of(const page_facts *f, int item) {
    profile thief = roster_profile(f->state, &f->state->sheets[page_own_hero(f)]);
    return rules_theft_percent(&thief, f->state->items[item].figures.price);
}

static int32_t room_for(const client_state *state, int item) {
    int32_t held = roster_count(state, item);
    return held == 0 && state->bag.count == BAG_MAX_STACKS ? 0 : STACK_MAX_ITEMS - held;
}

// How many could change hands.
static int32_t most_of(const shop *page, const page_facts *f, int item) {
    int32_t price = price_of(page, f->state, item);
    if (page->trade == SHOP_SELL) return price > 0 ? roster_count(f->state, item) : 0;
    return page->trade == SHOP_BUY && price > 0 ? min_int(room_for(f->state, item), f->view->gold / price)
                                                : room_for(f->state, item);
}

// Friends spend from the same purse and the same bag.
static shop settled(shop page, const page_facts *f) {
    page.hero = page_recruit(f, page.hero);
    page.row = max_int(0, min_int(page.row, row_count(&page, f->state) - 1));
    if (page.step == SHOP_LIST) return page;
    int32_t most = page.step == SHOP_DRESSING ? roster_count(f->state, page.item) : most_of(&page, f, page.item);
    if (most <= 0) page.step = SHOP_LIST;
    page.amount = min_int(page.amount, most);
    return page;
}

static page_reaction press_list(shop *page, const page_facts *f, const press *p) {
    if (press_sideways(p)) {
        *page = (shop){(shop_trade)(((int)page->trade + press_sideways(p) + SHOP_TRADES) % SHOP_TRADES)};
        return (page_reaction){SOUND_PAGE};
    }
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->row, row_count(page, f->state), p);
    int item = item_at(page, f->state, page->row);
    if (item == NO_ITEM) return (page_reaction){SOUND_REFUSE};
    if (most_of(page, f, item) <= 0) {
        if (page->trade == SHOP_SELL)
            return react_with_refusal(MESSAGE_ID("The merchant would give nothing for that."));
        return react_with_refusal(room_for(f->state, item) > 0 ? MESSAGE_ID("The purse is too light for that.")
                                                               : MESSAGE_ID("The bag has no room for more."));
    }
    *page = (shop){page->trade, page->trade == SHOP_STEAL ? SHOP_DARING : SHOP_AMOUNT, page->row, item, .amount = 1};
    return (page_reaction){SOUND_CONFIRM};
}

static page_reaction confirm(shop *page, const page_facts *f) {
    task_message task = {page->trade == SHOP_BUY ? TASK_BUY : TASK_SELL, page_own_hero(f), page->item,
                         .count = page->amount, .price = price_of(page, f->state, page->item)};
    page_reaction done = react_with_task(task);
    if (page->step == SHOP_DARING)
        done = page->dares ? react_with_task((task_message){TASK_STEAL, task.hero, page->item})
                           : (page_reaction){SOUND_CANCEL};
    if (page->step == SHOP_DRESSING) done = react_with_dressing(f, page->hero, page->item);
    if (!done.refusal) page->step = SHOP_LIST;
    return done;
}

page_reaction shop_press(shop *page, const page_facts *f, const press *p) {
    *page = settled(*page, f);
    if (press_backs_out(p)) {
        page_deed deed = page->step == SHOP_LIST ? DEED_LEAVE : DEED_NONE;
        page->step = SHOP_LIST;
        return (page_reaction){SOUND_CANCEL, deed};
    }
    if (page->step == SHOP_LIST) return press_list(page, f, p);
    if (press_is(p, ACTION_CONFIRM)) return confirm(page, f);
    if (page->step == SHOP_AMOUNT) return react_to_amount(&page->amount, most_of(page, f, page->item), p);
    return page->step == SHOP_DARING ? react_to_move(&page->dares, 2, p) : react_to_hero_move(&page->hero, f, p);
}

static bool would_wear(const page_facts *f, int hero, int item) {
    return !react_with_dressing(f, hero, item).refusal &&
           f->state->sheets[hero].gear[f->state->items[item].figures.class] != item;
}

void shop_take_outcome(shop *page, const page_facts *f, const outcome_message *outcome) {
    bool has_gained = outcome->done && (outcome->kind == TASK_BUY || outcome->kind == TASK_STEAL);
    if (!has_gained || page->step != SHOP_LIST || item_at(page, f->state, page->row) != page->item) return;
    int order[MAX_HEROES];
    for (int row = roster_in_order(f->state, order) - 1; row >= 0; row--) {
        if (!would_wear(f, order[row], page->item)) continue;
        page->step = SHOP_DRESSING;
        page->hero = order[row];
    }
    if (would_wear(f, page_own_hero(f), page->item)) page->hero = page_own_hero(f);
}

static const char *const trade_labels[SHOP_TRADES] = {MESSAGE_ID("Buy"), MESSAGE_ID("Sell"), MESSAGE_ID("Steal")};
static const char *const daring_labels[] = {MESSAGE_ID("Better not"), MESSAGE_ID("Take the risk")};

caption shop_caption(const shop *page, const ui *u, const page_facts *f) {
    static const char *const abouts[SHOP_TRADES] = {MESSAGE_ID("What will you buy?"),
                                                    MESSAGE_ID("A good appraiser in the party gets better prices."),
                                                    MESSAGE_ID("If the merchant notices, there will be trouble.")};
    shop now = settled(*page, f);
    if (now.step == SHOP_DRESSING)
        return caption_of(hero_name(u, f->state, now.hero).words,
                          tr(u, "Who puts it on? Go back to keep it in the bag."));
    if (now.step == SHOP_DARING)
        return (caption){ui_heading(u, daring_labels[now.dares]),
                         ui_amount(u, MESSAGE_ID("Chance of getting away with it: *{1}%*"), odds_of(f, now.item))};
    int item = now.step == SHOP_LIST ? item_at(&now, f->state, now.row) : now.item;
    phrase name = ui_heading(u, item == NO_ITEM ? trade_labels[now.trade] : f->state->items[item].label);
    return caption_of(name.words, now.step == SHOP_AMOUNT ? tr(u, "Up and down count by one, left and right by ten.")
                                                          : tr(u, abouts[now.trade]));
}

enum { TABS_HEIGHT = 28, TAB_WIDTH = 70 };

static void draw_tabs(const shop *page, const ui *u) {
    enum { FIRST_X = MAIN_X + (LIST_WIDTH - SHOP_TRADES * TAB_WIDTH) / 2, Y = BODY_Y + 6 };
    skin_window(u, (SDL_Rect){MAIN_X, BODY_Y, LIST_WIDTH, TABS_HEIGHT});
    skin_badge(u, BADGE_LEFT, MAIN_X + 4, Y);
    skin_badge(u, BADGE_RIGHT, MAIN_X + LIST_WIDTH - 4 - BADGE_SIZE, Y);
    for (shop_trade trade = 0; trade < SHOP_TRADES; trade++) {
        int x = FIRST_X + (int)trade * TAB_WIDTH;
        if (trade == page->trade) skin_fill(u, (SDL_Rect){x, Y, TAB_WIDTH, LINE_HEIGHT}, COLOUR_BAR, OPAQUE);
        ui_write(u, tr(u, trade_labels[trade]), x + TAB_WIDTH / 2, Y - 1,
                 (style){trade == page->trade ? COLOUR_CHOSEN : COLOUR_FAINT, .align = ALIGN_CENTRE});
    }
}

static void draw_wares(const shop *page, const ui *u, const page_facts *f) {
    SDL_Rect area = {MAIN_X, BODY_Y + TABS_HEIGHT + GUTTER, LIST_WIDTH, BODY_HEIGHT - TABS_HEIGHT - GUTTER};
    list_window l = layout_list(u, area, row_count(page, f->state), page->row);
    if (page->step != SHOP_LIST) l.cursor = -1;
    if (l.end == 0)
        layout_note(u, area, page->trade == SHOP_SELL ? tr(u, "The bag is empty.") : tr(u, "Nothing is on offer."));
    for (int i = l.first; i < l.end; i++) {
        int item = item_at(page, f->state, i);
        phrase name = ui_heading(u, f->state->items[item].label);
        phrase price = page->trade == SHOP_STEAL ? number_words("", odds_of(f, item), "%")
                                                 : number_words("", price_of(page, f->state, item), "");
        list_row row = item_row(f->state, item, name.words, price.words);
        row.is_marked = page->step != SHOP_LIST && item == page->item;
        row.is_dim = !row.is_marked && most_of(page, f, item) <= 0;
        layout_row(u, &l, i, row);
    }
}

void shop_draw(const shop *page, const ui *u, const page_facts *f) {
    shop now = settled(*page, f);
    int item = now.step == SHOP_LIST ? item_at(&now, f->state, now.row) : now.item;
    hero_cards cards = hero_cards_for_item(f, item);
    cards.has_pointer = now.step == SHOP_DRESSING;
    if (cards.has_pointer) cards.chosen = now.hero;
    hero_cards_draw(u, f, cards);
    draw_tabs(&now, u);
    draw_wares(&now, u, f);
    if (item == NO_ITEM)
        skin_window(u, DETAIL_AREA);
    else
        details_of_item(u, DETAIL_AREA, f->state, item);
    if (now.step == SHOP_DARING) layout_choices(u, daring_labels, 2, now.dares, LIST_FOOT);
    if (now.step == SHOP_AMOUNT)
        layout_amount(u, now.trade == SHOP_BUY ? tr(u, "Buy how many?") : tr(u, "Sell how many?"), now.amount,
                      ui_amount(u, MESSAGE_ID("{1} gold"), now.amount * price_of(&now, f->state, item)).words);
}
