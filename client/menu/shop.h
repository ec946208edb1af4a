// shop.h: a merchant's counter: buying, selling and stealing.
#pragma once

#include "client/menu/page.h"

typedef enum { SHOP_BUY, SHOP_SELL, SHOP_STEAL, SHOP_TRADES } shop_trade;
typedef enum { SHOP_LIST, SHOP_AMOUNT, SHOP_DARING, SHOP_DRESSING } shop_step;

typedef struct {
    shop_trade trade;
    shop_step step;
    int row;
    int item; // The one picked, once past the list.
    int amount, dares, hero;
} shop; // All zero is ready for use.

page_reaction shop_press(shop *page, const page_facts *f, const press *p);
caption shop_caption(const shop *page, const ui *u, const page_facts *f);
void shop_draw(const shop *page, const ui *u, const page_facts *f);

void shop_take_outcome(shop *page, const page_facts *f, const outcome_message *outcome); // New gear is offered to wear.
