// language.h: the languages that the interface speaks, and their catalogues.
#pragma once

#include "client/cache/fetcher.h"
#include "client/locale/translator.h"

const char *language_find(const char *code);  // "en" or "fr", given in any letter case; otherwise NULL.
const char *language_of_system(void);         // The first of the system's that the game speaks, else English.
const char *language_after(const char *code); // The next that the game speaks, going round.

// Adds FOLDER/locale/LANGUAGE.po. Where there is no such file, the authors' own words show.
bool language_load(translator *t, const char *folder, const char *language, error *err);
bool language_load_fetched(translator *t, const fetcher *from, const char *language, error *err); // The same.
