// posting.c: one short-lived thread for each writing of the invite.
#include "server/host/posting.h"

#include <string.h>

static bool write_invite(posting *p) {
    if (p->renews_secret && !data_folder_renew_join_secret(&p->folder, &p->failure)) return false;
    invite whole = p->place;
    whole.has_token = true;
    whole.server = key_fingerprint(&p->folder.keys.public);
    memcpy(whole.join_secret, p->folder.join_secret, sizeof whole.join_secret);
    invite_format(&whole, p->link);

    char line[INVITE_TEXT_BYTES + 1];
    snprintf(line, sizeof line, "%s\n", p->link);
    return file_write(p->folder.invite_path, bytes_of_string(line), &p->failure);
}

static void end(posting *p) {
    p->has_ended = true;
    p->wake(p->context);
}

static void *work(void *context) {
    posting *p = context;
    p->ok = write_invite(p);
    end(p);
    return NULL;
}

void posting_begin(posting *p) {
    p->is_under_way = true;
    int cause = pthread_create(&p->thread, NULL, work, p);
    p->has_thread = cause == 0;
    if (p->has_thread) return;
    error_set(&p->failure, "cannot start the thread that writes the invite: %s", strerror(cause));
    end(p);
}

void posting_wait(posting *p) {
    if (p->has_thread) pthread_join(p->thread, NULL);
    p->has_thread = p->is_under_way = false;
}

bool posting_collect(posting *p) {
    if (!p->is_under_way || !p->has_ended) return false;
    posting_wait(p);
    return true;
}
