// transport.c: calls through to each kind of transport.
#include "protocol/transport/transport.h"

void transport_send(transport *t, const datagram *d) {
    if (d->size > 0) t->send(t, d);
}

bool transport_receive(transport *t, datagram *out) { return t->receive(t, out); }

void transport_destroy(transport *t) {
    if (t) t->destroy(t);
}

static void send_from_sink(void *context, const datagram *d) { transport_send(context, d); }

datagram_sink transport_sink(transport *t) { return (datagram_sink){send_from_sink, t}; }
