// ledger.c: a second set of books for the fair. What a party has must be exactly what it began with, plus what its
// victories and flags stand for, plus the tasks that it was told were done. Those are entered as flags of the campaign,
// so that they are saved, lost and wound back together with the goods.
#include "tests/sim/storm/seeds/storm.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

#define GOLD "gold"

static const struct {
    const char *goods;
    int32_t at_first, by_victory;
} accounts[] = {{GOLD, 500, 7}, {"tonic", 3}, {"bread", 0, 1}, {"pearl"}, {"sword", 4}, {"mail"}, {"band"}};

// For each unit of the flag.
static const struct {
    const char *flag, *goods;
    int32_t amount;
} rewards[] = {{"gift", "pearl", 1},  {"loaves", "bread", 1},    {"loaves", GOLD, -5},
               {"ambush", GOLD, 100}, {"green.chest", GOLD, 50}, {"green.chest", "mail", 1}};

static void enter(party *p, const char *goods, int32_t amount) {
    progress_set_flag(&p->progress, goods, tally_get(&p->progress.flags, goods) + amount);
}

void ledger_note_use(party *p, const char *item) { enter(p, item, -1); }

void ledger_note_task(storm *s, party *p, const task_message *task, int32_t gold_before) {
    static const int32_t gain[TASKS] = {
        [TASK_BUY] = 1, [TASK_STEAL] = 1, [TASK_SELL] = -1, [TASK_DROP] = -1, [TASK_USE] = -1};
    bool was_caught = task->kind == TASK_STEAL && !s->outcome.done && !s->outcome.words.id[0];
    if (was_caught) enter(p, GOLD, -min_int(p->adventure->items[task->what].figures.price, gold_before));
    if (!s->outcome.done) return;
    bool is_trade = task->kind == TASK_BUY || task->kind == TASK_SELL;
    int32_t count = gain[task->kind] * (is_trade || task->kind == TASK_DROP ? task->count : 1);
    if (count) enter(p, p->adventure->items[task->what].use.id, count);
    if (is_trade) enter(p, GOLD, -count * task->price);
    s->report.counts[COUNT_TRADES] += is_trade;
    s->report.counts[COUNT_EQUIPPED] += task->kind == TASK_EQUIP;
}

static int32_t due(const progress *p, int account) {
    const char *goods = accounts[account].goods;
    int32_t amount = accounts[account].at_first + accounts[account].by_victory * p->battles_won;
    for (int i = 0; i < COUNT_OF(rewards); i++)
        if (strcmp(rewards[i].goods, goods) == 0) amount += rewards[i].amount * tally_get(&p->flags, rewards[i].flag);
    return amount + tally_get(&p->flags, goods);
}

static int32_t held(const progress *p, const char *goods) {
    if (strcmp(goods, GOLD) == 0) return p->gold;
    int32_t count = tally_get(&p->bag, goods);
    for (const hero_state *h = p->heroes; h < p->heroes + p->hero_count; h++)
        for (int slot = 0; slot < GEAR_SLOTS; slot++) count += strcmp(h->gear[slot], goods) == 0;
    return count;
}

// What a save would write: a cutscene or a battle is audited once it has ended.
void ledger_check(storm *s, const party *p) {
    const progress *settled = party_settled_progress(p);
    for (int i = 0; i < COUNT_OF(accounts); i++)
        if (held(settled, accounts[i].goods) != due(settled, i))
            storm_fail(s, "ledger: %s has %d %s, and should have %d", p->roll->name, held(settled, accounts[i].goods),
                       accounts[i].goods, due(settled, i));
    s->report.counts[COUNT_AUDITS]++;
}
