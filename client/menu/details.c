// details.c: a name, a description, and then one fact on each line.
#include "client/menu/details.h"

#include "client/core/roster.h"
#include "client/menu/words.h"

enum { FACT_HEIGHT = 14 };

details details_begin(const ui *u, SDL_Rect area, badge kind_badge, const char *kind, const move_entry *entry) {
    int x = area.x + PADDING;
    int width = area.w - 2 * PADDING;
    skin_window(u, area);
    skin_badge(u, kind_badge, x - 1, area.y + 9);
    ui_write(u, kind, x + BADGE_SIZE + 3, area.y + 8,
             (style){COLOUR_LABEL, FONT_SMALL, .max_width = width - BADGE_SIZE - 3});
    int y =
        ui_paragraph(u, ui_heading(u, entry->label).words, x, area.y + 27, (style){COLOUR_GOLD, .max_width = width});
    text about = text_of(entry->about);
    if (entry->about[0])
        y = ui_paragraph(u, ui_format(u, &about).words, x, y + 2, (style){.size = FONT_SMALL, .max_width = width});
    layout_rule(u, x, y + 5, width);
    return (details){area, y + 8};
}

void details_line(const ui *u, details *d, const char *label, const char *value) {
    int right = d->area.x + d->area.w - PADDING;
    if (d->y + FACT_HEIGHT > d->area.y + d->area.h - 6) return;
    int end = ui_write(u, label, d->area.x + PADDING, d->y, (style){COLOUR_LABEL, FONT_SMALL});
    ui_write(u, value, right, d->y, (style){COLOUR_CREAM, FONT_SMALL, ALIGN_RIGHT, right - end - 6});
    d->y += FACT_HEIGHT;
}

static void list_statuses(const ui *u, details *d, const client_state *state, const char *label, int32_t statuses) {
    for (int i = 0; i < state->status_count; i++) {
        if (!(statuses >> i & 1)) continue;
        details_line(u, d, label, ui_heading(u, state->statuses[i].label).words);
        label = "";
    }
}

void details_statuses(const ui *u, details *d, const client_state *state, const move_entry *entry) {
    list_statuses(u, d, state, tr(u, "Cures"), entry->cures);
    list_statuses(u, d, state, tr(u, "Causes"), entry->inflicts);
}

static badge badge_of(const move_entry *item) {
    return item->use == USE_BREW ? BADGE_HERB : badge_of_class(item->figures.class);
}

static void write_points(const ui *u, details *d, const move_entry *entry) {
    item_class class = entry->figures.class;
    int32_t points = entry->figures.points;
    if (item_class_is_worn(class))
        details_line(u, d, class == ITEM_WEAPON ? tr(u, "Damage") : tr(u, "Defence"),
                     number_words("", points * HP_PER_POINT, "").words);
    else if (class == ITEM_POISON)
        details_line(u, d, tr(u, "Potency"), number_words("", points * HP_PER_POINT, "").words);
    else if (entry->restores_hp && points > 0)
        details_line(u, d, tr(u, "HP"), number_words("+", points * HP_PER_POINT, "").words);
    else if (entry->restores_mp && points > 0)
        details_line(u, d, tr(u, "MP"), number_words("+", points, "").words);
}

details details_of_item(const ui *u, SDL_Rect area, const client_state *state, int item) {
    const move_entry *entry = &state->items[item];
    const char *kind = entry->use == USE_BREW ? MESSAGE_ID("Ingredient") : item_class_label(entry->figures.class);
    details d = details_begin(u, area, badge_of(entry), tr(u, kind), entry);
    write_points(u, &d, entry);
    for (int i = 0; i < CHARACTERISTICS; i++) {
        int32_t bonus = entry->figures.bonus.all[i];
        if (bonus)
            details_line(u, &d, tr(u, characteristic_label(i)), number_words(bonus > 0 ? "+" : "", bonus, "").words);
    }
    details_statuses(u, &d, state, entry);
    details_line(u, &d, tr(u, "In the bag"), number_words("", roster_count(state, item), "").words);
    return d;
}

list_row item_row(const client_state *state, int item, const char *label, const char *detail) {
    return (list_row){label, detail, badge_of(&state->items[item])};
}
