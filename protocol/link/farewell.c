// farewell.c: a reason, as a msgpack array of one.
#include "protocol/link/farewell.h"

static bool is_sent(int64_t why) { return why > CLOSE_NONE && why < CLOSE_UNKNOWN; }

void farewell_seal(const cipher_key *key, uint32_t id, uint32_t counter, close_reason why, address to, datagram *out) {
    out->size = 0;
    if (!is_sent(why)) return;
    uint8_t plain[2];
    writer w = writer_over(plain, sizeof plain);
    write_open(&w);
    write_int(&w, why);
    write_close(&w);
    packet_seal(key, (sealed_header){PACKET_FAREWELL, id, counter}, writer_bytes(&w), to, out);
}

close_reason farewell_read(unpacker *u, bytes plain) {
    reader r = reader_open(u, plain);
    int64_t why = read_long(&r, 0, INT64_MAX);
    if (!reader_ok(&r)) return CLOSE_BROKE_PROTOCOL;
    return is_sent(why) ? (close_reason)why : CLOSE_UNKNOWN;
}
