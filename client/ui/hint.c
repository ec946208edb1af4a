// hint.c: pairs each bound key with what it does.
#include "client/ui/hint.h"

#include "shared/base/memory.h"

static void append_key(phrase *line, const char *key) {
    const char toggle[] = {EMPHASIS_TOGGLE, '\0'};
    phrase_append(line, toggle);
    phrase_append(line, key);
    phrase_append(line, toggle);
    phrase_append(line, " ");
}

void hint_draw_words(const ui *u, const char *words) {
    skin_strip(u, words, SCREEN_WIDTH / 2, SCREEN_HEIGHT - SCREEN_MARGIN - STRIP_HEIGHT,
               (style){.size = FONT_SMALL, .align = ALIGN_CENTRE, .max_width = SCREEN_WIDTH - 36});
}

phrase hint_words(const ui *u) {
    static const struct {
        action action;
        const char *does;
    } uses[] = {{ACTION_RUN, MESSAGE_ID("run")},   {ACTION_CONFIRM, MESSAGE_ID("talk")},
                {ACTION_MENU, MESSAGE_ID("menu")}, {ACTION_CHAT, MESSAGE_ID("chat")},
                {ACTION_PING, MESSAGE_ID("ping")}, {ACTION_PANEL, MESSAGE_ID("party")}};
    phrase line = {0};
    bool on_pad = input_prefers_pad(u->input);
    append_key(&line, on_pad ? tr(u, "Stick") : tr(u, "Arrows"));
    if (!on_pad) phrase_append(&line, "/ ");
    for (action a = ACTION_UP; a <= ACTION_RIGHT && !on_pad; a++) append_key(&line, tr(u, input_prompt(u->input, a)));
    phrase_append(&line, tr(u, "walk"));
    for (int i = 0; i < COUNT_OF(uses); i++) {
        if (!input_prompt(u->input, uses[i].action)[0]) continue;
        phrase_append(&line, "   ");
        append_key(&line, tr(u, input_prompt(u->input, uses[i].action)));
        phrase_append(&line, tr(u, uses[i].does));
    }
    return line;
}

void hint_draw(const ui *u) { hint_draw_words(u, hint_words(u).words); }
