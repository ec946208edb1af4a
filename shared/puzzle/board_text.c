// board_text.c: reads a written board.
#include "shared/puzzle/board_text.h"

#include <ctype.h>
#include <string.h>

static const char letters[DROP_KINDS + 1] = ".RGBYPO";
static const char byte_order_mark[] = "\xef\xbb\xbf";

typedef struct {
    uint8_t cells[BOARD_COLUMNS];
    int count;
} written_row;

static bool add_cell(written_row *row, int letter, source_pos where, error *err) {
    const char *found = memchr(letters, toupper(letter), DROP_KINDS);
    if (!found) return error_at(err, where, "cell %d is none of %s", row->count + 1, letters);
    if (row->count == BOARD_COLUMNS) return error_at(err, where, "a row has %d cells; this has more", BOARD_COLUMNS);
    row->cells[row->count++] = (uint8_t)(found - letters);
    return true;
}

// The rows read so far move up.
static bool add_row_below(board *b, const written_row *row, source_pos where, error *err) {
    if (row->count < BOARD_COLUMNS)
        return error_at(err, where, "a row has %d cells; this has %d", BOARD_COLUMNS, row->count);
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        uint8_t *cells = b->at[column];
        if (row->cells[column] == DROP_NONE && cells[0] != DROP_NONE)
            return error_at(err, where, "cell %d is empty, under a drop", column + 1);
        memmove(cells + 1, cells, BOARD_ROWS - 1);
        cells[0] = row->cells[column];
    }
    return true;
}

bool board_parse(bytes written, const char *file, board *out, error *err) {
    if (written.size > BOARD_TEXT_MAX_BYTES)
        return error_at(err, (source_pos){file, 0}, "a board takes at most %d bytes", BOARD_TEXT_MAX_BYTES);
    size_t mark = sizeof byte_order_mark - 1;
    size_t start = written.size >= mark && memcmp(written.data, byte_order_mark, mark) == 0 ? mark : 0;
    *out = (board){0};
    source_pos where = {file, 1};
    written_row row = {0};
    int rows = 0;
    for (size_t i = start; i <= written.size; i++) {
        int letter = i < written.size ? written.data[i] : '\n';
        if (!isspace(letter) && !add_cell(&row, letter, where, err)) return false;
        if ((letter == '\n' || letter == '\r') && row.count > 0) {
            if (++rows > BOARD_ROWS) return error_at(err, where, "a board has at most %d rows", BOARD_ROWS);
            if (!add_row_below(out, &row, where, err)) return false;
            row.count = 0;
        }
        where.line += letter == '\n';
    }
    return true;
}
