// table_menu.c: works out the choices from the table, obeys them, and explains them.
#include "client/dewdrops/table_menu.h"

#include <stdio.h>

#include "client/dewdrops/sitters.h"
#include "client/dewdrops/spectacle.h"

typedef struct {
    table_offer all[OFFER_NOTHING];
    int count, cursor;
} offers;

static bool is_offered(const table_view *v, table_offer offer) {
    bool is_playing = v->phase == TABLE_PLAYING;
    bool is_seated = v->own_seat != NO_SEAT;
    switch (offer) {
    case OFFER_RESUME: return is_playing;
    case OFFER_SIT: return !is_seated;
    case OFFER_READY: return is_seated && !(is_playing && v->seats[v->own_seat].has_well);
    case OFFER_INVITE:
    case OFFER_RULES: return !is_playing;
    case OFFER_LEAVE: return true;
    default: return is_seated && !is_playing;
    }
}

static bool is_possible(const table_view *v, table_offer offer) {
    if (offer == OFFER_SIT || offer == OFFER_ADD_COMPUTER) return table_count(v, SITTER_NONE) > 0;
    return offer != OFFER_REMOVE_COMPUTER || table_count(v, SITTER_COMPUTER) > 0;
}

static offers offers_at(const table_menu *m, const table_view *v) {
    offers list = {0};
    for (table_offer offer = 0; offer < OFFER_NOTHING; offer++) {
        if (!is_offered(v, offer)) continue;
        if (offer == m->pointed) list.cursor = list.count;
        list.all[list.count++] = offer;
    }
    return list;
}

static int last_computer(const table_view *v) {
    int seat = TABLE_SEATS - 1;
    while (seat > 0 && v->seats[seat].kind != SITTER_COMPUTER) seat--;
    return seat;
}

static void step_colours(table_client *table, int direction) {
    enum { CHOICES = DEAL_MAX_COLOURS - DEAL_MIN_COLOURS + 1 };
    table_set_colours(table, DEAL_MIN_COLOURS +
                                 (table_view_of(table)->colours - DEAL_MIN_COLOURS + direction + CHOICES) % CHOICES);
}

static void obey(const table_menu *m, table_client *table) {
    const table_view *v = table_view_of(table);
    switch (m->pointed) {
    case OFFER_SIT: table_sit(table); break;
    case OFFER_READY: table_ready(table, !v->seats[v->own_seat].is_ready); break;
    case OFFER_ADD_COMPUTER: table_add_computer(table, m->strength); break;
    case OFFER_REMOVE_COMPUTER: table_remove_computer(table, last_computer(v)); break;
    case OFFER_COLOURS: step_colours(table, 1); break;
    case OFFER_WATCH: table_watch(table); break;
    case OFFER_LEAVE: table_leave(table); break;
    default: break;
    }
}

table_offer table_menu_press(table_menu *m, const ui *u, table_client *table, const press *p) {
    const table_view *v = table_view_of(table);
    offers list = offers_at(m, v);
    menu_move(u, &list.cursor, list.count, p);
    m->pointed = list.all[list.cursor];
    int direction = press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT);
    if (direction && (m->pointed == OFFER_ADD_COMPUTER || m->pointed == OFFER_COLOURS)) {
        audio_play(u->audio, SOUND_CURSOR);
        if (m->pointed == OFFER_COLOURS)
            step_colours(table, direction);
        else
            m->strength = (m->strength + direction + COMPUTER_STRENGTHS) % COMPUTER_STRENGTHS;
    }
    if (menu_backs_out(u, p)) {
        if (v->phase == TABLE_PLAYING) return OFFER_RESUME;
        m->pointed = OFFER_LEAVE;
    }
    if (!press_is(p, ACTION_CONFIRM)) return OFFER_NOTHING;
    audio_play(u->audio, is_possible(v, m->pointed) ? SOUND_CONFIRM : SOUND_REFUSE);
    if (!is_possible(v, m->pointed)) return OFFER_NOTHING;
    obey(m, table);
    return m->pointed;
}

