// errand.c: one request from the lobby, and the reading of its answer.
#include "client/app/errand.h"

#include <stdio.h>
#include <string.h>

#include "client/app/transfer_files.h"
#include "client/core/export.h"
#include "client/locale/wrap.h"

static bool lobby_has(const lobby_message *lobby, const char *name) {
    char wanted[FOLDED_NAME_BYTES];
    text_fold_name(name, wanted);
    for (int i = 0; i < lobby->count; i++) {
        char listed[FOLDED_NAME_BYTES];
        text_fold_name(lobby->parties[i].name, listed);
        if (strcmp(listed, wanted) == 0) return true;
    }
    return false;
}

void unused_party_name(const lobby_message *lobby, const char *player, char out[NAME_BYTES]) {
    text_line cut = line_of(player);
    for (int i = 0; i < NAME_MAX_CHARS - 3 && cut.size > 0; i++) line_take(&cut); // Room for " 25".
    text_copy(out, NAME_BYTES, player);
    for (int number = 2; lobby_has(lobby, out); number++)
        snprintf(out, NAME_BYTES, "%.*s %d", (int)(cut.start - player), player, number);
}

static void end(errand_run *e, bool succeeded, const char *sentence, const char *party) {
    e->stage = ERRAND_OVER;
    e->succeeded = succeeded;
    e->report.words = text_of(sentence);
    text_add_literal(&e->report.words, party);
}

static void send_file(errand_run *e, const char *path, client *c) {
    buffer save = {0};
    if (file_read(path, COPY_MAX_BYTES, &save, &e->report.cause) &&
        (save.size > 0 || error_set(&e->report.cause, "%s is empty", path)))
        client_import(c, buffer_bytes(&save));
    else
        end(e, false, MESSAGE_ID("That file could not be imported."), "");
    buffer_free(&save);
}

static void begin(errand_run *e, const destination *to, client *c) {
    char name[NAME_BYTES];
    e->stage = ERRAND_BEGUN;
    switch (to->errand) {
    case ERRAND_FOUND:
        unused_party_name(&client_state_of(c)->lobby, to->name, name);
        client_join(c, name);
        break;
    case ERRAND_IMPORT: send_file(e, to->file, c); break;
    case ERRAND_EXPORT: client_export(c, to->party); break;
    case ERRAND_DELETE: client_delete_party(c, to->party); break;
    default: e->stage = ERRAND_OVER;
    }
}

// Back in the lobby. A connection that was lost meanwhile leads here too, with no answer.
static void conclude(errand_run *e, const destination *to, const client_state *state) {
    if (state->trouble.id[0]) {
        *e = (errand_run){ERRAND_OVER, {state->trouble}};
    } else if (to->errand == ERRAND_DELETE && !lobby_has(&state->lobby, to->party)) {
        end(e, true, MESSAGE_ID("The campaign of *{1}* has been deleted."), to->party);
    } else if (to->errand == ERRAND_EXPORT && state->copies_taken > 0) {
        e->stage = ERRAND_OVER;
        e->succeeded = transfer_write_campaign(to->file, to->party, buffer_bytes(&state->copy), &e->report);
    } else {
        end(e, false, MESSAGE_ID("The connection was lost before the server had answered. Try again."), "");
    }
}

void errand_update(errand_run *e, const destination *to, client *c) {
    const client_state *state = client_state_of(c);
    if (e->stage == ERRAND_OVER) return;
    if (state->phase == CLIENT_PLAYING) {
        e->stage = ERRAND_OVER;
        if (to->slot > 0) client_request(c, REQUEST_LOAD, to->slot - 1);
    } else if (state->phase == CLIENT_LOBBY && e->stage == ERRAND_WAITS) {
        begin(e, to, c);
    } else if (state->phase == CLIENT_LOBBY) {
        conclude(e, to, state);
    }
}
