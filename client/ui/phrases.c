// phrases.c: the menu of quick phrases.
#include "client/ui/phrases.h"

#include "client/ui/menu.h"

void phrases_open(phrases *list, const ui *u) {
    list->open = true;
    audio_play(u->audio, SOUND_WINDOW);
}

int phrases_press(phrases *list, const ui *u, const press *p) {
    menu_move(u, &list->cursor, PHRASES_CHOICES, p);
    list->open = !menu_backs_out(u, p) && !press_is(p, ACTION_CHAT) && !press_is(p, ACTION_CONFIRM);
    return press_is(p, ACTION_CONFIRM) ? list->cursor : PHRASES_NOTHING;
}

void phrases_draw(const phrases *list, const ui *u, int bottom) {
    phrase ping = ui_format_with(u, MESSAGE_ID("*Ping this spot*"), "");
    phrase write = ui_format_with(u, MESSAGE_ID("*Write something...*"), "");
    menu_item items[PHRASES_CHOICES] = {[PHRASES_PING] = {ping.words}, [PHRASES_KEYBOARD] = {write.words}};
    for (int i = 0; i < QUICK_PHRASES; i++) items[i].label = tr(u, quick_phrase(i));
    menu choices = {items, PHRASES_CHOICES, list->cursor};
    SDL_Point size = menu_size(u, &choices);
    menu_draw(u, &choices, (SDL_Rect){SCREEN_MARGIN, bottom - size.y, size.x, size.y});
}