static const char *label_of(const table_view *v, table_offer offer) {
    static const char *const labels[OFFER_NOTHING] = {
        [OFFER_RESUME] = MESSAGE_ID("Back to the match"),
        [OFFER_SIT] = MESSAGE_ID("Take a seat"),
        [OFFER_READY] = MESSAGE_ID("Play"),
        [OFFER_ADD_COMPUTER] = MESSAGE_ID("Add a computer"),
        [OFFER_REMOVE_COMPUTER] = MESSAGE_ID("Remove a computer"),
        [OFFER_COLOURS] = MESSAGE_ID("Colours"),
        [OFFER_WATCH] = MESSAGE_ID("Only watch"),
        [OFFER_INVITE] = MESSAGE_ID("Invite friends"),
        [OFFER_RULES] = MESSAGE_ID("How to play"),
        [OFFER_LEAVE] = MESSAGE_ID("Leave the table"),
    };
    if (offer != OFFER_READY) return labels[offer];
    if (v->seats[v->own_seat].is_ready) return MESSAGE_ID("Wait for me");
    if (v->phase == TABLE_PLAYING) return MESSAGE_ID("Play the next match");
    return v->seats[v->own_seat].has_well ? MESSAGE_ID("Rematch") : labels[offer];
}

static const char *help_for(const table_view *v, table_offer offer) {
    static const char *const helps[OFFER_NOTHING] = {
        [OFFER_RESUME] = MESSAGE_ID("The match does not pause. Left and right choose which well to watch."),
        [OFFER_SIT] = MESSAGE_ID("A table seats eight."),
        [OFFER_READY] = MESSAGE_ID("The match starts when everyone is ready."),
        [OFFER_ADD_COMPUTER] = MESSAGE_ID("Left and right choose how well it plays."),
        [OFFER_REMOVE_COMPUTER] = MESSAGE_ID("The last one in the list gives up its seat."),
        [OFFER_COLOURS] = MESSAGE_ID("Three make chains easy, and five make them hard."),
        [OFFER_WATCH] = MESSAGE_ID("Give up your seat, and your tally of wins."),
        [OFFER_INVITE] = MESSAGE_ID("Copy an invite to this server."),
        [OFFER_RULES] = MESSAGE_ID("The rules, in pictures."),
        [OFFER_LEAVE] = MESSAGE_ID("Your tally of wins ends here."),
    };
    if (spectacle_is_steering(v))
        return offer == OFFER_LEAVE ? MESSAGE_ID("Your well will fill up without you.")
                                    : MESSAGE_ID("The match does not pause: your drops are still falling!");
    if (offer == OFFER_READY && table_count(v, SITTER_NONE) == TABLE_SEATS - 1)
        return MESSAGE_ID("It takes two: add a computer, or wait for someone to come.");
    return helps[offer];
}

const char *table_menu_label(const table_menu *m, const ui *u, const table_view *v) {
    offers list = offers_at(m, v);
    return tr(u, label_of(v, list.all[list.cursor]));
}

static menu_item item_for(const table_menu *m, const ui *u, const table_view *v, table_offer offer) {
    menu_item item = {tr(u, label_of(v, offer)), .disabled = !is_possible(v, offer)};
    if (offer == OFFER_ADD_COMPUTER)
        snprintf(item.detail, sizeof item.detail, "< %s >", computer_level(u, m->strength));
    if (offer == OFFER_COLOURS) snprintf(item.detail, sizeof item.detail, "< %d >", (int)v->colours);
    return item;
}

void table_menu_draw(const table_menu *m, const ui *u, const table_view *v, SDL_Point corner) {
    enum { PADDING = 12, GAP = 3 };
    offers list = offers_at(m, v);
    menu_item items[OFFER_NOTHING];
    for (int i = 0; i < list.count; i++) items[i] = item_for(m, u, v, list.all[i]);
    menu choices = {items, list.count, list.cursor};
    int height = menu_size(u, &choices).y;
    menu_draw(u, &choices, (SDL_Rect){corner.x, corner.y, TABLE_MENU_WIDTH, height});

    const char *help = tr(u, help_for(v, list.all[list.cursor]));
    style how = {COLOUR_LABEL, FONT_SMALL, .max_width = TABLE_MENU_WIDTH - 2 * PADDING};
    SDL_Rect under = {corner.x, corner.y + height + GAP, TABLE_MENU_WIDTH, ui_paragraph_size(u, help, how).y + 13};
    skin_window(u, under);
    ui_paragraph(u, help, under.x + PADDING, under.y + 5, how);
}
