// display.c: one texture of the screen's size, scaled to the window once a frame.
#include "client/app/display.h"

#include <SDL_image.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/space.h"
#include "shared/os/system.h"

enum { FIRST_SCALE = 2, USUAL_RATE = 60 };

struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *screen;
    uint64_t due_us;
    int scale; // As asked for.
    bool is_full, has_fullscreen_key;
};

static int largest_scale(int width, int height) {
    return max_int(1, min_int(width / SCREEN_WIDTH, height / SCREEN_HEIGHT));
}

// Without a display, SDL settles for a driver that shows nothing, unless the player has named one.
static bool start_video(void) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) return false;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0 || SDL_getenv("SDL_VIDEODRIVER")) return true;
    SDL_SetError("no display was found");
    return false;
}

static int scale_that_fits(int monitor, int wanted) {
    SDL_Rect desktop = {.w = wanted * SCREEN_WIDTH, .h = wanted * SCREEN_HEIGHT};
    SDL_GetDisplayBounds(monitor, &desktop);
    return min_int(wanted, largest_scale(desktop.w, desktop.h));
}

static bool open_window(display *d) {
    d->scale = FIRST_SCALE;
    int scale = scale_that_fits(0, d->scale);
    d->window = SDL_CreateWindow("Whenfolk", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * SCREEN_WIDTH,
                                 scale * SCREEN_HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!d->window) return false;
    SDL_SetWindowMinimumSize(d->window, SCREEN_WIDTH, SCREEN_HEIGHT);
    d->renderer = SDL_CreateRenderer(d->window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
    if (!d->renderer) return false;
    d->screen =
        SDL_CreateTexture(d->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, SCREEN_WIDTH, SCREEN_HEIGHT);
    return d->screen != NULL;
}

display *display_create(const char *icon_path, error *err) {
    display *d = memory_alloc(1, sizeof *d);
    if (!start_video() || !open_window(d)) {
        error_set(err, "cannot open a window: %s", SDL_GetError());
        display_destroy(d);
        return NULL;
    }
    SDL_Surface *icon = IMG_Load(icon_path);
    if (icon) SDL_SetWindowIcon(d->window, icon);
    SDL_FreeSurface(icon);
    return d;
}

void display_destroy(display *d) {
    if (!d) return;
    if (d->renderer) SDL_DestroyRenderer(d->renderer);
    if (d->window) SDL_DestroyWindow(d->window);
    IMG_Quit();
    SDL_Quit();
    free(d);
}

SDL_Renderer *display_renderer(const display *d) { return d->renderer; }

bool display_handle(display *d, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) return false;
    SDL_Keysym key = event->key.keysym;
    if (key.sym != SDLK_F11 && !(key.sym == SDLK_RETURN && key.mod & KMOD_ALT)) return false;
    d->has_fullscreen_key |= !event->key.repeat;
    return true;
}

bool display_take_fullscreen_key(display *d) {
    bool was_pressed = d->has_fullscreen_key;
    d->has_fullscreen_key = false;
    return was_pressed;
}

void display_arrange(display *d, bool fullscreen, int scale) {
    if (fullscreen != d->is_full) {
        d->is_full = fullscreen;
        SDL_SetWindowFullscreen(d->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
    }
    if (fullscreen || scale == d->scale) return;
    d->scale = scale;
    int monitor = SDL_GetWindowDisplayIndex(d->window);
    int fitting = scale_that_fits(monitor, scale);
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(max_int(monitor, 0));
    SDL_RestoreWindow(d->window);
    SDL_SetWindowSize(d->window, fitting * SCREEN_WIDTH, fitting * SCREEN_HEIGHT);
    SDL_SetWindowPosition(d->window, centre, centre);
}

static void clear_to_black(SDL_Renderer *renderer) {
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
}

void display_begin(display *d) {
    SDL_SetRenderTarget(d->renderer, d->screen);
    clear_to_black(d->renderer);
}

// A shade faster than the monitor, so that where vsync works it sets the pace and this never sleeps.
void display_wait_for_next_frame(display *d) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(d->window), &mode);
    uint64_t now_us = clock_now_us();
    d->due_us += 1000000 / (max_int(mode.refresh_rate, USUAL_RATE) + 1);
    if (d->due_us > now_us)
        SDL_Delay((Uint32)((d->due_us - now_us) / 1000));
    else
        d->due_us = now_us;
}

void display_present(display *d) {
    SDL_Point size = {0};
    SDL_SetRenderTarget(d->renderer, NULL);
    SDL_GetRendererOutputSize(d->renderer, &size.x, &size.y);
    int scale = largest_scale(size.x, size.y);
    SDL_Rect place = {(size.x - scale * SCREEN_WIDTH) / 2, (size.y - scale * SCREEN_HEIGHT) / 2, scale * SCREEN_WIDTH,
                      scale * SCREEN_HEIGHT};
    if (place.w != size.x || place.h != size.y) clear_to_black(d->renderer);
    SDL_RenderCopy(d->renderer, d->screen, NULL, &place);
    SDL_RenderPresent(d->renderer);
}
