"""Play goes on under a flood of junk and unfinished handshakes, which the server neither amplifies nor hoards.

WHENFOLK_FLOOD_RATE is in datagrams a second, and WHENFOLK_FLOOD_SECONDS is how long it lasts. It all stays on loopback.
"""
import collections
import contextlib
import os
import random
import socket
import sys
import time
from pathlib import Path

import msgpack

from harness import ROOT, ProgramTest, wait_until

sys.path.append(str(ROOT / "tests/second"))

from handshake import ANSWER, CALL, COOKIE, HELLO, MAGIC, OFFER, PROOF, SIGN, TOO_OLD  # noqa: E402
from link import DATA, FAREWELL, HEADER  # noqa: E402

RATE = int(os.environ.get("WHENFOLK_FLOOD_RATE", 20000))
SECONDS = int(os.environ.get("WHENFOLK_FLOOD_SECONDS", 20))
BOTS = 6
BATCH = 100
MIB = 1 << 20
HANDSHAKE_LIFE = 10  # Seconds, by which the table of unfinished ones is as full as it will get.
REQUEST_FOR = {COOKIE: HELLO, TOO_OLD: HELLO, ANSWER: OFFER, SIGN: CALL}
PADDING = msgpack.packb([bytes(96)])


class Flood:
    """Every cookie is sent back in an offer and every answer gets a false proof, which is as far as a stranger can go."""

    def __init__(self, port):
        self.dice = random.Random(1)
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * MIB)
        self.socket.connect(("127.0.0.1", port))
        self.junk = [self.dice.randbytes(self.dice.randint(0, 1400)) for _ in range(4096)]
        self.makers = [lambda: self.dice.choice(self.junk)] * 4 + [self.hello] * 2 + [self.forged_packet, self.false_offer, self.other]
        self.follow_ups = collections.deque()
        self.sent = 0
        self.requests = {}  # The size of each that has yet to be replied to, by its type and attempt.
        self.replies = collections.Counter()

    def close(self):
        self.socket.close()

    def request(self, kind, before, attempt, after, size=0):
        datagram = (bytes([kind]) + before + attempt + after).ljust(size, b"\0")
        self.requests[kind, attempt] = len(datagram)
        return datagram

    def hello(self, version=1):
        return self.request(HELLO, MAGIC + version.to_bytes(4, "big"), self.dice.randbytes(8), b"", 64)

    def offer(self, attempt, cookie):
        return self.request(OFFER, (1).to_bytes(4, "big"), attempt, cookie + self.dice.randbytes(32) + PADDING)

    def false_offer(self):
        return bytes([OFFER, 0, 0, 0, 1]) + self.dice.randbytes(56) + PADDING

    def forged_packet(self):
        """With the connection id of one of the bots."""
        slot = self.dice.randrange(BOTS)
        header = HEADER.pack(self.dice.choice([DATA, FAREWELL]), (slot + 1) << 14 | slot, self.dice.getrandbits(32))
        return header + self.dice.randbytes(18)

    def other(self):
        return self.hello(version=2) if self.sent % 2 else self.request(CALL, MAGIC, self.dice.randbytes(8), b"", 256)

    def take(self, reply):
        kind = reply[0]
        attempt = reply[5:13] if kind == TOO_OLD else reply[1:9]
        request_size = self.requests.pop((REQUEST_FOR.get(kind), attempt), 0)
        if len(reply) >= request_size:
            raise AssertionError(f"a request of {request_size} bytes got the reply {reply.hex()}")
        self.replies[kind] += 1
        if kind == COOKIE:
            self.follow_ups.append(self.offer(attempt, reply[9:]))
        if kind == ANSWER:
            self.follow_ups.append(bytes([PROOF]) + attempt + self.dice.randbytes(66))

    def pour(self, seconds):
        """Returns how long it really took."""
        began = time.monotonic()
        for count in range(0, RATE * seconds, BATCH):
            time.sleep(max(0, began + count / RATE - time.monotonic()))
            for _ in range(BATCH):
                self.socket.send(self.follow_ups.popleft() if self.follow_ups else self.dice.choice(self.makers)())
                self.sent += 1
            with contextlib.suppress(BlockingIOError):
                while True:
                    self.take(self.socket.recv(2048, socket.MSG_DONTWAIT))
        return time.monotonic() - began


def resident_bytes(server):
    return int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def dropped_by_the_kernel(server):
    rows = [line.split() for line in Path("/proc/net/udp").read_text().splitlines()]
    return sum(int(row[-1]) for row in rows if row[1].endswith(f":{server.port:04X}"))


def victories(server):
    return sum(campaign["battles_won"] for campaign in server.campaigns().values())


class Flooded(ProgramTest):
    def test_players_are_undisturbed_and_nothing_is_amplified_or_hoarded(self):
        self.assertGreater(SECONDS, HANDSHAKE_LIFE)
        no_quarantine = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"  # It would pass for growth.
        server = self.new_server("--seed", 1, "--speed", 16).start(env={**os.environ, "ASAN_OPTIONS": no_quarantine})
        bots = self.start_bots(server.invite, "--players", BOTS, "--seconds", SECONDS + 5, timeout=SECONDS + 60)
        wait_until(lambda: server.status()["parties"] == BOTS // 3 and server.status()["players"] == BOTS, "every bot to be in")
        flood = self.own(Flood(server.port))

        won_before, calm = victories(server), resident_bytes(server)
        took = flood.pour(HANDSHAKE_LIFE)
        filled = resident_bytes(server)
        took += flood.pour(SECONDS - HANDSHAKE_LIFE)
        won, last, status = victories(server) - won_before, resident_bytes(server), server.status()
        dropped, report = dropped_by_the_kernel(server), bots.finish().report

        print(f"{flood.sent} datagrams in {took:.1f} s, of which the kernel dropped {dropped}; "
              f"{flood.replies.total()} replies, {flood.replies[ANSWER]} of them key exchanges; "
              f"{calm / MIB:.1f}, {filled / MIB:.1f} and {last / MIB:.1f} MiB before, after {HANDSHAKE_LIFE} s and at the end; "
              f"{won} victories, {status['late_ticks']} late ticks, inputs applied in {report['input_ack_p99_ms']} ms (p99)")
        self.assertEqual(set(flood.replies), set(REQUEST_FOR))
        self.assertEqual((report["joined"], report["disconnects"]), (BOTS, 0))
        self.assertGreater(won, 0)
        self.assertLess(dropped, flood.sent // 20, "the players lost as large a share of their packets")
        self.assertLess(max(filled, last) - calm, 2 * MIB)  # What six bots add by playing, under the sanitizers.
