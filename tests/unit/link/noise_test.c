// noise_test.c: our Noise against two other implementations' vectors, and against damage.
#include "protocol/link/noise.h"

#include "tests/support/reference.h"

static hex_bytes field(const cJSON *object, const char *name) {
    return reference_hex(cJSON_GetObjectItem(object, name));
}

static noise start(const cJSON *vector, noise_role role) {
    bool initiator = role == NOISE_INITIATOR;
    hex_bytes prologue = field(vector, initiator ? "init_prologue" : "resp_prologue");
    hex_bytes secret = field(vector, initiator ? "init_static" : "resp_static");
    hex_bytes ephemeral = field(vector, initiator ? "init_ephemeral" : "resp_ephemeral");
    key_pair keys = key_pair_from_secret(secret.data);
    noise n;
    noise_start(&n, role, bytes_of_hex(&prologue), &keys, ephemeral.data);
    return n;
}

static void assert_bytes(bytes got, const hex_bytes *expected) {
    assert_int_equal(got.size, expected->size);
    assert_memory_equal(got.data, expected->data, expected->size);
}

static void check_message(const cJSON *message, int index, noise *from, noise *to) {
    hex_bytes payload = field(message, "payload");
    hex_bytes sealed = field(message, "ciphertext");
    uint8_t out[sizeof sealed.data];
    if (index < 3) {
        assert_bytes(noise_write(from, bytes_of_hex(&payload), out), &sealed);
        assert_bytes(noise_read(to, bytes_of_hex(&sealed), out), &payload);
        return;
    }
    cipher_key sending;
    cipher_key receiving;
    noise_split(from, &sending, &(cipher_key){0});
    noise_split(to, &(cipher_key){0}, &receiving);
    uint64_t counter = (index - 3) / 2;
    noise_encrypt(&sending, counter, (bytes){0}, bytes_of_hex(&payload), out);
    assert_bytes((bytes){out, payload.size + NOISE_TAG_BYTES}, &sealed);
    assert_true(noise_decrypt(&receiving, counter, (bytes){0}, bytes_of_hex(&sealed), out));
    assert_bytes((bytes){out, sealed.size - NOISE_TAG_BYTES}, &payload);
}

static void check_vectors(const char *name) {
    cJSON *root = reference_json(name);
    const cJSON *vectors = cJSON_GetObjectItem(root, "vectors");
    assert_true(cJSON_GetArraySize(vectors) > 0);
    for (const cJSON *vector = vectors->child; vector; vector = vector->next) {
        noise ends[] = {start(vector, NOISE_INITIATOR), start(vector, NOISE_RESPONDER)};
        const cJSON *messages = cJSON_GetObjectItem(vector, "messages");
        assert_true(cJSON_GetArraySize(messages) > 3);
        for (int i = 0; i < cJSON_GetArraySize(messages); i++)
            check_message(cJSON_GetArrayItem(messages, i), i, &ends[i % 2], &ends[1 - i % 2]);
        if (!cJSON_HasObjectItem(vector, "handshake_hash")) continue;
        hex_bytes hash = field(vector, "handshake_hash");
        for (int i = 0; i < 2; i++) assert_bytes((bytes){ends[i].hash, NOISE_HASH_BYTES}, &hash);
    }
    cJSON_Delete(root);
}

TEST(the_cacophony_vectors_pass) { check_vectors("noise/noise-xx-cacophony.json"); }
TEST(the_snow_vectors_pass) { check_vectors("noise/noise-xx-snow.json"); }

static noise fresh(noise_role role, const char *prologue) {
    key_pair keys = key_pair_from_secret((uint8_t[KEY_BYTES]){[1] = 1, (uint8_t)role});
    noise n;
    noise_start(&n, role, bytes_of_string(prologue), &keys, (uint8_t[KEY_BYTES]){[1] = 2, (uint8_t)role});
    return n;
}

TEST(a_damaged_message_is_refused_and_spoils_nothing) {
    noise ends[] = {fresh(NOISE_INITIATOR, "1"), fresh(NOISE_RESPONDER, "1")};
    uint8_t wire[128];
    uint8_t out[128];
    for (int turn = 0; turn < 3; turn++) {
        bytes message = noise_write(&ends[turn % 2], bytes_of_string("hi"), wire);
        noise *to = &ends[1 - turn % 2];
        for (size_t i = 0; turn > 0 && i < message.size; i++) { // The first message has no key to protect it.
            assert_null(noise_read(to, (bytes){wire, i}, out).data);
            wire[i] ^= 1;
            assert_null(noise_read(to, message, out).data);
            wire[i] ^= 1;
        }
        assert_int_equal(noise_read(to, message, out).size, 2);
    }
    assert_true(key_equal(&ends[1].remote_identity, &ends[0].identity.public));
}

TEST(ends_with_different_prologues_do_not_agree) {
    noise client = fresh(NOISE_INITIATOR, "1");
    noise server = fresh(NOISE_RESPONDER, "2");
    uint8_t wire[128];
    uint8_t out[128];
    assert_non_null(noise_read(&server, noise_write(&client, (bytes){0}, wire), out).data);
    assert_null(noise_read(&client, noise_write(&server, (bytes){0}, wire), out).data);
}

TEST(a_key_of_low_order_gets_no_answer) {
    noise server = fresh(NOISE_RESPONDER, "1");
    uint8_t zeros[KEY_BYTES] = {0};
    uint8_t out[128];
    assert_non_null(noise_read(&server, (bytes){zeros, sizeof zeros}, out).data);
    assert_null(noise_write(&server, (bytes){0}, out).data);
}

TEST(entropy_follows_its_seed_and_never_shows_its_state) {
    entropy a = entropy_from_seed((uint8_t[KEY_BYTES]){1});
    entropy b = a;
    uint8_t drawn[3][KEY_BYTES];
    entropy_fill(&a, drawn[0], KEY_BYTES);
    assert_memory_not_equal(drawn[0], a.state, KEY_BYTES);
    entropy_fill(&a, drawn[1], KEY_BYTES);
    entropy_fill(&b, drawn[2], KEY_BYTES);
    assert_memory_not_equal(drawn[0], drawn[1], KEY_BYTES);
    assert_memory_equal(drawn[0], drawn[2], KEY_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cacophony_vectors_pass),
        cmocka_unit_test(the_snow_vectors_pass),
        cmocka_unit_test(a_damaged_message_is_refused_and_spoils_nothing),
        cmocka_unit_test(ends_with_different_prologues_do_not_agree),
        cmocka_unit_test(a_key_of_low_order_gets_no_answer),
        cmocka_unit_test(entropy_follows_its_seed_and_never_shows_its_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
