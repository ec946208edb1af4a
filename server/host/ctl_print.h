// ctl_print.h: the replies of `ctl`, for people and for scripts.
#pragma once

#include <cJSON.h>

void ctl_print_words(const cJSON *reply); // Each part of it that it knows.
void ctl_print_json(const cJSON *reply);
