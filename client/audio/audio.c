// audio.c: Ogg files through SDL2_mixer, loaded when first wanted.
#include "client/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/space.h"
#include "shared/base/text.h"

enum {
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 1024,
    CHANNELS = 16,
    LOUDEST_MUSIC = 100, // Of MIX_MAX_VOLUME: it leaves room for the sounds.
    MUSIC_FADE_MS = 350,
    FAR_EAR_LOSS = 150, // Of 255: a sound at the screen's edge is still heard by both ears.
    MAX_CLIPS = 1024,
    TRACK_NAME_BYTES = 64,
};

typedef struct {
    const resolver *files;
    char name[TRACK_NAME_BYTES]; // Empty for silence.
} track;

typedef struct {
    track source;
    Mix_Chunk *samples; // NULL if it could not be loaded.
} clip;

struct audio {
    resolver interface, adventure;
    clip *clips;
    int clip_count;
    track playing;
    Mix_Music *music;
    buffer music_file; // Decoded as it plays.
    int music_volume, sound_volume;
    bool has_error;
    error last_error;
};

audio *audio_create(resolver interface, resolver adventure, error *err) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES) != 0) {
        error_set(err, "%s", SDL_GetError());
        return NULL;
    }
    Mix_AllocateChannels(CHANNELS);
    audio *a = memory_alloc(1, sizeof *a);
    a->interface = interface;
    a->adventure = adventure;
    audio_set_volumes(a, VOLUME_FULL, VOLUME_FULL);
    return a;
}

// Only on a change, since setting the music's volume would disturb a fade.
void audio_set_volumes(audio *a, int music, int sounds) {
    if (!a || (music == a->music_volume && sounds == a->sound_volume)) return;
    a->music_volume = music;
    a->sound_volume = sounds;
    Mix_VolumeMusic(music * LOUDEST_MUSIC / VOLUME_FULL);
    Mix_Volume(-1, sounds * MIX_MAX_VOLUME / VOLUME_FULL);
}

static void drop_music(audio *a) {
    Mix_FreeMusic(a->music);
    a->music = NULL;
    buffer_free(&a->music_file);
}

void audio_change_adventure(audio *a, resolver adventure) {
    if (!a) return;
    a->adventure = adventure;
    for (int i = a->clip_count - 1; i >= 0; i--) {
        if (a->clips[i].source.files != &a->adventure) continue;
        Mix_FreeChunk(a->clips[i].samples);
        REMOVE_AT(a->clips, a->clip_count, i);
    }
    if (a->playing.files == &a->adventure) a->playing = (track){0};
}

void audio_destroy(audio *a) {
    if (!a) return;
    drop_music(a);
    for (int i = 0; i < a->clip_count; i++) Mix_FreeChunk(a->clips[i].samples);
    Mix_CloseAudio();
    Mix_Quit();
    free(a->clips);
    free(a);
}

// The name may come from a server: anything but an id is silence.
static track track_of(const resolver *files, const char *folder, const char *name) {
    track t = {.files = files};
    if (text_is_id(name)) snprintf(t.name, sizeof t.name, "%s/%s.ogg", folder, name);
    return t;
}

static bool same_track(const track *a, const track *b) { return a->files == b->files && !strcmp(a->name, b->name); }

static SDL_RWops *open_track(audio *a, const track *t, buffer *file) {
    if (!t->name[0]) return NULL;
    if (resolver_read(*t->files, t->name, file, &a->last_error)) return SDL_RWFromConstMem(file->data, (int)file->size);
    a->has_error = true;
    return NULL;
}

static void report_undecodable(audio *a, const track *t) {
    a->has_error = true;
    error_set(&a->last_error, "cannot play %s: %s", t->name, Mix_GetError());
}

