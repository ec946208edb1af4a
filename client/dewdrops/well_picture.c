// well_picture.c: chooses a pose and a place for every drop.
#include "client/dewdrops/well_picture.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/puzzle/looks.h"

enum {
    BURST_FRAMES = 6,
    GLOW_STEPS = 5,
    BLINK_MS = 140,
    BLINK_EVERY_MS = 5200,
    STONE_ROW_MS = 55,
    CHEER_BEAT_MS = 130,
    DANGER_HEIGHT = 9,
    DANGER_RED = 0xcc3838,
    DANGER_BEAT_MS = 1200,
};

typedef struct {
    char name[32];
} sheet_file;

static sheet_file sheet_for(const char *subject, int cell) {
    sheet_file file;
    snprintf(file.name, sizeof file.name, "puzzle/%s_%d.png", subject, cell);
    return file;
}

void drop_draw(const ui *u, int kind, drop_pose attitude, SDL_Rect cell) {
    skin_cell(u, sheet_for("drops", cell.w).name, (SDL_Point){(int)attitude, kind - DROP_RED}, cell);
}

void tray_icon_draw(const ui *u, int kind, SDL_Rect cell) {
    skin_cell(u, sheet_for("tray", cell.w).name, (SDL_Point){kind, 0}, cell);
}

static drop_pose bounce_pose(int step) {
    static const drop_pose poses[] = {POSE_SQUASHED, POSE_SQUASHED, POSE_STRETCHED, POSE_ALONE, POSE_ALONE};
    return poses[(step - 1) * COUNT_OF(poses) / WELL_BOUNCE_STEPS];
}

static drop_pose pose_of(const ui *u, const well_scene *scene, drop_look look, board_cell at) {
    if (scene->is_beaten) return scene->beaten_ms > at.row * STONE_ROW_MS ? POSE_STONE : POSE_STARTLED;
    if (scene->cheers) {
        static const drop_pose dance[] = {POSE_SQUASHED, POSE_STRETCHED, POSE_ALONE, POSE_ALONE, POSE_ALONE};
        return dance[(u->now_ms / CHEER_BEAT_MS + (uint64_t)(BOARD_COLUMNS - at.column)) % COUNT_OF(dance)];
    }
    if (look.popping) return !u->reduced_flashing && look.popping / GLOW_STEPS % 2 ? POSE_GLOWING : POSE_STARTLED;
    if (look.lift) return POSE_STRETCHED;
    if (look.bounce) return bounce_pose(look.bounce);
    uint64_t own_ms = u->now_ms + (uint64_t)(at.column * 1931 + at.row * at.row * 733);
    return !look.joins && own_ms % BLINK_EVERY_MS < BLINK_MS ? POSE_BLINKING : (drop_pose)look.joins;
}

// A match may end in the middle of a fall or a pop.
static bool is_over(const well_scene *scene) { return scene->cheers || scene->is_beaten; }

static void draw_drops(const ui *u, const stand *s, const well_scene *scene) {
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_VISIBLE_ROWS; row++) {
            drop_look look = well_look(scene->well, column, row);
            if (look.kind == DROP_NONE || (look.popping > POP_BURSTS_AT_STEP && !is_over(scene))) continue;
            SDL_Rect cell = stand_cell(s, column, row);
            if (!is_over(scene)) cell.y -= look.lift * s->cell / ROW_UNITS;
            drop_draw(u, look.kind, pose_of(u, scene, look, (board_cell){column, row}), cell);
        }
}

static void draw_bursts(const ui *u, const stand *s, const well *w) {
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_VISIBLE_ROWS; row++) {
            drop_look look = well_look(w, column, row);
            if (look.kind == DROP_NONE || look.popping <= POP_BURSTS_AT_STEP) continue;
            int frame = (look.popping - POP_BURSTS_AT_STEP - 1) * BURST_FRAMES / (WELL_POP_STEPS - POP_BURSTS_AT_STEP);
            SDL_Rect cell = stand_cell(s, column, row);
            skin_cell(u, sheet_for("bursts", s->cell).name, (SDL_Point){frame, (int)look.kind - DROP_RED},
                      (SDL_Rect){cell.x - s->cell / 2, cell.y - s->cell / 2, 2 * s->cell, 2 * s->cell});
        }
}

