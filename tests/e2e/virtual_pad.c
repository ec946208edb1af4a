// virtual_pad.c: a gamepad for the real client, which a test preloads into it and works through the FIFO named by
// WHENFOLK_TEST_PAD. '+' plugs it in and '-' pulls it out. 'A' + n presses SDL's button n, and 'a' + n releases it.
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

static void obey(char order) {
    static SDL_Joystick *pad;
    static int index;
    if (order == '+') {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        pad = SDL_JoystickOpen(index);
    } else if (order == '-') {
        SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(pad);
    } else {
        SDL_JoystickSetVirtualButton(pad, SDL_toupper(order) - 'A', SDL_isupper(order) ? SDL_PRESSED : SDL_RELEASED);
    }
}

// One order each time the queue has run dry, so that the game sees every one.
int SDL_PollEvent(SDL_Event *event) {
    static int orders = -1;
    int (*poll_event)(SDL_Event *) = NULL;
    *(void **)&poll_event = dlsym(RTLD_NEXT, "SDL_PollEvent");
    if (poll_event(event)) return 1;
    if (orders < 0) orders = open(SDL_getenv("WHENFOLK_TEST_PAD"), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char order = 0;
    if (read(orders, &order, 1) == 1) obey(order);
    return 0;
}
