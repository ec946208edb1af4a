// inflow.h: the receiving half of the reliable stream: pieces in any order go in, whole messages come out in order.
#pragma once

#include "protocol/link/stream.h"

typedef struct {
    stream_receipt receipt;
    buffer store; // Messages already taken, then the bytes up to `receipt.complete`, then the spans and their gaps.
    size_t taken, ready; // Where the first two of those end.
} inflow;                // All zero is a new stream.

// A byte that has arrived once is never replaced. A piece that there is no room for is dropped, and will come again.
// False if the piece ends beyond the window, which no honest sender's does.
bool inflow_add(inflow *in, stream_piece piece);

bool inflow_next(inflow *in, bytes *message); // Valid until the next inflow_add or inflow_trim.
void inflow_trim(inflow *in);                 // Gives back its memory if nothing waits in it.
void inflow_free(inflow *in);
