// ambience.c: reads a map's ambience, and works out how far it has drifted.
#include "client/render/ambience.h"

#include "client/render/store.h"
#include "shared/base/text.h"

enum { USUAL_DRIFT_X = 12, USUAL_DRIFT_Y = 6, MAX_DRIFT = 10000 };

bool ambience_prepare(ambience *a, pictures *from, const map *m, error *err) {
    *a = (ambience){.drift = {USUAL_DRIFT_X, USUAL_DRIFT_Y}};
    const property *named = properties_find(&m->properties, "ambience");
    if (!named || !named->value[0]) return true;
    if (!text_is_id(named->value))
        return error_at(err, named->written_at, "an ambience's name may only have letters, digits, '_' and '-'");
    char file[sizeof "art/ambience/.png" + ID_BYTES];
    snprintf(file, sizeof file, "art/ambience/%s.png", named->value);
    if (!pictures_pixels(from, file, err)) return error_at(err, named->written_at, "%s", err->message);
    a->image = cutout_of_image(from, &(map_image){.name = file}, (cut_look){.style = CUT_TRIMMED, .tint = NO_TINT});
    return properties_int(&m->properties, "ambience_x", -MAX_DRIFT, MAX_DRIFT, &a->drift.x, err) &&
           properties_int(&m->properties, "ambience_y", -MAX_DRIFT, MAX_DRIFT, &a->drift.y, err);
}

static int drifted(int speed, uint64_t time_ms, int period) { return (int)(speed * (int64_t)time_ms / 1000 % period); }

void ambience_draw(const ambience *a, pictures *from, SDL_Rect camera, uint64_t time_ms) {
    if (!a->image || !a->image->texture) return;
    SDL_Point at = {drifted(a->drift.x, time_ms, a->image->width) - camera.x,
                    drifted(a->drift.y, time_ms, a->image->height) - camera.y};
    cutout_repeat(from, a->image, at, (SDL_Point){camera.w, camera.h});
}
