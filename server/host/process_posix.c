// process_posix.c: standard streams and signals on POSIX.
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/host/process.h"

// Otherwise the next file to be opened would take a closed stream's number, and the log would be written into it.
static void fill_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
}

static bool is_ignored(int signal_number) {
    struct sigaction action;
    return sigaction(signal_number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static sigset_t stop_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    if (!is_ignored(SIGHUP)) sigaddset(&stops, SIGHUP); // Under nohup, a closing terminal is not our business.
    return stops;
}

static _Noreturn void *ring_at_signals(void *stop) {
    sigset_t stops = stop_signals();
    for (int number = 0;;)
        if (sigwait(&stops, &number) == 0) bell_ring(stop);
}

int process_prepare(error *err) {
    fill_standard_streams();
    umask(S_IRWXG | S_IRWXO);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigset_t stops = stop_signals();
    pthread_sigmask(SIG_BLOCK, &stops, NULL);

    bell *stop = bell_create(err);
    if (!stop) return NO_DESCRIPTOR;
    pthread_t listener;
    int failure = pthread_create(&listener, NULL, ring_at_signals, stop);
    if (!failure) return bell_descriptor(stop);
    bell_destroy(stop);
    error_set(err, "cannot watch for signals: %s", strerror(failure));
    return NO_DESCRIPTOR;
}

int process_watch_input(error *err) {
    (void)err;
    return STDIN_FILENO;
}

int process_read_input(int descriptor, char block[INPUT_BLOCK_BYTES]) {
    ssize_t size = read(descriptor, block, INPUT_BLOCK_BYTES);
    return size > 0 ? (int)size : 0;
}

size_t process_write(standard_stream stream, bytes content) {
    ssize_t size = write(stream == STREAM_OUTPUT ? STDOUT_FILENO : STDERR_FILENO, content.data, content.size);
    return size > 0 ? (size_t)size : 0;
}
