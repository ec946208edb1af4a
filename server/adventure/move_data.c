// move_data.c: the definitions of elements, statuses and moves.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

enum { PERCENT_MAX = 1000 };

void define_element(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->elements, a->element_count, f->id), a->element_count, MAX_ELEMENTS);
    TEXT_COPY(APPEND(a->elements, a->element_count)->id, f->id);
}

static int32_t read_statuses(const adventure *a, const form *f, const char *key) {
    int indexes[MAX_STATUSES];
    int32_t bits = 0;
    for (int count = DEFINITION_LIST(f, key, "status", a->statuses, a->status_count, indexes); count-- > 0;)
        bits |= 1 << indexes[count];
    return bits;
}

void define_status(loading *l, const form *f) {
    static const char *const resistances[] = {"nothing", "poison", "disease", "will", NULL};
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->statuses, a->status_count, f->id), a->status_count, MAX_STATUSES);
    status_def s = {.resisted = form_word(f, "resisted_as", resistances, RESISTED_BY_NOTHING)};
    TEXT_COPY(s.id, f->id);
    FORM_TEXT(f, "name", s.shown.label, NULL);
    name_id sprite = definition_asset(l, f, "sprite", ASSET_SPRITE, "");
    TEXT_COPY(s.shown.sprite, a->names[sprite]);
    s.shown.helps = form_bool(f, "helps", false);
    s.steps = SECONDS(form_int(f, "seconds", 0, 600, 0));
    s.lingers = form_bool(f, "lingers", false);
    s.ends_when_hurt = form_bool(f, "ends_when_hurt", false);
    s.harm = form_int(f, "harm", 0, POINTS_MAX, 0);
    s.pace_percent = form_int(f, "pace", 0, 400, 100);
    s.taken_percent = form_int(f, "damage_taken", 1, PERCENT_MAX, 100);
    s.dealt_percent = form_int(f, "damage_dealt", 1, PERCENT_MAX, 100);
    if (s.pace_percent == 0 && s.steps == 0) form_fail(f, "one that stops the gauge needs 'seconds'");
    s.ends = read_statuses(a, f, "opposes");
    for (int i = 0; i < a->status_count; i++) a->statuses[i].ends |= (s.ends >> i & 1) << a->status_count;
    *APPEND(a->statuses, a->status_count) = s;
}

void definition_defences(const loading *l, const form *f, defences *d) {
    const adventure *a = l->adventure;
    form_pair pairs[FORM_MAX_PAIRS];
    for (int count = form_pairs(f, "takes", pairs); count-- > 0;) {
        const form_pair *pair = &pairs[count];
        int element = FIND(a->elements, a->element_count, pair->id);
        if (element == NONE)
            form_unknown(f, "takes", "element", GUESS(pair->id, a->elements, a->element_count));
        else if (pair->word[0] || pair->number < 0 || pair->number > PERCENT_MAX)
            form_problem(f, "takes", "'takes' needs percentages from 0 to %d", PERCENT_MAX);
        else
            d->taken_percent[element] = pair->number;
    }
    d->immune |= read_statuses(a, f, "immune");
}

void definition_looks(loading *l, const form *f, move *m) {
    FORM_STRING(f, "effect", m->effect, "");
    bool has_effect = loading_asset(l, ASSET_SPRITE, m->effect);
    definition_needs(f, "effect", has_effect);
    FORM_STRING(f, "sound", m->sound, has_effect ? m->effect : "");
    definition_needs(f, "sound", loading_asset(l, ASSET_SOUND, m->sound));
}

move definition_use(loading *l, const form *f) {
    const adventure *a = l->adventure;
    move m = {.points = form_int(f, "points", 0, POINTS_MAX, 0)};
    TEXT_COPY(m.id, f->id);
    FORM_TEXT(f, "name", m.label, NULL);
    FORM_TEXT(f, "about", m.about, "");
    m.element = DEFINITION_ONE(f, "element", "element", a->elements, a->element_count);
    m.status = DEFINITION_ONE(f, "status", "status", a->statuses, a->status_count);
    m.status_percent = form_int(f, "status_percent", 1, 100, 100);
    m.cures = read_statuses(a, f, "cures");
    definition_looks(l, f, &m);
    return m;
}

static move_area read_area(const form *f, aim how) {
    static const char *const shapes[] = {"one", "circle", "line", NULL};
    move_area area = {.shape = form_word(f, "area", shapes, AREA_ONE)};
    if (area.shape == AREA_ONE) return area;
    if (how != AIM_FOE && how != AIM_ALLY) form_fail(f, "a %s must aim at one foe or ally", shapes[area.shape]);
    area.reach = PIXELS(form_int(f, "reach", 1, SCREEN_WIDTH, area.shape == AREA_CIRCLE ? 90 : 28));
    return area;
}

move definition_move(loading *l, const form *f) {
    static const char *const kinds[] = {"strike", "spell", "heal", "charm", "drain", "sap", "steal", NULL};
    static const char *const aims[] = {"nothing", "foe", "all_foes", "ally", "all_allies", "fallen_ally", NULL};
    move m = definition_use(l, f);
    m.kind = form_word(f, "kind", kinds, MOVE_STRIKE);
    if (m.kind == MOVE_CHARM && m.status == NONE && !m.cures) form_fail(f, "a charm needs a 'status' or 'cures'");
    bool helps = m.kind == MOVE_HEAL ||
                 (m.kind == MOVE_CHARM && (m.status == NONE || l->adventure->statuses[m.status].shown.helps));
    m.aim = form_word(f, "aim", aims, helps ? AIM_ALLY : AIM_FOE);
    if (m.aim == AIM_NOTHING || aim_is_at_foes(m.aim) == helps || (m.aim == AIM_FALLEN_ALLY && m.kind != MOVE_HEAL))
        form_fail(f, "a %s cannot aim at '%s'", kinds[m.kind], aims[m.aim]);
    m.area = read_area(f, m.aim);
    m.ranged = form_bool(f, "ranged", m.kind != MOVE_STRIKE && m.kind != MOVE_STEAL) || m.area.shape == AREA_LINE;
    m.shakes = form_bool(f, "shakes", false);
    return m;
}

void define_move(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->moves, a->move_count, f->id), a->move_count, CATALOG_MAX_ENTRIES);
    move m = definition_move(l, f);
    *APPEND(a->moves, a->move_count) = m;
}
