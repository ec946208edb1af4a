// map_errors_test.c: a map that cannot be loaded as Tiled shows it is refused, with its file, line and cause.
#include <stdio.h>

#include "shared/map/limits.h"
#include "tests/unit/map/tmx.h"

#define BASE64(compression, digits)                                                                                    \
    MAP(SHEET("") "<layer>\n<data encoding='base64' compression='" compression "'>" digits "</data></layer>")

static void assert_refused_with(const char *tmx, test_file other, const char *place, const char *cause) {
    error err = {""};
    assert_null(try_map(tmx, other, &err));
    assert_contains(err.message, cause);
    err.message[strcspn(err.message, " ")] = '\0';
    assert_string_equal(err.message, place);
}

static void assert_refused(const char *tmx, int line, const char *cause) {
    char place[32];
    snprintf(place, sizeof place, "maps/m.tmx:%d:", line);
    assert_refused_with(tmx, (test_file){0}, place, cause);
}

// The map with `count` copies of `part` in place of its '@'. The caller frees it.
static buffer repeated(const char *tmx, const char *part, int count) {
    const char *mark = strchr(tmx, '@');
    buffer out = {0};
    buffer_append(&out, (bytes){(const uint8_t *)tmx, (size_t)(mark - tmx)});
    for (int i = 0; i < count; i++) buffer_append(&out, bytes_of_string(part));
    buffer_append(&out, (bytes){(const uint8_t *)mark + 1, strlen(mark)});
    return out;
}

static void assert_limit(const char *tmx, const char *part, int limit, const char *cause) {
    buffer at_limit = repeated(tmx, part, limit);
    buffer past_limit = repeated(tmx, part, limit + 1);
    map_destroy(load_map((const char *)at_limit.data));
    assert_refused((const char *)past_limit.data, 2, cause);
    buffer_free(&at_limit);
    buffer_free(&past_limit);
}

TEST(a_file_that_is_no_map_is_refused) {
    assert_refused("", 1, "empty");
    assert_refused("{\"type\": \"map\"}", 1, "JSON");
    assert_refused("\xef\xbb\xbf\r\n {}", 1, "JSON");
    assert_refused("<tileset/>", 1, "expected a Tiled <map>");
    assert_refused(MAP("\n<layer name=oops>\n\n"), 3, "broken XML");
    assert_refused("<map orientation='orthogonal'>\n<layer>", 2, "broken XML");
}

TEST(entities_are_never_expanded) {
    assert_refused("\n<!DOCTYPE map [<!ENTITY x SYSTEM 'other.txt'>]>" MAP("&x;"), 2, "entities such as 'x'");
    assert_refused("<!DOCTYPE map [<!ENTITY % p 'a'>]>" MAP(""), 1, "entities such as 'p'");
    assert_refused("<!DOCTYPE map SYSTEM 'map.dtd'>" MAP("&x;"), 2, "'x' not defined");
}

TEST(features_that_we_lack_are_refused_by_name) {
    assert_refused("<map orientation='isometric'/>", 1, "'isometric' is not supported");
    assert_refused("<map orientation='oblique'/>", 1, "'oblique' is not supported");
    assert_refused(MAP("<imagelayer mode='multiply'/>"), 2, "'multiply' is not supported");
    assert_refused(MAP(OBJECTS("<object><capsule/></object>")), 2, "capsule");
    assert_refused(MAP(OBJECTS("<object opacity='0.5'/>")), 2, "opacity");
    assert_refused(MAP(PROPERTIES("<property name='loot' type='list'/>")), 2, "list properties");
    assert_refused(BASE64("lzma", ""), 3, "'lzma' is not supported");
}

TEST(bad_tile_data_names_its_line) {
    assert_refused(MAP(SHEET("") CSV("\n1,1,\n1,5\n")), 4, "tile 5, at column 1 and row 1");
    assert_refused(MAP(SHEET("") CSV("\n1,-1,\n1,1\n")), 3, "'-1' is not a tile number");
    assert_refused(MAP(SHEET("") CSV("1,1,1,4294967297")), 2, "'4294967297' is not a tile number");
    assert_refused(MAP(SHEET("") CSV("1,1,1")), 2, "has 3 tiles");
    assert_refused(MAP(SHEET("") CSV("1,1,1,1,1")), 2, "more tiles");
    assert_refused(BASE64("", "AQ!A"), 3, "base64");
    assert_refused(BASE64("", "AAAAAAAAAAAAAAAAAAAA\xc3\xa9=="), 3, "base64");
    assert_refused(BASE64("zlib", "eJxjZIAAZgaGBg=="), 3, "cut short");
    assert_refused(BASE64("zstd", "AAAAAAAAAAAA"), 3, "damaged");
}

