// verdict.c: runs the server's check beside the main loop.
#include "client/editor/tools/verdict.h"

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "shared/os/system.h"

typedef struct {
    verdict_listener *listener;
    void *context;
} request;

const char *json_string(const cJSON *object, const char *key) {
    const char *found = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return found ? found : "";
}

int json_int(const cJSON *object, const char *key, int fallback) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNumber(found) ? found->valueint : fallback;
}

static void die_with_parent(G_GNUC_UNUSED void *context) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

GSubprocess *companion_start(const char *const *arguments, GSubprocessFlags flags, error *err) {
    char path[PATH_BYTES];
    if (!system_program_path(path, arguments[0], err)) return NULL;
    g_auto(GStrv) words = g_strdupv((char **)arguments);
    g_free(words[0]);
    words[0] = g_strdup(path);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(flags);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    g_autoptr(GError) cause = NULL;
    GSubprocess *started = g_subprocess_launcher_spawnv(launcher, (const char *const *)words, &cause);
    if (!started) error_set(err, "cannot start %s: %s", arguments[0], cause->message);
    return started;
}

static void on_finished(GObject *source, GAsyncResult *result, void *context) {
    g_autoptr(GSubprocess) check = G_SUBPROCESS(source);
    g_autofree request *r = context;
    g_autoptr(GBytes) printed = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_subprocess_communicate_finish(check, result, &printed, NULL, &cause)) {
        g_subprocess_force_exit(check);
        if (!g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED)) r->listener(r->context, NULL, cause->message);
        return;
    }
    cJSON *verdict = cJSON_ParseWithLength(g_bytes_get_data(printed, NULL), g_bytes_get_size(printed));
    r->listener(r->context, verdict, verdict ? NULL : "whenfolk-server check gave no answer");
}

void verdict_request(const char *adventure, GCancellable *cancel, verdict_listener *listener, void *context) {
    error err;
    GSubprocess *check = companion_start((const char *const[]){"whenfolk-server", "check", adventure, "--json", NULL},
                                         G_SUBPROCESS_FLAGS_STDOUT_PIPE, &err);
    if (check)
        g_subprocess_communicate_async(check, NULL, cancel, on_finished,
                                       g_memdup2(&(request){listener, context}, sizeof(request)));
    else
        listener(context, NULL, err.message);
}
