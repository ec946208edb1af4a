// audio.h: music and sounds. Every function accepts NULL for `audio`, and is then silent.
#pragma once

#include "shared/base/resolver.h"

typedef struct audio audio;

typedef enum {
    SOUND_NONE,
    SOUND_CURSOR,
    SOUND_CONFIRM,
    SOUND_CANCEL,
    SOUND_REFUSE,
    SOUND_TEXT,
    SOUND_WINDOW,
    SOUND_CHAT,
    SOUND_READY,
    SOUND_SAVED,
    SOUND_JOIN,
    SOUNDS,
} sound;

enum { PAN_FULL = 100 };

audio *audio_create(resolver interface, resolver adventure, error *err); // NULL if there is no device to play on.
void audio_destroy(audio *a);

void audio_play(audio *a, sound which);

// The adventure's audio/sounds/NAME.ogg, from -PAN_FULL on the left to PAN_FULL on the right.
void audio_play_named(audio *a, const char *name, int pan);

// Call one of these every frame. What was playing fades out before the new piece starts; it then loops.
void audio_follow_music(audio *a, const char *name); // The adventure's audio/music/NAME.ogg; empty for silence.
void audio_follow_title_music(audio *a);

bool audio_take_error(audio *a, error *err); // The latest file that could not be played, once.