static void draw_ghosts(const ui *u, const stand *s, const well_scene *scene) {
    board_cell cells[2];
    well_landing(scene->well, cells);
    drop_draw(u, scene->pair.pivot, POSE_GHOST, stand_cell(s, cells[0].column, cells[0].row));
    drop_draw(u, scene->pair.partner, POSE_GHOST, stand_cell(s, cells[1].column, cells[1].row));
}

static void draw_pair(const ui *u, const stand *s, const well_scene *scene) {
    const falling_pair *p = &scene->well->pair;
    SDL_Rect pivot = stand_cell(s, p->column, 0);
    pivot.y -= p->height * s->cell / ROW_UNITS;
    double angle = (p->side - (double)(p->turned * p->turn_steps) / WELL_TURN_STEPS) * M_PI / 2;
    SDL_Rect partner = pivot;
    partner.x += (int)SDL_lround(SDL_sin(angle) * s->cell);
    partner.y -= (int)SDL_lround(SDL_cos(angle) * s->cell);
    drop_draw(u, scene->pair.partner, POSE_ALONE, partner);
    bool is_ringed = scene->has_guides && (u->reduced_flashing || ui_blink(u));
    drop_draw(u, scene->pair.pivot, is_ringed ? POSE_RINGED : POSE_ALONE, pivot);
}

// The glass reddens from the top as the entry column fills.
static void draw_danger(const ui *u, const stand *s, const well *w) {
    int excess = board_height(&w->drops, BOARD_ENTRY_COLUMN) - DANGER_HEIGHT + 1;
    if (excess <= 0) return;
    int beat = u->reduced_flashing ? 0 : abs((int)(u->now_ms % DANGER_BEAT_MS) - DANGER_BEAT_MS / 2) / 30;
    SDL_Rect band = stand_glass(s);
    band.h = s->cell / 2;
    for (int alpha = 30 + 14 * excess + beat; alpha > 0; alpha -= 12, band.y += band.h)
        skin_fill(u, band, DANGER_RED, alpha);
}

static void draw_tray(const ui *u, const stand *s, const well *w) {
    int kinds[TRAY_ICONS];
    int count = tray_icons(well_waiting_garbage(w), kinds);
    SDL_Rect tray = stand_tray(s);
    for (int i = 0; i < count; i++) {
        int tremble = w->tray.ready > 0 && !u->reduced_flashing && (u->now_ms / 90 + (uint64_t)i) % 2;
        tray_icon_draw(u, kinds[i], (SDL_Rect){tray.x + i * s->cell, tray.y - tremble, s->cell, s->cell});
    }
}

void well_picture_draw_contents(const ui *u, const stand *s, const well_scene *scene) {
    const well *w = scene->well;
    bool steers = scene->shows_pair && w->phase == WELL_STEERING;
    SDL_Rect glass = stand_glass(s);
    SDL_Rect tray = stand_tray(s);
    SDL_RenderSetClipRect(u->renderer, &glass);
    if (!is_over(scene)) draw_danger(u, s, w);
    if (steers && scene->has_guides) draw_ghosts(u, s, scene);
    draw_drops(u, s, scene);
    SDL_RenderSetClipRect(u->renderer, &(SDL_Rect){tray.x, tray.y, tray.w, glass.y + glass.h - tray.y});
    if (steers) draw_pair(u, s, scene);
    SDL_RenderSetClipRect(u->renderer, NULL);
    if (scene->shows_pair) draw_bursts(u, s, w);
}

void well_case_draw(const ui *u, const stand *s) {
    skin_cell(u, sheet_for("well", s->cell).name, (SDL_Point){0, 0}, stand_case(s));
}

void well_picture_draw(const ui *u, const stand *s, const well_scene *scene) {
    well_case_draw(u, s);
    if (!is_over(scene)) draw_tray(u, s, scene->well);
    well_picture_draw_contents(u, s, scene);
}
