// playtest.c: starts the server, then the client once there is an invite, then the bots once the player has a party.
#include "client/editor/tools/playtest.h"

#include <glib/gstdio.h>

#include "client/editor/tools/verdict.h"
#include "shared/base/memory.h"

#define PARTY "Playtest"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { SERVER, CLIENT, BOTS, PROGRAMS };
enum { ASK_AGAIN_MS = 200 };

typedef struct {
    playtest *owner;
    GSubprocess *process;
    GDataInputStream *output;
    char *last_words;
} runner;

struct playtest {
    playtest_desc desc;
    char *adventure, *folder, *data, *invite;
    runner runners[PROGRAMS];
    GCancellable *cancel; // Callbacks that come after it must not touch the playtest, which is gone.
    guint asking_due;
};

static void listen_to(runner *r);
static gboolean ask_for_party(void *context);

static bool run(playtest *p, int which, const char *const *arguments, error *err) {
    runner *r = &p->runners[which];
    *r = (runner){p, companion_start(arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, err)};
    if (!r->process) return false;
    r->output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(r->process));
    listen_to(r);
    return true;
}

static void finish(playtest *p, const char *failure) {
    g_cancellable_cancel(p->cancel);
    g_clear_handle_id(&p->asking_due, g_source_remove);
    p->desc.ended(p->desc.context, failure);
}

static void start_bots(playtest *p) {
    g_autofree char *count = g_strdup_printf("%d", p->desc.bots);
    error err;
    if (!run(p, BOTS,
             WORDS("whenfolk-bot", p->invite, "--players", count, "--party", PARTY, "--follow", "--seconds", "86400",
                   "--adventure", p->adventure),
             &err))
        finish(p, err.message);
}

static void on_status(GObject *source, GAsyncResult *result, void *context) {
    g_autoptr(GSubprocess) ctl = G_SUBPROCESS(source);
    g_autofree char *printed = NULL;
    if (!g_subprocess_communicate_utf8_finish(ctl, result, &printed, NULL, NULL)) return;
    playtest *p = context;
    cJSON *status = cJSON_Parse(printed);
    bool has_party = json_int(status, "parties", 0) > 0;
    cJSON_Delete(status);
    if (has_party)
        start_bots(p);
    else
        p->asking_due = g_timeout_add(ASK_AGAIN_MS, ask_for_party, p);
}

// Whoever founds the party leads it, so the bots wait for the player.
static gboolean ask_for_party(void *context) {
    playtest *p = context;
    p->asking_due = 0;
    error err;
    GSubprocess *ctl = companion_start(WORDS("whenfolk-server", "ctl", "--data", p->data, "status", "--json"),
                                       G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &err);
    if (ctl)
        g_subprocess_communicate_utf8_async(ctl, NULL, p->cancel, on_status, p);
    else
        finish(p, err.message);
    return G_SOURCE_REMOVE;
}

static void start_client(playtest *p, const char *invite) {
    p->invite = g_strndup(invite, strcspn(invite, " \r"));
    g_autofree char *profile = g_build_filename(p->folder, "profile", NULL);
    error err;
    if (!run(p, CLIENT,
             WORDS("whenfolk", p->invite, "--name", "Author", "--party", PARTY, "--profile", profile, "--adventure",
                   p->adventure),
             &err))
        finish(p, err.message);
    else if (p->desc.bots > 0)
        p->asking_due = g_timeout_add(ASK_AGAIN_MS, ask_for_party, p);
}

static void on_exit_of(GObject *source, GAsyncResult *result, void *context) {
    if (!g_subprocess_wait_finish(G_SUBPROCESS(source), result, NULL)) return;
    const runner *r = context;
    bool was_closed = r == &r->owner->runners[CLIENT] && g_subprocess_get_successful(r->process);
    g_autofree char *why = g_strdup_printf("The game has stopped. %s", r->last_words ? r->last_words : "");
    finish(r->owner, was_closed ? NULL : why);
}

static void on_line(GObject *source, GAsyncResult *result, void *context) {
    g_autoptr(GError) cause = NULL;
    char *line = g_data_input_stream_read_line_finish(G_DATA_INPUT_STREAM(source), result, NULL, &cause);
    if (cause) return;
    runner *r = context;
    playtest *p = r->owner;
    if (!line) {
        g_subprocess_wait_async(r->process, p->cancel, on_exit_of, r);
        return;
    }
    g_free(r->last_words);
    r->last_words = line;
    listen_to(r);
    const char *invite = p->invite ? NULL : strstr(line, "whenfolk://");
    const char *script_error = p->invite ? strstr(line, "warning: scripts/") : NULL;
    if (invite) start_client(p, invite);
    if (script_error) p->desc.script_failed(p->desc.context, strchr(script_error, ' ') + 1);
}

static void listen_to(runner *r) {
    g_data_input_stream_read_line_async(r->output, G_PRIORITY_DEFAULT, r->owner->cancel, on_line, r);
}

playtest *playtest_start(const playtest_desc *desc, error *err) {
    g_autoptr(GError) cause = NULL;
    char *folder = g_dir_make_tmp("whenfolk-play-XXXXXX", &cause);
    if (!folder) {
        error_set(err, "cannot make a folder to play in: %s", cause->message);
        return NULL;
    }
    playtest *p = memory_alloc(1, sizeof *p);
    *p = (playtest){*desc, g_strdup(desc->adventure), folder, g_build_filename(folder, "server", NULL),
                    .cancel = g_cancellable_new()};
    g_autofree char *start = g_strdup_printf("%s:%d,%d", desc->map_id, desc->column, desc->row);
    if (run(p, SERVER,
            WORDS("whenfolk-server", "--data", p->data, "--bind", "127.0.0.1", "--port", "0", "--adventure",
                  p->adventure, "--start", start),
            err))
        return p;
    playtest_destroy(p);
    return NULL;
}

static void remove_tree(const char *path) {
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    g_remove(path);
}

// Nothing that they hold is worth saving, so they are not asked to stop.
void playtest_destroy(playtest *p) {
    if (!p) return;
    g_cancellable_cancel(p->cancel);
    g_clear_handle_id(&p->asking_due, g_source_remove);
    for (runner *r = p->runners; r < p->runners + PROGRAMS; r++) {
        if (!r->process) continue;
        g_subprocess_force_exit(r->process);
        g_subprocess_wait(r->process, NULL, NULL);
        g_object_unref(r->output);
        g_object_unref(r->process);
        g_free(r->last_words);
    }
    remove_tree(p->folder);
    g_object_unref(p->cancel);
    char *strings[] = {p->adventure, p->folder, p->data, p->invite};
    for (int i = 0; i < COUNT_OF(strings); i++) g_free(strings[i]);
    free(p);
}
