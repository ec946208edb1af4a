// save_screen.c: the list of slots, and the questions that each one leads to.
#include "client/ui/save_screen.h"

#include "client/ui/menu.h"

typedef enum { DO_SAVE, DO_LOAD, DO_OVERWRITE, DO_KEEP } deed;

typedef struct {
    int count;
    deed all[SAVE_MAX_CHOICES];
} deeds;

static bool may_save(const save_screen *s) { return s->slot < SAVE_SLOTS && !s->only_loads; }

static deeds deeds_of(const save_screen *s) {
    if (s->step == SAVE_OVERWRITING) return (deeds){2, {DO_KEEP, DO_OVERWRITE}};
    return may_save(s) ? (deeds){2, {DO_SAVE, DO_LOAD}} : (deeds){1, {DO_LOAD}};
}

static save_reaction go_to(save_screen *s, save_step step, sound heard) {
    s->step = step;
    s->cursor = 0;
    return (save_reaction){heard};
}

static save_reaction request(save_screen *s, request_kind kind) {
    s->step = SAVE_PICKING;
    s->open = kind == REQUEST_SAVE;
    return (save_reaction){SOUND_CONFIRM, true, {kind, s->slot}};
}

static save_reaction confirm(save_screen *s, const slots_message *slots) {
    if (s->step == SAVE_PICKING) {
        if (slots->all[s->slot].used) return go_to(s, SAVE_DECIDING, SOUND_CONFIRM);
        return may_save(s) ? request(s, REQUEST_SAVE) : (save_reaction){SOUND_REFUSE};
    }
    switch (deeds_of(s).all[s->cursor]) {
    case DO_SAVE: return go_to(s, SAVE_OVERWRITING, SOUND_CONFIRM);
    case DO_LOAD: return request(s, REQUEST_LOAD);
    case DO_OVERWRITE: return request(s, REQUEST_SAVE);
    default: return go_to(s, SAVE_PICKING, SOUND_CANCEL);
    }
}

save_reaction save_screen_press(save_screen *s, const slots_message *slots, const press *p) {
    if (press_is(p, ACTION_CONFIRM)) return confirm(s, slots);
    if (press_is(p, ACTION_CANCEL) || press_is(p, ACTION_PANEL)) {
        s->open = s->step != SAVE_PICKING;
        return go_to(s, SAVE_PICKING, SOUND_CANCEL);
    }
    int *cursor = s->step == SAVE_PICKING ? &s->slot : &s->cursor;
    int before = *cursor;
    *cursor = menu_step(before, s->step == SAVE_PICKING ? ALL_SLOTS : deeds_of(s).count, p);
    return (save_reaction){*cursor != before ? SOUND_CURSOR : SOUND_NONE};
}

void save_screen_trace(const ui *u, const slots_message *slots) {
    for (int i = 0; i < ALL_SLOTS; i++)
        ui_trace(u, "slot %d: %s", i + 1, slots->all[i].used ? tr(u, slots->all[i].place) : "empty");
}

int save_screen_choices(const save_screen *s, const char *labels[SAVE_MAX_CHOICES]) {
    static const char *const all[] = {[DO_SAVE] = MESSAGE_ID("Save here"),
                                      [DO_LOAD] = MESSAGE_ID("Load"),
                                      [DO_OVERWRITE] = MESSAGE_ID("Overwrite it"),
                                      [DO_KEEP] = MESSAGE_ID("Keep the old save")};
    deeds offered = deeds_of(s);
    for (int i = 0; i < offered.count; i++) labels[i] = all[offered.all[i]];
    return s->step == SAVE_PICKING ? 0 : offered.count;
}
