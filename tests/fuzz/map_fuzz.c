// map_fuzz.c: any bytes as a map, and as the tileset, the template and the picture of a sound map.
#include <stdlib.h>
#include <string.h>

#include "shared/map/map.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/files.h"

#define MAP(body)                                                                                                      \
    "<map orientation='orthogonal' renderorder='left-up' width='2' height='2' tilewidth='32' tileheight='32'>"         \
    "<tileset firstgid='1' source='../t.tsx'/>" body "</map>"
#define LAYER(attributes, content) MAP("<layer><data " attributes ">" content "</data></layer>")
#define CHUNKED(attributes, content)                                                                                   \
    "<map infinite='1' tilewidth='32' tileheight='32'><tileset firstgid='1' "                                          \
    "source='../t.tsx'/><group><layer><data " attributes "><chunk x='-18' y='3' width='2' height='2'>" content         \
    "</chunk><chunk x='5' y='-2' width='1' height='4'>" content                                                        \
    "</chunk></data></layer></group><objectgroup><object gid='1' x='-9'/></objectgroup></map>"

static const char sound_picture[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x60\0\0\0\x20";

static const char sound_tileset[] =
    "<tileset tilewidth='32' tileheight='32' margin='1' spacing='2' objectalignment='top'><tileoffset x='1' y='-2'/>"
    "<image source='a.png' trans='ff00ff' width='99' height='99'/><tile id='0' class='npc'><properties>"
    "<property name='solid' value='true'/><property name='shadow' value='1'/></properties><animation>"
    "<frame tileid='1' duration='9'/></animation></tile><tile id='2'><objectgroup><object type='bridge' width='9' "
    "height='9' rotation='30'><ellipse/></object><object x='1e1'><polygon points='0,0 9,1 4,-8.5'/></object>"
    "</objectgroup></tile></tileset>";

static const char sound_template[] =
    "<template><tileset firstgid='1' source='t.tsx'/><object name='a' gid='3' width='50' rotation='45'/></template>";

static const char sound_map[] =
    MAP("<group offsetx='3' opacity='.5' tintcolor='#80ff0000' parallaxx='2'><layer><data encoding='csv'>1,2,\n"
        "2684354563,0</data></layer><imagelayer repeatx='1'><image source='../p.png'/></imagelayer></group>"
        "<objectgroup name='actors' draworder='index'><object id='1' template='../o.tx' x='9' y='40'><properties>"
        "<property name='a' type='class'><properties><property name='b'>c&amp;\nd</property></properties></property>"
        "</properties></object><object><polyline points='0,0 1,1'/></object></objectgroup>");

void fuzz_seeds(seed_sink *sink) {
    static const char *const seeds[] = {
        sound_map,
        sound_tileset,
        sound_template,
        MAP("<objectgroup><object width='-9' height='8' rotation='7'><ellipse/></object><object width='9' height='9' "
            "rotation='-1'><text bold='1' halign='justify' fontfamily='a'>b</text></object><object gid='1' width='-3'/>"
            "<object rotation='3'><polygon points='0,0 9,1 4,-8'/></object></objectgroup>"),
        "<!DOCTYPE a [<!ATTLIST map b CDATA 'c'><!ENTITY e 'f'>]><map>&e;</map>",
        "<tileset tilerendersize='grid'><tile id='2' x='1' width='3'><image source='a' width='9' height='9'/></tile>"
        "</tileset>",
        CHUNKED("encoding='csv'", "1,2,\n0,2147483651"),
        CHUNKED("encoding='base64' compression='zlib'", "eJxjZIAAZgaGBhYGhg8AA7gBeQ=="),
        MAP("<layer x='1' y='-1' width='1' height='3'><data encoding='csv'>1,2,3</data></layer><imagelayer x='2'>"
            "<image format='png'><data encoding='base64'>iVBORw0KGgoAAAANSUhEUgAAACAAAAAg</data></image></imagelayer>"),
        "<tileset tilerendersize='grid' fillmode='preserve-aspect-fit'><tile id='0'><image><data encoding='base64'>"
        "/9j/4AAC/8AAEQgACQAGAA==</data></image><objectgroup><object template='o.tx'/></objectgroup></tile>"
        "<tile id='1'><image source='p.png'/></tile><tile id='2'><image source='p.png'/></tile></tileset>",
        LAYER("", "<tile gid='1'/><tile/><tile/><tile gid='3'/>"),
        LAYER("encoding='base64'", "AQAAAAAAAAADAACABAAA8A=="),
        LAYER("encoding='base64' compression='zlib'", "eJxjZIAAZgaGBhYGhg8AA7gBeQ=="),
        LAYER("encoding='base64' compression='zstd'", "KLUv/QRYgQAAAQAAAAAAAAADAACABAAA8HSPm68="),
    };
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) fuzz_seed(sink, bytes_of_string(seeds[i]));
}

// A refusal must start with one of the files and a line.
static void check_refusal(const char *message) {
    const char *line = message + strcspn(message, ": ");
    if (line == message || line[0] != ':' || line[1] < '1' || line[1] > '9') abort();
}

static void load_with_one_replaced(int replaced, bytes input) {
    test_file files[] = {{"maps/m.tmx", sound_map},
                         {"t.tsx", sound_tileset},
                         {"o.tx", sound_template},
                         {"p.png", sound_picture, sizeof sound_picture},
                         {0}};
    files[replaced].content = input.size ? (const char *)input.data : "";
    files[replaced].size = input.size;
    error err;
    map *m = map_load(test_files_resolver(&(test_files){files}), files[0].name, &err);
    if (!m) check_refusal(err.message);
    for (int i = 0; m && i < m->object_count; i++) properties_find(&m->objects[i].properties, "title");
    if (m) map_refresh_ground(m, -1, 1, 3, 2);
    map_destroy(m);
}

void fuzz_one(bytes input) {
    for (int replaced = 0; replaced < 4; replaced++) load_with_one_replaced(replaced, input);
}
