// roster.c: the fields of the messages behind the menus.
#include "protocol/game/fields.h"

void code_bag(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->bag.count, BAG_MAX_STACKS); i++) {
        bag_stack *stack = &m->bag.stacks[i];
        coder entry = code_open(&list);
        stack->item = code_int(&entry, stack->item, 0, INDEX_LAST);
        stack->count = code_int(&entry, stack->count, 1, STACK_MAX_ITEMS);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

void code_sheet(coder *c, message *m) {
    sheet_message *s = &m->sheet;
    s->hero = code_int(c, s->hero, 0, INDEX_LAST);
    s->is_recruited = code_bool(c, s->is_recruited);
    s->rank = code_int(c, s->rank, 0, INDEX_LAST);
    code_name(c, s->name);
    s->shaper = code_int(c, s->shaper, 0, PARTY_MAX_MEMBERS);
    code_numbers(c, s->is.all, CHARACTERISTICS, 1, CHARACTERISTIC_MAX);
    s->profession = code_kind(c, s->profession, PROFESSIONS, PROFESSION_NONE);
    code_numbers(c, s->trained, SKILLS, 0, SKILL_MAX);
    code_numbers(c, s->gear, GEAR_SLOTS, NO_ITEM, INDEX_LAST);
    s->xp = code_int(c, s->xp, 0, STAT_MAX);
    s->unspent_xp = code_int(c, s->unspent_xp, 0, STAT_MAX);
    s->tech_points = code_int(c, s->tech_points, 0, STAT_MAX);
    s->vitals.hp = code_int(c, s->vitals.hp, 0, STAT_MAX);
    s->vitals.mp = code_int(c, s->vitals.mp, 0, STAT_MAX);
    s->statuses = code_int(c, s->statuses, 0, INT32_MAX);
}

void code_counter(coder *c, message *m) {
    m->counter.kind = code_kind(c, m->counter.kind, COUNTER_TRAINER + 1, COUNTER_CLOSED);
    CODE_STRING(c, m->counter.label);
    code_list(c, m->counter.wares, &m->counter.count, COUNTER_MAX_WARES);
    m->counter.appraising = code_int(c, m->counter.appraising, 0, SKILL_MAX);
}

void code_task(coder *c, message *m) {
    task_message *task = &m->task;
    task->kind = code_kind(c, task->kind, TASKS, TASKS);
    task->hero = code_int(c, task->hero, 0, INDEX_LAST);
    task->what = code_int(c, task->what, 0, INDEX_LAST);
    task->other = code_int(c, task->other, 0, INDEX_LAST);
    task->count = code_int(c, task->count, 0, STACK_MAX_ITEMS);
    task->price = code_int(c, task->price, 0, STAT_MAX);
    code_name(c, task->name);
}

void code_outcome(coder *c, message *m) {
    m->outcome.kind = code_kind(c, m->outcome.kind, TASKS, TASKS);
    m->outcome.done = code_bool(c, m->outcome.done);
    code_text(c, &m->outcome.words);
}

void code_rolled(coder *c, message *m) {
    m->rolled.hero = code_int(c, m->rolled.hero, 0, INDEX_LAST);
    code_numbers(c, m->rolled.is.all, CHARACTERISTICS, 1, CHARACTERISTIC_MAX);
}
