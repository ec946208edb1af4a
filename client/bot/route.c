// route.c: a line is a keyword, names, quoted words and conditions, in that order.
#include "client/bot/route.h"

#include "shared/base/memory.h"

static const struct {
    const char *keyword, *form;
    int least_names, most_names, least_words, most_words;
} kinds[LINE_KINDS] = {
    [LINE_ENDING] = {"ending", "ending ID [\"ANSWER\"...]", 1, 1, 0, ROUTE_MAX_ANSWERS},
    [LINE_WAY] = {"way", "way MAP OBJECT MAP ARRIVAL", 4, 4, 0, 0},
    [LINE_GOAL] = {"goal", "goal \"WORDS\"", 0, 0, 1, 1},
    [LINE_DEFEAT] = {"defeat", "defeat"},
    [LINE_WALK] = {"walk", "walk MAP [OBJECT]", 1, 2, 0, 0},
    [LINE_VISIT] = {"visit", "visit MAP OBJECT [\"ANSWER\"...]", 2, 2, 0, ROUTE_MAX_ANSWERS},
    [LINE_REST] = {"rest", "rest MAP OBJECT [\"ANSWER\"...]", 2, 2, 0, ROUTE_MAX_ANSWERS},
    [LINE_FIGHT] = {"fight", "fight MAP GROUP", 2, 2, 0, 0},
};

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_WORDS } token_kind;

typedef struct {
    bytes unread; // Of the line.
    source_pos where;
    token_kind kind;
    char token[LABEL_BYTES];
} scanner;

static bytes take(bytes *from, size_t count) {
    bytes taken = {from->data, count};
    *from = (bytes){END_OF(from->data, count), from->size - count};
    return taken;
}

static size_t length_before(bytes b, const char *stops) {
    size_t length = 0;
    while (length < b.size && !(b.data[length] && strchr(stops, b.data[length]))) length++;
    return length;
}

static bool next_token(scanner *s, error *err) {
    while (s->unread.size > 0 && length_before(s->unread, " \t") == 0) take(&s->unread, 1);
    s->kind = s->unread.size == 0 || s->unread.data[0] == '#' ? TOKEN_END
              : s->unread.data[0] == '"'                      ? TOKEN_WORDS
                                                              : TOKEN_NAME;
    if (s->kind == TOKEN_END) return true;
    bool quoted = s->kind == TOKEN_WORDS;
    take(&s->unread, quoted);
    bytes token = take(&s->unread, length_before(s->unread, quoted ? "\"" : " \t\"#"));
    if (text_length(token) < 0) return error_at(err, s->where, "this is not plain UTF-8 text");
    if (quoted && s->unread.size == 0) return error_at(err, s->where, "a quotation mark is not closed");
    if (token.size == 0 || token.size >= LABEL_BYTES)
        return error_at(err, s->where, "a name or a quotation takes 1 to %d bytes", LABEL_BYTES - 1);
    take(&s->unread, quoted);
    memcpy(s->token, token.data, token.size);
    s->token[token.size] = '\0';
    return true;
}

static char *condition_named(const scanner *s, route_line *line) {
    if (s->kind != TOKEN_NAME || line->kind < LINE_WALK) return NULL;
    return strcmp(s->token, "if") == 0 ? line->if_told : strcmp(s->token, "unless") == 0 ? line->unless_told : NULL;
}

static bool refuse_form(const scanner *s, const route_line *line, error *err) {
    return error_at(err, s->where, "write this as: %s%s", kinds[line->kind].form,
                    line->kind < LINE_WALK ? "" : " [if \"WORDS\"] [unless \"WORDS\"]");
}

static bool read_names(scanner *s, route_line *line, error *err) {
    char *const names[] = {line->kind == LINE_ENDING ? line->name : line->map, line->name, line->far_map,
                           line->arrival};
    int count = 0;
    for (; s->kind == TOKEN_NAME && count < kinds[line->kind].most_names && !condition_named(s, line); count++) {
        if (!text_is_id(s->token))
            return error_at(err, s->where, "'%s' is not an id; words go between straight double quotes", s->token);
        text_copy(names[count], ID_BYTES, s->token);
        if (!next_token(s, err)) return false;
    }
    return count >= kinds[line->kind].least_names || refuse_form(s, line, err);
}

static bool read_words(scanner *s, route_line *line, error *err) {
    while (s->kind == TOKEN_WORDS && line->word_count < kinds[line->kind].most_words) {
        text_copy(line->words[line->word_count++], LABEL_BYTES, s->token);
        if (!next_token(s, err)) return false;
    }
    return line->word_count >= kinds[line->kind].least_words || refuse_form(s, line, err);
}

static bool read_conditions(scanner *s, route_line *line, error *err) {
    while (s->kind != TOKEN_END) {
        char *words = condition_named(s, line);
        if (!words || words[0]) return refuse_form(s, line, err);
        if (!next_token(s, err)) return false;
        if (s->kind != TOKEN_WORDS) return refuse_form(s, line, err);
        text_copy(words, LABEL_BYTES, s->token);
        if (!next_token(s, err)) return false;
    }
    return true;
}

