// preview.c: turns the rules' areas into patches.
#include "client/ui/preview.h"

#include "client/ui/camera.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/rules/area.h"

enum { PULSE_MS = 900, AREA_ALPHA = 70, RING_ALPHA = 150, RING_MARGIN = 5, RING_LEAST = 16, GLOW = 15, SWELL = 50 };

// Rises and falls between 0 and SWELL.
static int pulse(const ui *u) {
    if (u->reduced_flashing) return SWELL / 2;
    return abs((int)(u->now_ms % PULSE_MS) - PULSE_MS / 2) * 2 * SWELL / PULSE_MS;
}

uint8_t preview_glow(const ui *u) { return (uint8_t)(GLOW + pulse(u)); }

patch preview_area(move_area area, point caster, point target) {
    int reach = area.reach / UNITS_PER_PIXEL;
    if (area.shape == AREA_LINE)
        return (patch){PATCH_BAND, pixel_of(caster), pixel_of(area_line_end(caster, target)), reach};
    return (patch){PATCH_OVAL, pixel_of(target), .half_width = reach, .half_height = reach * AREA_DEPTH_PERCENT / 100};
}

static patch painted(patch p, preview_look look, int alpha) {
    static const struct {
        colour fill, rim;
    } looks[] = {
        [PREVIEW_HARM] = {0xd8403c, COLOUR_CHOSEN},
        [PREVIEW_HELP] = {0x4c80cc, COLOUR_CREAM},
        [PREVIEW_PROPOSAL] = {0x1f8482, COLOUR_KEYWORD},
    };
    p.fill = (uint32_t)alpha << 24 | looks[look].fill;
    p.rim = (uint32_t)SDL_ALPHA_OPAQUE << 24 | looks[look].rim;
    return p;
}

int preview_patches(const ui *u, const aiming *aimed, const view *v, preview_look look,
                    patch out[PREVIEW_MAX_PATCHES]) {
    const actor_view *caster = view_actor(v, aimed->caster);
    const actor_view *target = view_actor(v, aimed->target);
    int count = 0;
    if (caster && target && aimed->area.shape != AREA_ONE && !aim_is_at_a_side(aimed->how))
        out[count++] = painted(preview_area(aimed->area, caster->at, target->at), look, AREA_ALPHA + pulse(u) / 2);
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count) && count < PREVIEW_MAX_PATCHES; a++) {
        if (!aiming_touches(aimed, v, a)) continue;
        int half = max_int(sprite_shadow(sprites_get(u->sprites, a->sprite)) + RING_MARGIN, RING_LEAST);
        out[count++] = painted((patch){PATCH_OVAL, pixel_of(a->at), {0}, half, half * 2 / 5}, look, RING_ALPHA);
    }
    return count;
}