TEST(data_that_inflates_past_its_layer_is_refused) {
    assert_refused(BASE64("zlib", "eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB"), 3, "more tiles");
    assert_refused(BASE64("zstd", "KLUv/QRYVQAAEAAAAQCbhjnAAtsjTvM="), 3, "more tiles");
}

#define PACKED_CHUNKS(all) INFINITE_MAP("<layer><data encoding='base64' compression='zlib'>" all "</data></layer>")

TEST(bad_chunks_name_their_line) {
    assert_refused(INFINITE_MAP(SHEET("") CHUNKS("\n" CHUNK("-8", "4", "1,1,1,9"))), 3,
                   "tile 9, at column -7 and row 5");
    assert_refused(INFINITE_MAP(CHUNKS(CHUNK("0", "0", "0,0,0"))), 2, "the chunk has 3 tiles");
    assert_refused(INFINITE_MAP(CHUNKS("<chunk width='99999' height='99999'/>")), 2, "to 1024");
    assert_refused(PACKED_CHUNKS(CHUNK("0", "0", "eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB")), 2, "more tiles");
}

TEST(an_infinite_map_has_the_limits_of_any_other) {
    map_destroy(load_map(INFINITE_MAP(SHEET("") CHUNKS(CHUNK("-1", "0", "1,0,0,0") CHUNK("1021", "0", "0,1,0,0")))));
    assert_refused(INFINITE_MAP(SHEET("") CHUNKS(CHUNK("-1", "0", "1,0,0,0") CHUNK("1022", "0", "0,1,0,0"))), 1,
                   "1025 x 1 cells");
    assert_refused(INFINITE_MAP(SHEET("") CHUNKS(CHUNK("0", "-999999", "1,0,0,0"))), 1, "1000000 pixels from zero");
}

#define EMBEDDED(digits) MAP("<imagelayer><image><data encoding='base64'>" digits "</data></image></imagelayer>")

TEST(a_bad_or_huge_picture_names_its_line) {
    static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x01";
    assert_refused(EMBEDDED("!"), 2, "the embedded image is not valid base64");
    assert_refused(EMBEDDED("AAAA"), 2, "not a PNG or JPEG");
    assert_refused(EMBEDDED("iVBORw0KGgoAAAANSUhEUgAAIAEAAAAB"), 2, "8193 x 1 pixels");
    assert_refused_with(MAP(SHEET("")), (test_file){"maps/sheet.png", huge, sizeof huge}, "maps/m.tmx:2:", "8193 x 1");
    assert_refused(MAP("<tileset firstgid='1'><tile id='0'><image source='a.png'/></tile></tileset>"), 2,
                   "cannot read maps/a.png");
}

TEST(bad_values_name_their_line) {
    assert_refused(MAP(OBJECTS("\n<object x='1,5'/>")), 3, "not '1,5'");
    assert_refused(MAP(OBJECTS("<object x='1e99'/>")), 2, "not '1e99'");
    assert_refused(MAP(OBJECTS("<object><polygon points='0,0 4'/></object>")), 2, "point 2");
    assert_refused(MAP(OBJECTS("<object gid='1'/>")), 2, "tile 1 is in none");
    assert_refused(MAP("<group tintcolor='red'/>"), 2, "not 'red'");
    assert_refused(MAP(SHEET("<tile id='0'>" PROPERTIES("\n" PROPERTY("solid", "yes")) "</tile>")), 3, "true or false");
    assert_refused(MAP(SHEET("<tile id='0'>" PROPERTIES(PROPERTY("shadow", "4")) "</tile>")), 2, "no such tile");
}

TEST(a_line_far_down_a_file_is_still_named) {
    buffer tmx = repeated(MAP("@<group visible='maybe'/>"), "\n", 70000);
    assert_refused((const char *)tmx.data, 70002, "'maybe'");
    buffer_free(&tmx);
}

TEST(a_missing_tileset_is_the_maps_fault_and_a_broken_one_its_own) {
    static const char tmx[] = MAP("<tileset firstgid='1' source='t.tsx'/>");
    assert_refused(tmx, 2, "cannot read maps/t.tsx");
    assert_refused_with(tmx, (test_file){"maps/t.tsx", "<tileset>\n\n<tile/></tileset>"}, "maps/t.tsx:3:", "has no id");
}

TEST(no_path_leaves_the_adventure) {
    assert_refused(MAP("<tileset firstgid='1' source='../../t.tsx'/>"), 2, "outside");
    assert_refused(MAP("<imagelayer><image source='a/.././../../maps/a.png'/></imagelayer>"), 2, "outside");
    assert_refused(MAP(OBJECTS("<object template='/t.tx'/>")), 2, "relative");
    assert_refused(MAP("<tileset firstgid='1' source='..\\..\\t.tsx'/>"), 2, "relative");
    assert_refused(MAP("<tileset firstgid='1' source='C:/t.tsx'/>"), 2, "relative");
}

