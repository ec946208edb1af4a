// sitters.c: a computer is a cloud named after its rain, and a person is the drop of their seat.
#include "client/dewdrops/sitters.h"

enum { MARK_SIZE = 16, CUSHION = COMPUTER_STRENGTHS + DEAL_MAX_COLOURS };

const char *computer_name(const ui *u, int strength) {
    static const char *const names[COMPUTER_STRENGTHS] = {MESSAGE_ID("Drizzle"), MESSAGE_ID("Shower"),
                                                          MESSAGE_ID("Downpour")};
    return tr(u, names[strength]);
}

const char *computer_level(const ui *u, int strength) {
    static const char *const levels[COMPUTER_STRENGTHS] = {MESSAGE_ID("gentle"), MESSAGE_ID("steady"),
                                                           MESSAGE_ID("fierce")};
    return tr(u, levels[strength]);
}

const char *sitter_name(const ui *u, const sitter *who) {
    return who->kind == SITTER_COMPUTER ? computer_name(u, who->strength) : who->name;
}

void sitter_draw(const ui *u, const sitter *who, int seat, int x, int y) {
    int column = who->kind == SITTER_COMPUTER ? who->strength : COMPUTER_STRENGTHS + seat % DEAL_MAX_COLOURS;
    skin_cell(u, "puzzle/sitters.png", (SDL_Point){who->kind == SITTER_NONE ? CUSHION : column, 0},
              (SDL_Rect){x, y, SITTER_WIDTH, SITTER_HEIGHT});
}

int table_count(const table_view *v, sitter_kind kind) {
    int count = 0;
    for (int seat = 0; seat < TABLE_SEATS; seat++) count += v->seats[seat].kind == kind;
    return count;
}

void table_mark_draw(const ui *u, table_mark which, SDL_Point centre) {
    skin_cell(u, "puzzle/marks.png", (SDL_Point){(int)which, 0},
              (SDL_Rect){centre.x - MARK_SIZE / 2, centre.y - MARK_SIZE / 2, MARK_SIZE, MARK_SIZE});
}