static bool read_line(scanner *s, walkthrough *r, bool *has_goal, error *err) {
    if (!next_token(s, err)) return false;
    if (s->kind == TOKEN_END) return true;
    route_line line = {.number = s->where.line};
    while (line.kind < LINE_KINDS && strcmp(kinds[line.kind].keyword, s->token) != 0) line.kind++;
    if (line.kind == LINE_KINDS || s->kind != TOKEN_NAME)
        return error_at(err, s->where, "'%s' is not ending, way, goal, defeat, walk, visit, rest or fight", s->token);
    *has_goal |= line.kind == LINE_GOAL;
    if (line.kind > LINE_GOAL && !*has_goal) return error_at(err, s->where, "'%s' needs a goal above it", s->token);
    if (line.kind < LINE_GOAL && *has_goal)
        return error_at(err, s->where, "'%s' belongs above the first goal", s->token);
    if (!next_token(s, err) || !read_names(s, &line, err) || !read_words(s, &line, err) ||
        !read_conditions(s, &line, err))
        return false;
    *APPEND(r->lines, r->count) = line;
    return true;
}

static bool read_lines(bytes file, walkthrough *r, error *err) {
    static const uint8_t byte_order_mark[] = {0xEF, 0xBB, 0xBF};
    scanner s = {.where = {ROUTE_FILE}};
    if (file.size > ROUTE_MAX_BYTES)
        return error_at(err, s.where, "it is over the limit of %d KiB", ROUTE_MAX_BYTES >> 10);
    if (file.size >= sizeof byte_order_mark && memcmp(file.data, byte_order_mark, sizeof byte_order_mark) == 0)
        take(&file, sizeof byte_order_mark);
    bool has_goal = false;
    while (file.size > 0) {
        s.where.line++;
        s.unread = take(&file, length_before(file, "\r\n"));
        take(&file, file.size > 1 && memcmp(file.data, "\r\n", 2) == 0 ? 2 : file.size > 0);
        if (!read_line(&s, r, &has_goal, err)) return false;
    }
    return (has_goal && route_ending(r, NULL)) ||
           error_at(err, (source_pos){ROUTE_FILE}, "it needs at least one ending and one goal");
}

bool route_parse(bytes file, walkthrough *out, error *err) {
    *out = (walkthrough){0};
    if (read_lines(file, out, err)) return true;
    route_free(out);
    return false;
}

static bool check_place(content *maps, const route_line *line, const char *map_id, const char *name, error *err) {
    source_pos where = {ROUTE_FILE, line->number};
    if (!map_id[0]) return true;
    const map *m = content_map(maps, map_id, err);
    if (!m) return error_at(err, where, "%s", err->message);
    const map_object *o = name == line->arrival ? map_arrival_named(m, name) : map_object_named(m, name);
    if (name[0] && !o) return error_at(err, where, "map '%s' has no '%s'", map_id, name);
    return line->kind != LINE_FIGHT || map_object_is(o, "monsters") ||
           error_at(err, where, "'%s' is not a group of monsters", name);
}

bool route_load(resolver files, content *maps, walkthrough *out, error *err) {
    buffer file = {0};
    *out = (walkthrough){0};
    bool ok = resolver_read(files, ROUTE_FILE, &file, err) && route_parse(buffer_bytes(&file), out, err);
    buffer_free(&file);
    for (int i = 0; ok && i < out->count; i++) {
        const route_line *line = &out->lines[i];
        ok = check_place(maps, line, line->map, line->name, err) &&
             check_place(maps, line, line->far_map, line->arrival, err);
    }
    if (!ok) route_free(out);
    return ok;
}

void route_free(walkthrough *r) {
    free(r->lines);
    *r = (walkthrough){0};
}

const route_line *route_ending(const walkthrough *r, const char *id) {
    for (int i = 0; i < r->count; i++)
        if (r->lines[i].kind == LINE_ENDING && (!id || strcmp(r->lines[i].name, id) == 0)) return &r->lines[i];
    return NULL;
}

const route_line *route_goal(const walkthrough *r, const char *goal) {
    for (int i = 0; i < r->count; i++)
        if (r->lines[i].kind == LINE_GOAL && route_words_are_in(r->lines[i].words[0], goal)) return &r->lines[i];
    return NULL;
}

const route_line *route_defeat(const walkthrough *r) {
    for (int i = 0; i < r->count; i++)
        if (r->lines[i].kind == LINE_DEFEAT) return &r->lines[i];
    return NULL;
}

const route_line *route_step_after(const walkthrough *r, const route_line *line) {
    return line + 1 < r->lines + r->count && line[1].kind >= LINE_WALK ? line + 1 : NULL;
}

static void copy_without_asterisks(char to[MESSAGE_ID_BYTES], const char *from) {
    size_t length = 0;
    for (; *from && length < MESSAGE_ID_BYTES - 1; from++)
        if (*from != '*') to[length++] = *from;
    to[length] = '\0';
}

bool route_words_are_in(const char *words, const char *sentence) {
    char part[MESSAGE_ID_BYTES];
    char whole[MESSAGE_ID_BYTES];
    copy_without_asterisks(part, words);
    copy_without_asterisks(whole, sentence);
    return strstr(whole, part);
}
