// sharing.c: reads the server's lines about friends and the router.
#include "client/app/sharing.h"

#include <stdlib.h>
#include <string.h>

static const char *after(const char *start, const char *line) {
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

static bool read_place(const char *words, invite *out) {
    if (words && !invite_parse(words, out, &(error){0})) *out = (invite){0};
    return words != NULL;
}

static void read_router(sharing *s, const char *words) {
    char *place = NULL;
    long state = strtol(words, &place, 10);
    s->router = state >= 0 && state < ROUTER_STATES ? (router_state)state : ROUTER_REFUSES;
    read_place(place, &s->forwarded);
}

bool sharing_read_line(sharing *s, const char *line) {
    if (after(CHILD_ROUTER, line)) {
        read_router(s, after(CHILD_ROUTER, line));
    } else if (after(CHILD_NOT_SHARED, line)) {
        s->outcome = SHARING_FAILED;
        error_set(&s->cause, "%s", after(CHILD_NOT_SHARED, line));
    } else if (read_place(after(CHILD_SHARED_LOOPBACK, line), &s->nearby)) {
        s->outcome = SHARING_LOOPBACK;
    } else if (read_place(after(CHILD_SHARED_LAN, line), &s->nearby) ||
               read_place(after(CHILD_SHARED_CHOSEN, line), &s->chosen)) {
        s->outcome = SHARING_NETWORK;
    } else {
        return read_place(after(CHILD_NEARBY, line), &s->nearby);
    }
    return true;
}

const invite *sharing_afar(const sharing *s) {
    if (s->router == ROUTER_FORWARDS && s->forwarded.host[0]) return &s->forwarded;
    return s->chosen.host[0] ? &s->chosen : NULL;
}
