// techs_page.c: a hero, then a tech, then whom it is for.
#include "client/menu/techs_page.h"

#include "client/core/roster.h"
#include "client/menu/details.h"
#include "client/menu/hero_cards.h"
#include "client/menu/words.h"
#include "shared/base/number.h"

enum { MAX_LISTED = 96 };

typedef struct {
    int index; // Among the techs, or the combos.
    bool is_combo, is_known;
} listed_tech;

typedef struct {
    int count;
    listed_tech all[MAX_LISTED];
} repertoire;

static void add(repertoire *r, listed_tech tech) {
    if (r->count < MAX_LISTED) r->all[r->count++] = tech;
}

// A combo is listed once this hero knows its own part and every partner has joined.
static void add_combo(repertoire *r, const client_state *state, int hero, int combo) {
    const move_entry *entry = &state->combos[combo];
    bool knows_own_part = false;
    bool all_know = true;
    for (int i = 0; i < entry->tech_count; i++) {
        int owner = state->techs[entry->techs[i]].hero;
        if (!state->sheets[owner].is_recruited) return;
        knows_own_part |= owner == hero && roster_knows(state, entry->techs[i]);
        all_know &= roster_knows(state, entry->techs[i]);
    }
    if (knows_own_part) add(r, (listed_tech){combo, true, all_know});
}

static repertoire repertoire_of(const client_state *state, int hero) {
    repertoire r = {0};
    int next = -1;
    for (int i = 0; i < state->tech_count; i++) {
        if (state->techs[i].hero != hero) continue;
        if (roster_knows(state, i))
            add(&r, (listed_tech){i, .is_known = true});
        else if (next < 0 || state->techs[i].tech_points < state->techs[next].tech_points)
            next = i;
    }
    if (next >= 0) add(&r, (listed_tech){next});
    for (int i = 0; i < state->combo_count; i++) add_combo(&r, state, hero, i);
    return r;
}

static const move_entry *entry_of(const client_state *state, listed_tech tech) {
    return &(tech.is_combo ? state->combos : state->techs)[tech.index];
}

static repertoire settle(techs_page *page, const page_facts *f) {
    page->hero = page_recruit(f, page->hero);
    page->target = page_recruit(f, page->target);
    repertoire r = repertoire_of(f->state, page->hero);
    page->row = max_int(0, min_int(page->row, r.count - 1));
    if (r.count == 0) page->step = TECHS_HERO;
    return r;
}

// A message id, or NULL.
static const char *why_not_cast(const page_facts *f, int hero, listed_tech tech) {
    const move_entry *entry = entry_of(f->state, tech);
    if (!tech.is_known) return MESSAGE_ID("That has yet to be learnt.");
    if (tech.is_combo || entry->use == USE_NONE) return MESSAGE_ID("That one is for battles.");
    if (page_why_not_mine(f, hero)) return page_why_not_mine(f, hero);
    return f->state->sheets[hero].vitals.mp < entry->mp ? MESSAGE_ID("This hero has too few MP.") : NULL;
}

static page_reaction confirm(techs_page *page, const page_facts *f, const repertoire *r) {
    if (r->count == 0) return react_with_refusal(MESSAGE_ID("This hero has no techs."));
    const char *why = page->step == TECHS_HERO ? NULL : why_not_cast(f, page->hero, r->all[page->row]);
    if (why) return react_with_refusal(why);
    if (page->step == TECHS_TARGET)
        return react_with_task((task_message){TASK_CAST, page->hero, r->all[page->row].index, page->target});
    page->step++;
    return (page_reaction){SOUND_CONFIRM};
}

page_reaction techs_page_press(techs_page *page, const page_facts *f, const press *p) {
    repertoire r = settle(page, f);
    if (press_backs_out(p)) {
        if (page->step == TECHS_HERO) return (page_reaction){SOUND_CANCEL, DEED_LEAVE};
        page->step--;
        return (page_reaction){SOUND_CANCEL};
    }
    if (press_is(p, ACTION_CONFIRM)) return confirm(page, f, &r);
    if (page->step == TECHS_LIST) return react_to_move(&page->row, r.count, p);
    if (page->step == TECHS_TARGET)
        return entry_of(f->state, r.all[page->row])->use == USE_ON_ALL ? (page_reaction){0}
                                                                       : react_to_hero_move(&page->target, f, p);
    page->row = 0;
    return react_to_hero_move(&page->hero, f, p);
}

static int32_t points_lacking(const client_state *state, const move_entry *tech) {
    return tech->tech_points - state->sheets[tech->hero].tech_points;
}

