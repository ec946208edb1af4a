// sheets.c: a hero's state as its sheet.
#include "server/menus/sheets.h"

#include "server/campaign/hero.h"
#include "server/party/seating.h"
#include "shared/base/memory.h"

static void describe(party *p, const hero_state *hero, sheet_message *sheet) {
    const adventure *a = p->adventure;
    profile bare = hero_bare_profile(hero, a);
    memset(sheet, 0, sizeof *sheet); // Padding too, since sheets are compared whole.
    sheet->hero = adventure_hero(a, hero->id);
    sheet->is_recruited = hero_is_recruited(hero, a, &p->progress);
    sheet->rank = seating_rank(p, hero);
    TEXT_COPY(sheet->name, hero->name);
    sheet->shaper = roll_shaper(p->roll, hero->id) + 1;
    sheet->is = bare.is;
    sheet->profession = bare.profession;
    memcpy(sheet->trained, hero->trained, sizeof sheet->trained);
    for (gear_slot slot = 0; slot < GEAR_SLOTS; slot++) sheet->gear[slot] = hero_gear(hero, a, slot);
    sheet->xp = hero->xp;
    sheet->unspent_xp = hero->xp - hero->spent_xp;
    sheet->tech_points = hero->tech_points;
    sheet->vitals = hero->vitals;
    sheet->statuses = hero_statuses(hero, a);
}

void sheets_send_changes(party *p) {
    const adventure *a = p->adventure;
    if (!p->sheets_are_due) return;
    p->sheets_are_due = false;
    for (int i = 0; i < a->hero_count; i++) {
        message m = {.type = MESSAGE_SHEET};
        describe(p, FIND_ELEMENT(p->progress.heroes, p->progress.hero_count, a->heroes[i].id), &m.sheet);
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): its padding is zeroed.
        if (memcmp(&m.sheet, &p->sheets[i], sizeof m.sheet) == 0) continue;
        memcpy(&p->sheets[i], &m.sheet, sizeof m.sheet);
        party_send(p, &m);
    }
}

void sheets_welcome(party *p, player *newcomer) {
    for (int i = 0; i < p->adventure->hero_count; i++)
        player_send(newcomer, &(message){.type = MESSAGE_SHEET, .sheet = p->sheets[i]});
}
