// message_screens.c: the screens that only say something: what the game is waiting for, or what went wrong.
#include "client/app/screens.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { TEXT_WIDTH = 420, PADDING = 18, CENTRE_Y = 240, WAIT_SHOWS_AFTER_MS = 300 };

// A sentence, the system's own words under it, and the key that leads on.
static SDL_Rect draw_message(const ui *u, const char *words, const char *cause, const char *prompt_id, action key) {
    const style body = {.align = ALIGN_CENTRE, .max_width = TEXT_WIDTH};
    const style small = {COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE, TEXT_WIDTH};
    SDL_Point words_size = ui_paragraph_size(u, words, body);
    SDL_Point cause_size = ui_paragraph_size(u, cause, small);
    int width = max_int(max_int(words_size.x, cause_size.x), TEXT_WIDTH / 2) + 2 * PADDING;
    int height = words_size.y + cause_size.y + LINE_HEIGHT + 26;
    int top = min_int(CENTRE_Y - height / 2, SCREEN_HEIGHT - SCREEN_MARGIN - height);
    SDL_Rect area = {(SCREEN_WIDTH - width) / 2, top, width, height};
    skin_window(u, area);
    int y = ui_paragraph(u, words, SCREEN_WIDTH / 2, top + 12, body);
    y = ui_paragraph(u, cause, SCREEN_WIDTH / 2, y, small);
    ui_write(u, ui_format_with(u, prompt_id, tr(u, input_prompt(u->input, key))).words, SCREEN_WIDTH / 2, y + 5,
             (style){COLOUR_FAINT, FONT_SMALL, ALIGN_CENTRE});
    return area;
}

typedef struct {
    screen base;
    const char *reason; // A message id.
    uint64_t began_ms;
} waiting;

const char *reconnection_words(const client_state *state) {
    if (state->wait == WAIT_STORE) return MESSAGE_ID("Waiting until the server can save again...");
    return state->wait == WAIT_MOVE ? MESSAGE_ID("Your party is moving to another server...")
                                    : MESSAGE_ID("Reconnecting...");
}

static const char *reason_to_wait(const app *a) {
    client_phase phase = app_client(a) ? client_state_of(app_client(a))->phase : CLIENT_CONNECTING;
    if (phase == CLIENT_KNOCKING) return MESSAGE_ID("Waiting for a member of the party to admit you...");
    if (phase == CLIENT_RECONNECTING || (app_client(a) && client_state_of(app_client(a))->wait != WAIT_OVER))
        return reconnection_words(client_state_of(app_client(a)));
    const destination *to = connection_destination(a->connection);
    if (destination_is_title(to)) return MESSAGE_ID("Reading your saves...");
    if (to->errand == ERRAND_EXPORT || to->errand == ERRAND_DELETE) return MESSAGE_ID("One moment...");
    if (to->is_local) return MESSAGE_ID("Starting the game...");
    return MESSAGE_ID("Connecting...");
}

static void waiting_press(screen *s, app *a, const press *p) {
    (void)s;
    if (!press_is(p, ACTION_CANCEL)) return;
    audio_play(a->ui.audio, SOUND_CANCEL);
    bool was_reading = destination_is_title(connection_destination(a->connection));
    app_leave(a, was_reading ? title_menu_screen(a, &(trouble){text_of(MESSAGE_ID("You chose not to wait for them."))})
                             : title_screen(a));
}

static void waiting_update(screen *s, app *a) {
    waiting *w = (waiting *)s;
    if (!w->reason) w->began_ms = a->ui.now_ms;
    if (w->reason != reason_to_wait(a)) ui_trace(&a->ui, "waiting: %s", tr(&a->ui, reason_to_wait(a)));
    w->reason = reason_to_wait(a);
}

static void waiting_draw(const screen *s, const app *a) {
    const waiting *w = (const waiting *)s;
    if (w->reason && ui_since_ms(&a->ui, w->began_ms) >= WAIT_SHOWS_AFTER_MS)
        draw_message(&a->ui, tr(&a->ui, w->reason), "", MESSAGE_ID("*{1}* cancel"), ACTION_CANCEL);
}

screen *waiting_screen(void) {
    static const screen_kind kind = {"waiting", waiting_press, waiting_update, waiting_draw};
    waiting *w = memory_alloc(1, sizeof *w);
    w->base.kind = &kind;
    return &w->base;
}

typedef struct {
    screen base;
    trouble trouble;
} failure;

static void trouble_press(screen *s, app *a, const press *p) {
    (void)s;
    if (!press_is(p, ACTION_CONFIRM) && !press_is(p, ACTION_CANCEL)) return;
    audio_play(a->ui.audio, SOUND_CANCEL);
    app_show(a, title_screen(a));
}

static void trouble_draw(const screen *s, const app *a) {
    const trouble *t = &((const failure *)s)->trouble;
    const ui *u = &a->ui;
    SDL_Rect area = draw_message(u, ui_format(u, &t->words).words, t->cause.message,
                                 MESSAGE_ID("*{1}* back to the title"), ACTION_CONFIRM);
    skin_tab(u, area, tr(u, "Something went wrong"));
}

screen *trouble_screen(const app *a, const trouble *t) {
    static const screen_kind kind = {"trouble", trouble_press, .draw = trouble_draw, .is_trouble = true};
    failure *f = memory_alloc(1, sizeof *f);
    *f = (failure){{&kind}, *t};
    ui_print("%s%s%s", ui_format(&a->ui, &t->words).words, t->cause.message[0] ? " " : "", t->cause.message);
    audio_play(a->ui.audio, SOUND_REFUSE);
    return &f->base;
}
