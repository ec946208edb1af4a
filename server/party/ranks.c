// ranks.c: the marching order.
#include "server/party/seats.h"

#include "server/field/heroes.h"
#include "shared/base/memory.h"

int seating_rank(party *p, const hero_state *hero) {
    const seat *s = party_seat_of(p, hero);
    if (s) return (int)(s - p->seats);
    int rank = p->seat_count;
    for (const hero_state *h = p->progress.heroes; h < hero; h++) rank += !party_seat_of(p, h);
    return rank;
}

static void point_seats_at_heroes(party *p) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        s->hero = FIND(p->progress.heroes, p->progress.hero_count, s->def->id);
}

static void exchange_heroes(hero_state *a, hero_state *b) {
    hero_state was_a = *a;
    *a = *b;
    *b = was_a;
}

void seating_note_order(party *p) {
    for (int i = 0; i < p->seat_count; i++) {
        exchange_heroes(&p->progress.heroes[i], seat_hero(p, &p->seats[i]));
        point_seats_at_heroes(p);
    }
}

void seating_swap(party *p, hero_state *a, hero_state *b) {
    seat *of_a = party_seat_of(p, a);
    seat *of_b = party_seat_of(p, b);
    if (of_a && of_b) {
        seat_exchange(of_a, of_b);
    } else if (of_a || of_b) {
        seat *s = of_a ? of_a : of_b;
        seat_put_hero(p, s, (int)((of_a ? b : a) - p->progress.heroes));
        seat_note_holder(p, s);
        if (!s->is_leaving) heroes_settle(p, s);
    } else {
        exchange_heroes(a, b);
    }
    seating_note_order(p);
}

void seating_recheck(party *p) {
    point_seats_at_heroes(p);
    party_refresh_seats(p);
}
