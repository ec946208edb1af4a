// report_json.h: a review as the JSON of `check --json`, which docs/adventures.md describes.
#pragma once

#include "server/review/review.h"

// One line, for the caller to free. `r` is NULL if the folder could not be opened.
char *report_json(const problems *found, const review *r);
