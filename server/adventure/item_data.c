// item_data.c: the definitions of items, and of the shops and trainers that take the party's gold and experience.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

static void read_gear(loading *l, const form *f, item_def *item) {
    item->is_natural = item->figures.class <= ITEM_ARMOUR && form_bool(f, "natural", false);
    item->wearers = INT32_MAX;
    item->defences = no_defences();
    definition_defences(l, f, &item->defences);
    for (int i = 0; i < CHARACTERISTICS; i++)
        item->figures.bonus.all[i] = form_int(f, characteristic_words[i], -CHARACTERISTIC_MAX, CHARACTERISTIC_MAX, 0);
    if (form_bool(f, "personal", false)) item->wearers = 0; // Each hero that lists it adds its bit.
}

static void read_remedy(loading *l, const form *f, item_def *item) {
    (void)l;
    move *use = &item->use;
    use->kind = item->figures.class == ITEM_DRINK ? MOVE_REFRESH : MOVE_RESTORE;
    use->aim = form_bool(f, "revives", false) ? AIM_FALLEN_ALLY : AIM_ALLY;
    if (use->aim == AIM_FALLEN_ALLY && (use->kind == MOVE_REFRESH || use->points == 0))
        form_fail(f, "to revive, it must restore HP");
    item->field_use = move_field_use(use);
}

static void read_poison(loading *l, const form *f, item_def *item) {
    (void)l;
    (void)f;
    item->use.kind = MOVE_POISON;
    item->use.aim = AIM_FOE;
}

static void read_valuable(loading *l, const form *f, item_def *item) {
    item->brews = definition_item_field(l, f, "brews");
    if (item->brews != NONE) item->field_use = USE_BREW;
}

static void read_document(loading *l, const form *f, item_def *item) {
    (void)l;
    char words[MESSAGE_ID_BYTES];
    FORM_TEXT(f, "text", words, NULL);
    item->text = memory_copy_string(words);
    item->field_use = USE_READ;
}

static const char *const class_words[ITEM_CLASSES + 1] = {"weapon", "armour",   "shield", "ring",     "food",
                                                          "drink",  "medicine", "poison", "valuable", "document"};

static void (*const class_readers[ITEM_CLASSES])(loading *, const form *, item_def *) = {
    read_gear,   read_gear,   read_gear,   read_gear,     read_remedy,
    read_remedy, read_remedy, read_poison, read_valuable, read_document};

void define_item(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, adventure_item(a, f->id), a->item_count, CATALOG_MAX_ENTRIES);
    item_def item = {.use = definition_use(l, f), .brews = NONE};
    item.use.ranged = true;
    item.figures.points = item.use.points;
    item.figures.class = form_word(f, "class", class_words, REQUIRED);
    item.figures.price = form_int(f, "price", 0, STAT_MAX, 0);
    class_readers[item.figures.class](l, f, &item);
    *APPEND(a->items, a->item_count) = item;
}

static counter_def read_counter(const adventure *a, const form *f, counter_kind kind) {
    definition_is_new(f, FIND(a->counters, a->counter_count, f->id), a->counter_count, CATALOG_MAX_ENTRIES);
    counter_def counter = {.offer.kind = kind};
    TEXT_COPY(counter.id, f->id);
    FORM_TEXT(f, "name", counter.offer.label, NULL);
    return counter;
}

void define_shop(loading *l, const form *f) {
    adventure *a = l->adventure;
    counter_def shop = read_counter(a, f, COUNTER_SHOP);
    char ids[COUNTER_MAX_WARES][ID_BYTES];
    shop.offer.count = form_ids(f, "wares", ids, COUNTER_MAX_WARES);
    if (shop.offer.count == 0) form_fail(f, "'wares' must name at least one item");
    for (int i = 0; i < shop.offer.count; i++) shop.offer.wares[i] = definition_item(l, f, "wares", ids[i]);
    FORM_STRING(f, "guards", shop.guards, "");
    *APPEND(a->counters, a->counter_count) = shop;
}

void define_trainer(loading *l, const form *f) {
    adventure *a = l->adventure;
    counter_def trainer = read_counter(a, f, COUNTER_TRAINER);
    char ids[SKILLS][ID_BYTES];
    trainer.offer.count = form_ids(f, "skills", ids, SKILLS);
    if (trainer.offer.count == 0) form_fail(f, "'skills' must name at least one skill");
    for (int i = 0; i < trainer.offer.count; i++)
        trainer.offer.wares[i] = form_word_index(f, "skills", ids[i], skill_words);
    *APPEND(a->counters, a->counter_count) = trainer;
}
