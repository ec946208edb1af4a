// outfit.c: loads an adventure's side of the game, and frees it.
#include "client/app/outfit.h"

#include "client/app/applied_options.h"
#include "client/app/language.h"

void outfit_take_off(app *a) {
    audio_destroy(a->ui.audio);
    translator_destroy(a->ui.translator);
    sprites_destroy(a->ui.sprites);
    pictures_destroy(a->ui.art);
    content_destroy(a->maps);
}

static void read_from(app *a, resolver files) {
    ui *u = &a->ui;
    sprites_destroy(u->sprites);
    pictures_destroy(u->art);
    u->art = pictures_create(u->renderer, files);
    u->sprites = sprites_create(u->art);
    audio_change_adventure(u->audio, files);
    apply_language(a);
}

void outfit_put_on(app *a, const adventure_entry *story) {
    ui *u = &a->ui;
    bool is_first = !a->adventure;
    a->adventure = story;
    a->fetched = NULL;
    TEXT_COPY(a->adventure_folder, story->folder);
    resolver files = folder_resolver(a->adventure_folder);
    content_destroy(a->maps);
    a->maps = content_create(files);
    read_from(a, files);
    if (!is_first) return;
    error err;
    u->audio = audio_create(folder_resolver(a->interface_folder), files, &err);
    if (!u->audio) notices_warn(&a->notices, u, tr(u, "No audio device: the game will be silent."), err.message);
}

void outfit_put_on_fetched(app *a, const fetcher *from) {
    a->fetched = from;
    read_from(a, fetcher_files(from));
}

phrase outfit_title_of(const app *a, const adventure_entry *story) {
    ui its_own = {.translator = translator_create()};
    language_load(its_own.translator, story->folder, a->ui.language, &(error){0});
    phrase title = ui_heading(&its_own, story->title);
    translator_destroy(its_own.translator);
    return title;
}
