// player_options.c: the range and the default of each option.
#include "client/ui/player_options.h"

#include "client/audio/audio.h"
#include "shared/base/number.h"
#include "shared/base/text.h"

const option_kind *option_kind_of(option which) {
    static const option_kind kinds[OPTIONS] = {
        [OPTION_MUSIC] = {"music_volume", 0, VOLUME_FULL, 8, MESSAGE_ID("a volume goes from 0 to 10")},
        [OPTION_SOUNDS] = {"sound_volume", 0, VOLUME_FULL, VOLUME_FULL, MESSAGE_ID("a volume goes from 0 to 10")},
        [OPTION_TEXT_SPEED] = {"text_speed", 1, TEXT_SPEEDS, 3, MESSAGE_ID("the text speed goes from 1 to 5")},
        [OPTION_FULLSCREEN] = {"fullscreen", 0, 1, 0, MESSAGE_ID("expected on or off")},
        [OPTION_SCALE] = {"scale", 1, 6, 2, MESSAGE_ID("the scale goes from 1 to 6")},
        [OPTION_REDUCED_FLASHING] = {"reduced_flashing", 0, 1, 0, MESSAGE_ID("expected on or off")},
        [OPTION_AUTO_ACCEPT] = {"auto_accept", 0, 1, 0, MESSAGE_ID("expected on or off")},
        [OPTION_CONTROLS_HINT] = {"controls_hint", 0, 1, 1, MESSAGE_ID("expected on or off")},
    };
    return &kinds[which];
}

int option_get(const player_options *o, option which) { return option_kind_of(which)->usual + o->from_usual[which]; }

void option_set(player_options *o, option which, int value) {
    const option_kind *kind = option_kind_of(which);
    o->from_usual[which] = clamp_int(value, kind->low, kind->high) - kind->usual;
}

bindings option_controls(const player_options *o) { return o->is_rebound ? o->controls : bindings_default(); }

void option_set_controls(player_options *o, bindings controls) {
    o->is_rebound = true;
    o->controls = controls;
}
