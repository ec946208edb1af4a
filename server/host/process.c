// process.c: standard streams and signals on Linux.
#include "server/host/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

// Otherwise the next file to be opened would take a closed stream's number, and the log would be written into it.
static void fill_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
}

static bool is_ignored(int signal_number) {
    struct sigaction action;
    return sigaction(signal_number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

int process_prepare(error *err) {
    fill_standard_streams();
    umask(S_IRWXG | S_IRWXO);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    if (!is_ignored(SIGHUP)) sigaddset(&stops, SIGHUP); // Under nohup, a closing terminal is not our business.
    sigprocmask(SIG_BLOCK, &stops, NULL);
    int descriptor = signalfd(-1, &stops, SFD_CLOEXEC | SFD_NONBLOCK);
    if (descriptor < 0) error_set(err, "cannot watch for signals: %s", strerror(errno));
    return descriptor;
}