TEST(an_element_has_at_most_1024_attributes_whatever_their_values_hold) {
    char all[1025 * sizeof "a1024='>\"=' "] = "";
    char tmx[sizeof all + sizeof MAP("<note />")];
    for (int i = 0; i <= 1024; i++) {
        snprintf(all + strlen(all), sizeof all - strlen(all), "a%d='>\"=' ", i);
        snprintf(tmx, sizeof tmx, MAP("<note %s/>"), all);
        if (i == 1023) map_destroy(load_map(tmx));
    }
    assert_refused(tmx, 2, "1024 attributes");
}

TEST(each_limit_admits_its_last_and_refuses_the_next) {
    assert_limit(MAP("@"), "<imagelayer/>", MAP_MAX_LAYERS, "64 layers");
    assert_limit(MAP(OBJECTS("@")), "<object/>", MAP_MAX_OBJECTS, "10000 objects");
    assert_limit(MAP("@"), "<tileset firstgid='1'/>", MAP_MAX_TILESETS, "256 tilesets");
    assert_limit(MAP(PROPERTIES("@")), PROPERTY("a", "b"), MAP_MAX_PROPERTIES, "256 properties");
    assert_limit(MAP(OBJECTS("<object><polygon points='@'/></object>")), "0,0 ", MAP_MAX_POINTS, "1024 points");
    assert_limit(MAP(OBJECTS("<object name='@'/>")), "a", MAP_MAX_NAME_BYTES, "255 bytes");
    assert_limit(MAP(SHEET("<tile id='0'><animation>@</animation></tile>")), "<frame tileid='0' duration='1'/>",
                 ANIMATION_MAX_FRAMES, "1024 frames");
    assert_limit(MAP(OBJECTS("<object><text>@</text></object>")), "a", MAP_MAX_TEXT_BYTES, "4096 bytes");
    assert_refused("<map width='1025'/>", 1, "to 1024");
    assert_refused(MAP("<imagelayer><image source='a.png' width='8193'/></imagelayer>"), 2, "to 8192");
}

TEST(collision_that_is_too_much_work_is_refused) {
    buffer tmx = repeated(
        "<map width='4' height='4' tilewidth='8192' tileheight='8192'>" SHEET("<tile id='0'>" OBJECTS(
            "<object><polygon points='@'/></object>") "</tile>") "\n" OBJECTS("<object gid='1' y='8192' width='8192' "
                                                                              "height='8192'/>") "</map>",
        "0,0 32,32 ", 500);
    assert_refused((const char *)tmx.data, 2, "collision shapes");
    buffer_free(&tmx);
}

TEST(a_template_is_not_opened_without_end) {
    buffer tmx =
        repeated(MAP(SHEET("<tile id='0'>" OBJECTS("@") "</tile>")), "<object template='t.tx'/>", MAP_MAX_OBJECTS + 1);
    assert_refused_with((const char *)tmx.data, (test_file){"maps/t.tx", "<template><object/></template>"},
                        "maps/m.tmx:2:", "10000 collision shapes");
    buffer_free(&tmx);
}

TEST(deep_nesting_is_refused) {
    buffer tmx = repeated(MAP("@"), "<a>", 100000);
    assert_refused((const char *)tmx.data, 2, "nested 80 deep");
    buffer_free(&tmx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_no_map_is_refused),
        cmocka_unit_test(entities_are_never_expanded),
        cmocka_unit_test(features_that_we_lack_are_refused_by_name),
        cmocka_unit_test(bad_tile_data_names_its_line),
        cmocka_unit_test(data_that_inflates_past_its_layer_is_refused),
        cmocka_unit_test(bad_chunks_name_their_line),
        cmocka_unit_test(an_infinite_map_has_the_limits_of_any_other),
        cmocka_unit_test(a_bad_or_huge_picture_names_its_line),
        cmocka_unit_test(bad_values_name_their_line),
        cmocka_unit_test(a_line_far_down_a_file_is_still_named),
        cmocka_unit_test(a_missing_tileset_is_the_maps_fault_and_a_broken_one_its_own),
        cmocka_unit_test(no_path_leaves_the_adventure),
        cmocka_unit_test(an_element_has_at_most_1024_attributes_whatever_their_values_hold),
        cmocka_unit_test(each_limit_admits_its_last_and_refuses_the_next),
        cmocka_unit_test(collision_that_is_too_much_work_is_refused),
        cmocka_unit_test(a_template_is_not_opened_without_end),
        cmocka_unit_test(deep_nesting_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
