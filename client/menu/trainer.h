// trainer.h: lessons, which turn a hero's unspent experience into skill.
#pragma once

#include "client/menu/page.h"

typedef struct {
    bool has_pupil; // The pointer has gone on from the heroes to the skills.
    int hero, row;
} trainer;

page_reaction trainer_press(trainer *page, const page_facts *f, const press *p);
caption trainer_caption(const trainer *page, const ui *u, const page_facts *f);
void trainer_draw(const trainer *page, const ui *u, const page_facts *f);
