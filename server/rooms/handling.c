// handling.c: from an object to a verb to, perhaps, a second object.
#include "server/rooms/handling.h"

#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/rooms/rooms.h"
#include "shared/base/memory.h"

typedef enum { PICKING_OBJECT, PICKING_DEED, PICKING_PARTNER, READING } step;

enum { LOOK_AROUND = -2 }; // Among the objects.

struct handling {
    step step;
    int object;
    dialog_message shown;
    int options[DIALOG_MAX_CHOICES]; // What each choice stands for; NONE for leaving.
};

static handling *begin_step(party *p, player *who, step next, text words) {
    if (!who->handling) {
        who->handling = memory_alloc(1, sizeof *who->handling);
        heroes_settle(p, who->seat);
    }
    handling *h = who->handling;
    h->step = next;
    h->shown = (dialog_message){.serial = ++p->dialogs, .words = words};
    h->options[0] = NONE;
    return h;
}

static void offer(handling *h, const char *label, int option) {
    if (h->shown.choice_count == DIALOG_MAX_CHOICES - (option != NONE)) return;
    TEXT_COPY(h->shown.choices[h->shown.choice_count], label);
    h->options[h->shown.choice_count++] = option;
}

static void show(player *who) {
    handling *h = who->handling;
    h->shown.cancellable = h->step != READING;
    if (h->shown.cancellable) offer(h, MESSAGE_ID("Never mind"), NONE);
    player_send(who, &(message){.type = MESSAGE_DIALOG, .dialog = h->shown});
}

void handling_close(player *who) {
    if (!who->handling) return;
    free(who->handling);
    who->handling = NULL;
    player_close_dialog(who);
}

static void tell(party *p, player *who, const dialog_message *told) {
    if (!told->words.id[0]) {
        handling_close(who);
        return;
    }
    handling *h = begin_step(p, who, READING, told->words);
    TEXT_COPY(h->shown.speaker, told->speaker);
    TEXT_COPY(h->shown.picture, told->picture);
    show(who);
}

static const char *label_of(const party *p, int object) {
    return p->adventure->names[p->adventure->objects[object].label];
}

void handling_open_object(party *p, player *who, int object) {
    static const char *const labels[DEEDS] = {
        MESSAGE_ID("Examine"), MESSAGE_ID("Take"), MESSAGE_ID("Open"),  MESSAGE_ID("Close"),       MESSAGE_ID("Light"),
        MESSAGE_ID("Put out"), MESSAGE_ID("Fill"), MESSAGE_ID("Empty"), MESSAGE_ID("Use with..."), MESSAGE_ID("Drop")};
    handling *h = begin_step(p, who, PICKING_DEED, rooms_about(p, MESSAGE_ID("What will you do with {1}?"), object));
    h->object = object;
    TEXT_COPY(h->shown.speaker, label_of(p, object));
    for (deed what = 0; what < DEEDS; what++)
        if (rooms_offers(p, who->seat, object, what)) offer(h, labels[what], (int)what);
    show(who);
}

static void offer_objects(const party *p, const player *who, bool carried) {
    for (int i = 0; i < p->adventure->object_count; i++)
        if (i != who->handling->object && rooms_carried(p, i) == carried && rooms_at_hand(p, who->seat, i))
            offer(who->handling, label_of(p, i), i);
}

void handling_open_belongings(party *p, player *who) {
    handling *h = begin_step(p, who, PICKING_OBJECT, text_of(MESSAGE_ID("The party's belongings.")));
    h->object = NONE;
    offer(h, MESSAGE_ID("Look around"), LOOK_AROUND);
    offer_objects(p, who, true);
    if (h->shown.choice_count == 1) h->shown.words = text_of(MESSAGE_ID("The party is carrying no objects."));
    show(who);
}

static void look_around(party *p, player *who) {
    const place *here = who->seat->where->place;
    dialog_message told = {
        .words = text_of(here->description[0] ? here->description : MESSAGE_ID("Nothing catches the eye."))};
    TEXT_COPY(told.speaker, p->adventure->names[here->title]);
    TEXT_COPY(told.picture, here->picture);
    tell(p, who, &told);
}

// What stands in front of the hero comes first.
static void pick_partner(party *p, player *who) {
    handling *h =
        begin_step(p, who, PICKING_PARTNER, rooms_about(p, MESSAGE_ID("Use {1} with what?"), who->handling->object));
    offer_objects(p, who, false);
    offer_objects(p, who, true);
    if (h->shown.choice_count > 0)
        show(who);
    else
        tell(p, who,
             &(dialog_message){.words =
                                   rooms_about(p, MESSAGE_ID("There is nothing near to use {1} with."), h->object)});
}

// Friends play on while a menu is open, so what it offered is checked again.
static void act(party *p, player *who, deed what, int with) {
    int object = who->handling->object;
    bool possible = rooms_at_hand(p, who->seat, object) && rooms_offers(p, who->seat, object, what) &&
                    (with == NONE || rooms_at_hand(p, who->seat, with));
    dialog_message told = possible ? rooms_do(p, who->seat, what, object, with)
                                   : (dialog_message){.words = text_of(MESSAGE_ID("A friend got there first."))};
    tell(p, who, &told);
}

void handling_answer(party *p, player *who, answer_message answer) {
    const handling *h = who->handling;
    if (!h || answer.serial != h->shown.serial || (answer.choice > 0 && answer.choice >= h->shown.choice_count)) return;
    int option = h->options[answer.choice];
    if (option == NONE)
        handling_close(who);
    else if (option == LOOK_AROUND)
        look_around(p, who);
    else if (h->step == PICKING_OBJECT)
        handling_open_object(p, who, option);
    else if (h->step == PICKING_PARTNER)
        act(p, who, DEED_USE, option);
    else if (option == DEED_USE)
        pick_partner(p, who);
    else
        act(p, who, option, NONE);
}