static Mix_Chunk *samples_of(audio *a, const track *t) {
    for (int i = 0; i < a->clip_count; i++)
        if (same_track(&a->clips[i].source, t)) return a->clips[i].samples;
    if (a->clip_count == MAX_CLIPS) return NULL;
    buffer file = {0};
    SDL_RWops *stream = open_track(a, t, &file);
    Mix_Chunk *samples = stream ? Mix_LoadWAV_RW(stream, true) : NULL;
    if (stream && !samples) report_undecodable(a, t);
    buffer_free(&file);
    *APPEND(a->clips, a->clip_count) = (clip){*t, samples};
    return samples;
}

static Uint8 ear_level(int pan_away) {
    return (Uint8)(255 - clamp_int(pan_away, 0, PAN_FULL) * FAR_EAR_LOSS / PAN_FULL);
}

static void play(audio *a, track t, int pan) {
    Mix_Chunk *samples = samples_of(a, &t);
    int channel = Mix_GroupAvailable(-1);
    if (!samples || channel < 0) return;
    Mix_SetPanning(channel, ear_level(pan), ear_level(-pan));
    Mix_PlayChannel(channel, samples, 0);
}

void audio_play(audio *a, sound which) {
    static const char *const names[SOUNDS] = {
        [SOUND_CURSOR] = "cursor", [SOUND_CONFIRM] = "confirm",   [SOUND_CANCEL] = "cancel",
        [SOUND_REFUSE] = "refuse", [SOUND_TEXT] = "text",         [SOUND_WINDOW] = "window",
        [SOUND_CHAT] = "chat",     [SOUND_READY] = "ready",       [SOUND_SAVED] = "saved",
        [SOUND_JOIN] = "join",     [SOUND_PING] = "ping",         [SOUND_COUNTDOWN] = "countdown",
        [SOUND_PAUSE] = "pause",   [SOUND_PROPOSAL] = "proposal", [SOUND_PAGE] = "page",
        [SOUND_EQUIP] = "equip",   [SOUND_COINS] = "coins",       [SOUND_DICE] = "dice",
    };
    if (which != SOUND_NONE) audio_play_interface(a, names[which], 0);
}

void audio_play_interface(audio *a, const char *name, int pan) {
    if (a) play(a, track_of(&a->interface, "sounds", name), pan);
}

void audio_play_named(audio *a, const char *name, int pan) {
    if (a) play(a, track_of(&a->adventure, "audio/sounds", name), pan);
}

void audio_play_from(audio *a, const char *name, int screen_x) {
    audio_play_named(a, name,
                     (clamp_int(screen_x, 0, SCREEN_WIDTH) - SCREEN_WIDTH / 2) * PAN_FULL / (SCREEN_WIDTH / 2));
}

// Starting a piece during a fade would block until the fade ends, so this waits for it from frame to frame.
static void follow(audio *a, track wanted, music_change how) {
    if (same_track(&wanted, &a->playing)) return;
    if (how == MUSIC_CUTS) Mix_HaltMusic();
    if (Mix_PlayingMusic()) {
        if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(MUSIC_FADE_MS);
        a->playing = (track){0};
        return;
    }
    int fade_in_ms = how == MUSIC_FADES && a->music ? MUSIC_FADE_MS : 0;
    drop_music(a);
    a->playing = wanted;
    SDL_RWops *stream = open_track(a, &wanted, &a->music_file);
    if (!stream) return;
    a->music = Mix_LoadMUSType_RW(stream, MUS_OGG, true);
    if (!a->music || Mix_FadeInMusic(a->music, -1, fade_in_ms) != 0) report_undecodable(a, &wanted);
}

void audio_follow_music(audio *a, const char *name, music_change how) {
    if (a) follow(a, track_of(&a->adventure, "audio/music", name), how);
}

void audio_follow_interface_music(audio *a, const char *name) {
    if (a) follow(a, track_of(&a->interface, "music", name), MUSIC_FADES);
}

void audio_follow_title_music(audio *a) { audio_follow_interface_music(a, "title"); }

bool audio_take_error(audio *a, error *err) {
    if (!a || !a->has_error) return false;
    *err = a->last_error;
    a->has_error = false;
    return true;
}
