// signal.c: draws the connection indicator.
#include "client/ui/signal.h"

enum { WORRY_MS = KEEPALIVE_MS * 8 / 5, BAR_PITCH = 3, BARS_WIDTH = SIGNAL_BARS * BAR_PITCH, HEIGHT = 13 };

int signal_bars(link_health health) {
    static const int32_t slower_than_ms[SIGNAL_BARS - 1] = {120, 220, 400};
    if (health.silent_ms >= WORRY_MS) return 0;
    int bars = SIGNAL_BARS;
    for (int i = 0; i < SIGNAL_BARS - 1; i++) bars -= health.round_trip_ms > slower_than_ms[i];
    return bars;
}

int signal_draw(const ui *u, link_health health, int y) {
    int bars = signal_bars(health);
    phrase said = bars > 0 ? ui_amount(u, MESSAGE_ID("{1} ms"), health.round_trip_ms)
                           : ui_amount(u, MESSAGE_ID("No answer for {1} s"), (health.silent_ms + 500) / 1000);
    colour ink = bars > 2 ? COLOUR_KEYWORD : COLOUR_WARNING;
    int right = SCREEN_WIDTH - SCREEN_MARGIN;
    int width = ui_width(u, said.words, FONT_SMALL) + BARS_WIDTH + 10;
    skin_fill(u, (SDL_Rect){right - width, y, width, HEIGHT}, COLOUR_INK, 150);
    ui_write(u, said.words, right - width + 3, y - 2, (style){bars > 2 ? COLOUR_CREAM : ink, FONT_SMALL});
    for (int i = 0; i < SIGNAL_BARS; i++) {
        int height = 3 + 2 * i;
        SDL_Rect bar = {right - 2 - BARS_WIDTH + i * BAR_PITCH, y + HEIGHT - 2 - height, BAR_PITCH - 1, height};
        skin_fill(u, bar, i < bars ? ink : COLOUR_DISABLED, OPAQUE);
    }
    return y + HEIGHT + 3;
}
