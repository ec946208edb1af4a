// mail.h: small datagrams that wait for their party's tick.
//
// A party's clock only moves in its tick, so it makes no difference to the game when before that a packet is opened.
// Opening them all just before brings the party into the processor's cache once a tick, rather than once a packet.
#pragma once

#include "protocol/link/address.h"

enum { LETTER_MAX_BYTES = 68, MAILBOX_LETTERS = 10 };

typedef struct {
    uint64_t came_ms;
    address from;
    uint16_t size;
    uint8_t data[LETTER_MAX_BYTES];
} letter;

typedef struct {
    letter *letters; // In the order in which they came.
    int count;
} mailbox;

mailbox mailbox_make(void);
void mailbox_free(mailbox *m);
bool mailbox_post(mailbox *m, uint64_t now_ms, const datagram *d); // False if it is full, or the datagram is large.
void letter_open(const letter *l, datagram *out);
