// language.c: chooses and loads a language.
#include "client/app/language.h"

#include <SDL.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/os/file.h"

#define CATALOGUE_NAME "locale/%s.po"

static const char *const languages[] = {"en", "fr"};

const char *language_find(const char *code) {
    for (int i = 0; i < COUNT_OF(languages); i++)
        if (SDL_strcasecmp(code, languages[i]) == 0) return languages[i];
    return NULL;
}

const char *language_after(const char *code) {
    for (int i = 0; i + 1 < COUNT_OF(languages); i++)
        if (SDL_strcasecmp(code, languages[i]) == 0) return languages[i + 1];
    return languages[0];
}

const char *language_of_system(void) {
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    const char *found = NULL;
    for (const SDL_Locale *l = preferred; l && l->language && !found; l++) found = language_find(l->language);
    SDL_free(preferred);
    return found ? found : languages[0];
}

bool language_load(translator *t, const char *folder, const char *language, error *err) {
    char name[2 * ID_BYTES];
    char path[PATH_BYTES];
    snprintf(name, sizeof name, CATALOGUE_NAME, language);
    return path_join(path, folder, name, err) &&
           (!file_exists(path) || translator_load(t, folder_resolver(folder), name, err));
}

bool language_load_fetched(translator *t, const fetcher *from, const char *language, error *err) {
    char name[2 * ID_BYTES];
    snprintf(name, sizeof name, CATALOGUE_NAME, language);
    return !fetcher_has_file(from, name) || translator_load(t, fetcher_files(from), name, err);
}
