// parts.h: the passes of a review, in the order in which they run.
#pragma once

#include "server/review/review.h"

void review_scripts(review *r);      // scripts.c
void review_maps(review *r);         // maps.c
void review_reach(review *r);        // reach.c
void review_pictures(review *r);     // pictures.c
void review_translations(review *r); // translations.c

// review.c
bool review_knows_the_way(const review *r); // No start or exit is broken, so a map that is not served is truly not.
void review_flag_test(review *r, source_pos where, const char *flag); // Once every flag that is set is known.
