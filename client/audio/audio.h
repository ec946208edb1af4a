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
    SOUND_PING,
    SOUND_COUNTDOWN,
    SOUND_PAUSE,
    SOUND_PROPOSAL,
    SOUND_PAGE,
    SOUND_EQUIP,
    SOUND_COINS,
    SOUND_DICE,
    SOUNDS,
} sound;

enum { PAN_FULL = 100, VOLUME_FULL = 10 };

audio *audio_create(resolver interface, resolver adventure, error *err); // NULL if there is no device to play on.
void audio_destroy(audio *a);
void audio_change_adventure(audio *a, resolver adventure); // The interface's sounds and music play on.

void audio_set_volumes(audio *a, int music, int sounds); // Each from 0 to VOLUME_FULL.

void audio_play(audio *a, sound which);

// The adventure's audio/sounds/NAME.ogg, from -PAN_FULL on the left to PAN_FULL on the right.
void audio_play_named(audio *a, const char *name, int pan);
void audio_play_from(audio *a, const char *name, int screen_x); // The same, heard from that side of the screen.
void audio_play_interface(audio *a, const char *name, int pan); // The interface's sounds/NAME.ogg.

typedef enum {
    MUSIC_FADES, // What was playing fades out, and the new piece fades in.
    MUSIC_CUTS,  // The new piece starts at once, at full strength.
} music_change;

// Call one of these every frame. The piece loops. `name` is the adventure's audio/music/NAME.ogg; empty for silence.
void audio_follow_music(audio *a, const char *name, music_change how);
void audio_follow_title_music(audio *a);
void audio_follow_interface_music(audio *a, const char *name); // The interface's music/NAME.ogg.

bool audio_take_error(audio *a, error *err); // The latest file that could not be played, once.
