// download_screen.c: how far the download of a server's adventure has come.
#include "client/app/screens.h"
#include "shared/base/memory.h"

enum { WIDTH = 360, HEIGHT = 104, TOP = 190, PADDING = 20, SHOWS_AFTER_MS = 300, KIB = 1 << 10, MIB = 1 << 20 };

typedef struct {
    screen base;
    uint64_t began_ms;
    int traced_tenths; // Plus one.
} download_view;

static phrase amount(const ui *u, int32_t size) {
    if (size < MIB) return ui_amount(u, MESSAGE_ID("{1} KiB"), (size + KIB - 1) / KIB);
    text words = text_of(MESSAGE_ID("{1}.{2} MiB"));
    text_add_number(&words, size / MIB);
    text_add_number(&words, size % MIB * 10 / MIB);
    return ui_format(u, &words);
}

static phrase how_far(const ui *u, fetch_progress p) {
    text words = text_of(MESSAGE_ID("{1} of {2}"));
    text_add_literal(&words, amount(u, p.done_bytes).words);
    text_add_literal(&words, amount(u, p.total_bytes).words);
    return ui_format(u, &words);
}

static int share_of(fetch_progress p, int whole) {
    return p.is_downloading ? (int)((int64_t)p.done_bytes * whole / p.total_bytes) : 0;
}

static const char *activity_of(const app *a, fetch_progress p) {
    if (client_state_of(app_client(a))->phase != CLIENT_FETCHING) return MESSAGE_ID("Reconnecting...");
    return p.is_downloading ? MESSAGE_ID("Downloading its maps, pictures and sounds...")
                            : MESSAGE_ID("Checking which of its files you have...");
}

static void download_press(screen *s, app *a, const press *p) {
    (void)s;
    if (!press_is(p, ACTION_CANCEL)) return;
    audio_play(a->ui.audio, SOUND_CANCEL);
    app_leave(a, title_screen(a));
}

static void download_update(screen *s, app *a) {
    download_view *self = (download_view *)s;
    fetch_progress p = connection_progress(a->connection);
    if (!p.is_downloading || self->traced_tenths == share_of(p, 10) + 1) return;
    self->traced_tenths = share_of(p, 10) + 1;
    ui_trace(&a->ui, "download: %d%%, %s", share_of(p, 100), how_far(&a->ui, p).words);
}

static void draw_figures(const ui *u, fetch_progress p, SDL_Rect line) {
    ui_write(u, how_far(u, p).words, line.x, line.y, (style){COLOUR_LABEL, FONT_SMALL});
    if (p.bytes_per_second > 0)
        ui_write(u, ui_format_with(u, MESSAGE_ID("{1}/s"), amount(u, p.bytes_per_second).words).words, line.x + line.w,
                 line.y, (style){COLOUR_LABEL, FONT_SMALL, ALIGN_RIGHT});
}

static void download_draw(const screen *s, const app *a) {
    const ui *u = &a->ui;
    if (ui_since_ms(u, ((const download_view *)s)->began_ms) < SHOWS_AFTER_MS) return;
    fetch_progress p = connection_progress(a->connection);
    SDL_Rect area = {(SCREEN_WIDTH - WIDTH) / 2, TOP, WIDTH, HEIGHT};
    SDL_Rect inner = {area.x + PADDING, TOP + 58, WIDTH - 2 * PADDING};
    style centred = {.align = ALIGN_CENTRE, .max_width = inner.w};
    skin_window(u, area);
    ui_write(u, ui_heading(u, client_state_of(app_client(a))->welcome.title).words, SCREEN_WIDTH / 2, TOP + 10,
             (style){COLOUR_GOLD, .align = ALIGN_CENTRE, .max_width = inner.w});
    ui_write(u, tr(u, activity_of(a, p)), SCREEN_WIDTH / 2, TOP + 10 + LINE_HEIGHT, centred);
    skin_gauge(u, inner.x - 1, TOP + 48, inner.w, share_of(p, inner.w), inner.w, GAUGE_READY);
    if (p.is_downloading) draw_figures(u, p, inner);
    ui_write(u, ui_prompt(u, MESSAGE_ID("*{1}* cancel: what has come is kept"), ACTION_CANCEL).words, SCREEN_WIDTH / 2,
             TOP + HEIGHT - 24, (style){COLOUR_FAINT, FONT_SMALL, ALIGN_CENTRE});
}

screen *download_screen(const app *a) {
    static const screen_kind kind = {"download", download_press, download_update, download_draw};
    download_view *self = memory_alloc(1, sizeof *self);
    *self = (download_view){{&kind}, a->ui.now_ms};
    return &self->base;
}
