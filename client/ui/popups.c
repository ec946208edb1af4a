// popups.c: keeps numbers clear of each other, and makes their digits leap one after another.
#include "client/ui/popups.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/number.h"

enum { DIGIT_DELAY_MS = 45, DIGIT_ADVANCE = 9, DIGIT_OVERHANG = 3, CEILING = 44 };

bool popups_leave_free(const popups *p, SDL_Rect place, uint64_t now_ms) {
    for (const popup *other = p->all; other < p->all + MAX_POPUPS; other++)
        if (now_ms < other->ends_ms && SDL_HasIntersection(&place, &other->area)) return false;
    return true;
}

SDL_Rect popups_find_place(const popups *p, SDL_Rect wanted, SDL_Rect room, uint64_t now_ms) {
    wanted.x = clamp_int(wanted.x, room.x, room.x + room.w - wanted.w);
    wanted.y = max_int(wanted.y, room.y);
    for (SDL_Rect place = wanted; place.y >= room.y; place.y--)
        if (popups_leave_free(p, place, now_ms)) return place;
    while (!popups_leave_free(p, wanted, now_ms)) wanted.y++;
    return wanted;
}

static bool spell_out(popup *made, const ui *u, const cue_message *cue) {
    switch (cue->kind) {
    case CUE_MISS: TEXT_COPY(made->words, tr(u, "Miss")); return true;
    case CUE_WORD: TEXT_COPY(made->words, ui_format(u, &cue->words).words); return true;
    case CUE_MP_GAIN: TEXT_COPY(made->words, tr(u, "MP")); break;
    case CUE_MP_LOSS: TEXT_COPY(made->words, tr(u, "MP lost")); break;
    case CUE_DAMAGE:
    case CUE_CRITICAL:
    case CUE_HEALING: break;
    default: return false;
    }
    snprintf(made->digits, sizeof made->digits, "%d", max_int(cue->amount, 0));
    return true;
}

static int digits_width(const popup *shown) {
    return shown->digits[0] ? (int)strlen(shown->digits) * DIGIT_ADVANCE + DIGIT_OVERHANG : 0;
}

static style style_of(const popup *shown) {
    if (shown->digits[0]) return (style){COLOUR_LABEL, FONT_SMALL};
    return (style){shown->kind == CUE_WORD ? COLOUR_CHOSEN : COLOUR_CREAM};
}

void popups_add(popups *p, const ui *u, const camera *eye, const cue_message *cue, SDL_Point head) {
    popup made = {cue->kind, .ends_ms = u->now_ms + POPUP_MS};
    if (!spell_out(&made, u, cue)) return;
    int width = digits_width(&made) + ui_width(u, made.words, style_of(&made).size) + 2;
    SDL_Rect room = {eye->at.x, eye->at.y + CEILING, SCREEN_WIDTH, SCREEN_HEIGHT - CEILING};
    made.area = popups_find_place(p, (SDL_Rect){head.x - width / 2, head.y - POPUP_HEIGHT, width, POPUP_HEIGHT}, room,
                                  u->now_ms);
    p->all[p->next] = made;
    p->next = (p->next + 1) % MAX_POPUPS;
}

static int arc(int elapsed_ms, int duration_ms, int height) {
    if (elapsed_ms < 0 || elapsed_ms > duration_ms) return 0;
    return 4 * height * elapsed_ms * (duration_ms - elapsed_ms) / (duration_ms * duration_ms);
}

// A leap, then a small rebound.
static int bounce(int elapsed_ms) { return arc(elapsed_ms, 300, 14) + arc(elapsed_ms - 300, 160, 4); }

static digits_look look_of(cue_kind kind) {
    if (kind == CUE_DAMAGE) return DIGITS_DAMAGE;
    if (kind == CUE_CRITICAL) return DIGITS_CRITICAL;
    return kind == CUE_HEALING ? DIGITS_HEALING : DIGITS_MP;
}

static void draw(const popup *shown, const ui *u, SDL_Point at) {
    int elapsed_ms = POPUP_MS - (int)(shown->ends_ms - u->now_ms);
    for (int i = 0; shown->digits[i]; i++)
        skin_digit(u, shown->digits[i] - '0', at.x + i * DIGIT_ADVANCE, at.y - bounce(elapsed_ms - i * DIGIT_DELAY_MS),
                   look_of(shown->kind));
    ui_write_outlined(u, shown->words, at.x + digits_width(shown) + 1, at.y - 1 - bounce(elapsed_ms), style_of(shown));
}

void popups_draw(const popups *p, const ui *u, const camera *eye) {
    for (const popup *shown = p->all; shown < p->all + MAX_POPUPS; shown++)
        if (u->now_ms < shown->ends_ms)
            draw(shown, u, (SDL_Point){shown->area.x - eye->at.x, shown->area.y - eye->at.y});
}
