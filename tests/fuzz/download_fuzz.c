// download_fuzz.c: a download between a server's queue and a client, while either is also sent any authentic bytes, and
// time passes. The client gives out each file's pieces in order, and the server reads only within its files.
#include "client/core/content.h"
#include "client/core/download.h"
#include "protocol/link/lane.h"
#include "server/core/downloads.h"
#include "shared/base/memory.h"
#include "tests/fuzz/steps.h"

enum { TO_SERVER, TO_CLIENT, AS_MANIFEST, EXCHANGE, LOSE_ORDERS, RECONNECT, STEP_KINDS };
enum { FILES = 3, CONNECTION = 1, MAX_STEPS = 200 };

static const int32_t sizes[FILES] = {1, 70 * CHUNK_BYTES + 5, 2 * CHUNK_BYTES};

typedef struct {
    uint64_t now_ms;
    unpacker *unpacker;
    session *near_end, *far_end;
    file_entry files[FILES];
    edition edition;
    downloads *server;
    read_job jobs[DOWNLOADS_MAX_READS];
    int job_count;
    download *client;
    int file;
    int32_t offset; // Of the piece that must come next.
} scene;

static file_id id_of(int file) { return (file_id){{{(uint8_t)(file + 1)}}, sizes[file]}; }

static void ask(void *context, const read_job *job) {
    scene *s = context;
    REQUIRE(s->job_count < DOWNLOADS_MAX_READS && job->size > 0 && job->size <= (int32_t)sizeof job->data);
    REQUIRE(job->offset >= 0 && job->offset + job->size <= sizes[job->file.bytes[0] - 1]);
    s->jobs[s->job_count++] = *job;
}

static bool take(void *context, read_job *done) {
    scene *s = context;
    if (s->job_count == 0) return false;
    *done = s->jobs[--s->job_count];
    return true;
}

static void to_client(scene *s, bytes plain) {
    chunk c;
    if (chunk_decode(s->unpacker, plain, &c)) download_receive(s->client, s->now_ms, &c);
    for (download_piece piece; download_take(s->client, &piece);) {
        REQUIRE(piece.file == s->file && piece.offset == s->offset && piece.size > 0);
        s->offset += piece.size;
        REQUIRE(s->offset <= sizes[s->file]);
        if (s->offset < sizes[s->file]) continue;
        s->file++;
        s->offset = 0;
    }
    REQUIRE(download_is_done(s->client) == (s->file == FILES));
}

static void from_server(void *context, const datagram *d) {
    scene *s = context;
    uint8_t space[SEALED_MAX_PLAIN_BYTES];
    bytes plain = lane_open(session_lane(s->near_end), d, space);
    REQUIRE(plain.data && chunk_decode(s->unpacker, plain, &(chunk){0}));
    to_client(s, plain);
}

static void from_client(void *context, const datagram *d) {
    scene *s = context;
    if (!downloads_receive(s->server, CONNECTION, s->far_end, d, s->unpacker)) downloads_forget(s->server, CONNECTION);
}

static void to_server(scene *s, bytes plain) {
    lane_send(session_lane(s->near_end), plain, (datagram_sink){from_client, s});
}

static void pass_time(scene *s, bytes how_long, bool delivers) {
    s->now_ms += how_long.size ? how_long.data[0] * how_long.data[0] : 1;
    uint8_t space[CHUNK_ENCODED_BYTES];
    for (chunk_order order; download_order(s->client, s->now_ms, &order);) {
        bytes encoded = order_encode(&order, space);
        REQUIRE(order_decode(s->unpacker, encoded, &order));
        if (delivers) to_server(s, encoded);
    }
    downloads_advance(s->server, s->now_ms);
}