caption techs_page_caption(const techs_page *page, const ui *u, const page_facts *f) {
    techs_page now = *page;
    repertoire r = settle(&now, f);
    if (now.step == TECHS_HERO)
        return caption_of(hero_name(u, f->state, now.hero).words, tr(u, "Choose whose techs to see."));
    listed_tech tech = r.all[now.row];
    const move_entry *entry = entry_of(f->state, tech);
    phrase name = ui_heading(u, entry->label);
    if (now.step == TECHS_TARGET)
        return caption_of(
            entry->use == USE_ON_ALL ? tr(u, "The whole party") : hero_name(u, f->state, now.target).words, name.words);
    if (!tech.is_known && !tech.is_combo)
        return (caption){name, ui_amount(u, MESSAGE_ID("Tech points still to win in battle: *{1}*"),
                                         points_lacking(f->state, entry))};
    const char *why = why_not_cast(f, now.hero, tech);
    return caption_of(name.words, why ? tr(u, why) : tr(u, "It can be used here and now."));
}

static const char *reach_label(const move_entry *entry) {
    static const char *const aims[AIM_KINDS] = {[AIM_NOTHING] = "",
                                                [AIM_FOE] = MESSAGE_ID("One foe"),
                                                [AIM_ALL_FOES] = MESSAGE_ID("All foes"),
                                                [AIM_ALLY] = MESSAGE_ID("One ally"),
                                                [AIM_ALL_ALLIES] = MESSAGE_ID("All allies"),
                                                [AIM_FALLEN_ALLY] = MESSAGE_ID("A fallen ally")};
    if (entry->area.shape == AREA_ONE) return aims[entry->aim];
    return entry->area.shape == AREA_CIRCLE ? MESSAGE_ID("All in a circle") : MESSAGE_ID("All along a line");
}

static void draw_parts(const ui *u, details *d, const client_state *state, const move_entry *combo) {
    for (int i = 0; i < combo->tech_count && d->y + ROW_HEIGHT < d->area.y + d->area.h - 6; i++, d->y += ROW_HEIGHT) {
        const move_entry *part = &state->techs[combo->techs[i]];
        bool is_known = roster_knows(state, combo->techs[i]);
        hero_face_draw(u, &state->heroes[part->hero], (SDL_Point){d->area.x + PADDING, d->y + 3}, !is_known);
        ui_write(u, ui_heading(u, part->label).words, d->area.x + PADDING + 26, d->y + 2,
                 (style){is_known ? COLOUR_CREAM : COLOUR_DISABLED, FONT_SMALL, .max_width = d->area.w - PADDING - 34});
    }
}

static void draw_details(const ui *u, const client_state *state, listed_tech tech) {
    const move_entry *entry = entry_of(state, tech);
    const char *kind = tech.is_known ? tr(u, "Tech") : tr(u, "Next tech");
    if (tech.is_combo) kind = entry->tech_count > 2 ? tr(u, "Triple tech") : tr(u, "Dual tech");
    details d = details_begin(u, DETAIL_AREA, tech.is_combo ? BADGE_COMBO : BADGE_TECH, kind, entry);
    details_line(u, &d, tr(u, reach_label(entry)), "");
    if (!tech.is_combo) details_line(u, &d, tr(u, "Cost"), ui_amount(u, MESSAGE_ID("{1} MP"), entry->mp).words);
    details_statuses(u, &d, state, entry);
    if (tech.is_combo) draw_parts(u, &d, state, entry);
    if (tech.is_combo || tech.is_known) return;
    int32_t won = state->sheets[entry->hero].tech_points;
    details_line(u, &d, tr(u, "Points"), number_words("", won, number_words("/", entry->tech_points, "").words).words);
    skin_gauge(u, d.area.x + PADDING, d.y + 4, d.area.w - 2 * PADDING - 2, won, entry->tech_points, GAUGE_READY);
}

static void draw_row(const ui *u, const list_window *l, int index, const client_state *state, listed_tech tech,
                     bool is_marked) {
    const move_entry *entry = entry_of(state, tech);
    phrase detail = ui_amount(u, MESSAGE_ID("{1} MP"), entry->mp);
    if (!tech.is_known) detail = ui_heading(u, MESSAGE_ID("Next"));
    layout_row(u, l, index,
               (list_row){ui_heading(u, entry->label).words, tech.is_combo ? NULL : detail.words,
                          tech.is_combo            ? BADGE_COMBO
                          : entry->use != USE_NONE ? BADGE_CARE
                                                   : BADGE_TECH,
                          !tech.is_known, is_marked});
}

void techs_page_draw(const techs_page *page, const ui *u, const page_facts *f, bool is_entered) {
    techs_page now = *page;
    repertoire r = settle(&now, f);
    bool aims = now.step == TECHS_TARGET;
    hero_cards_draw(u, f,
                    (hero_cards){aims ? now.target : now.hero, is_entered && now.step != TECHS_LIST,
                                 aims && entry_of(f->state, r.all[now.row])->use == USE_ON_ALL});
    list_window l = layout_list(u, LIST_AREA, r.count, now.row);
    if (now.step != TECHS_LIST) l.cursor = -1;
    for (int i = l.first; i < l.end; i++) draw_row(u, &l, i, f->state, r.all[i], aims && i == now.row);
    if (r.count > 0) {
        draw_details(u, f->state, r.all[now.row]);
    } else {
        layout_note(u, LIST_AREA, tr(u, "This hero has no techs."));
        skin_window(u, DETAIL_AREA);
    }
}