static void read_manifest(bytes encoded) {
    manifest m;
    if (!manifest_decode(encoded, &m, &(error){0})) return;
    for (int i = 0; i < m.file_count; i++)
        REQUIRE(manifest_is_served(m.files[i].name) && manifest_find(&m, m.files[i].name) == &m.files[i]);
    content *c = content_create((resolver){0});
    content_adopt(c, (resolver){0}, id_of(0), m.catalogue);
    content_destroy(c);
    free(m.files);
}

static void set_up(scene *s) {
    s->unpacker = unpacker_create();
    s->near_end = session_create(&(session_desc){.id = CONNECTION}, 0);
    s->far_end = session_create(&(session_desc){.id = CONNECTION}, 0);
    wanted_file wanted[FILES];
    for (int i = 0; i < FILES; i++) {
        s->files[i] = (file_entry){"a.png", id_of(i)};
        wanted[i] = (wanted_file){id_of(i)};
        lookup_add(&s->edition.by_hash, file_hash_key(&s->files[i].id.hash), &s->files[i]);
    }
    buffer_append(&s->edition.encoded, bytes_of_string("a manifest"));
    s->edition.id.size = (int32_t)s->edition.encoded.size;
    s->server = downloads_create(&(downloads_desc){&s->edition, {ask, take, s}}, (datagram_sink){from_server, s});
    s->client = download_create(wanted, FILES, s->now_ms);
}

void fuzz_one(bytes input) {
    scene *s = memory_alloc(1, sizeof *s);
    set_up(s);
    step next;
    for (int i = 0; i < MAX_STEPS && step_take(&input, SEALED_MAX_PLAIN_BYTES, &next); i++) {
        int kind = next.code % STEP_KINDS;
        if (kind == TO_SERVER) to_server(s, next.content);
        if (kind == TO_CLIENT) to_client(s, next.content);
        if (kind == AS_MANIFEST) read_manifest(next.content);
        if (kind == EXCHANGE || kind == LOSE_ORDERS) pass_time(s, next.content, kind == EXCHANGE);
        if (kind == RECONNECT) download_reconnected(s->client, s->now_ms);
    }
    download_destroy(s->client);
    downloads_destroy(s->server);
    lookup_free(&s->edition.by_hash);
    buffer_free(&s->edition.encoded);
    session_destroy(s->near_end);
    session_destroy(s->far_end);
    unpacker_destroy(s->unpacker);
    free(s);
}

static void add_manifest(buffer *input) {
    const message entries[] = {{MESSAGE_FILE, .file = {"art/a.png", id_of(0)}},
                               {MESSAGE_FILE, .file = {"maps/b.tmx", id_of(1)}},
                               {MESSAGE_NAME, .name = "inn"},
                               {MESSAGE_HERO, .hero = {"Ada", "ada"}},
                               {MESSAGE_TECH, .move = {"Spin"}}};
    buffer encoded = {0};
    uint8_t space[MESSAGE_ENCODED_BYTES];
    for (int i = 0; i < COUNT_OF(entries); i++) manifest_append(&encoded, message_encode(&entries[i], space));
    step_append(input, AS_MANIFEST, buffer_bytes(&encoded));
    buffer_free(&encoded);
}

void fuzz_seeds(seed_sink *sink) {
    buffer input = {0};
    add_manifest(&input);
    fuzz_seed(sink, buffer_bytes(&input));

    uint8_t space[CHUNK_ENCODED_BYTES];
    input.size = 0;
    step_append(&input, LOSE_ORDERS, bytes_of_string("\x10"));
    step_append(&input, TO_CLIENT, chunk_encode(&(chunk){0, id_of(0).hash, 0, bytes_of_string("x")}, space));
    step_append(&input, TO_SERVER, order_encode(&(chunk_order){5, 2, {{id_of(1).hash, 68, 9}, {{{0}}, 0, 1}}}, space));
    for (int i = 0; i < 30; i++) step_append(&input, i == 9 ? RECONNECT : EXCHANGE, bytes_of_string("\x0a"));
    fuzz_seed(sink, buffer_bytes(&input));
    buffer_free(&input);
}
