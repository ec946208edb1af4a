"""A sealed session over UDP, as protocol/PROTOCOL.md describes it, with the simplest stream that it allows."""
import socket
import struct
import time

import msgpack
from dissononce.exceptions.decrypt import DecryptFailedException

from handshake import ANSWER, COOKIE, Handshake

DATA, FAREWELL = 16, 17
LEAVING = 1
HEADER = struct.Struct(">BII")
MOST_BYTES = 1200
PIECE_BYTES = 256  # Fits beside the largest frame.
TICK, RETRY, SILENCE = 0.05, 0.2, 5


class Farewell(Exception):
    def __init__(self, reason):
        super().__init__(f"the server said farewell, for reason {reason}")
        self.reason = reason


def padded(array, length):
    """The first `length` elements, with None for those that the sender left off."""
    return (array + [None] * length)[:length]


class Link:
    def __init__(self):
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._id = 0
        self._counter = 0
        self._highest, self._seen = -1, set()
        self._outgoing, self._delivered = bytearray(), 0  # What no receipt has covered, and its offset.
        self._incoming, self._complete = bytearray(), 0  # What is not yet a whole message, and where it ends.
        self._frames = []
        self._heard_at = time.monotonic()

    def connect(self, invite, key):
        self._socket.connect(invite.address)
        shake = Handshake(invite, key)
        cookie = self._ask(shake.hello(), lambda reply: shake.is_echoed_by(reply, COOKIE))
        answer = self._ask(shake.offer(cookie), lambda reply: shake.is_echoed_by(reply, ANSWER))
        proof = shake.proof(answer)
        self._sealer, self._opener = shake.ciphers
        self._ask(proof, self._take)

    def close(self):
        with self._socket:
            if self._id:
                self._socket.send(self._seal(FAREWELL, [LEAVING]))

    def post(self, *message):
        packed = msgpack.packb(message)
        self._outgoing += struct.pack(">H", len(packed) - 1) + packed

    def exchange(self, frame):
        """Sends one packet, listens for a tick, and returns the frames and the messages that came."""
        content = [frame, self._complete]
        if self._outgoing:
            content += [None, self._delivered, bytes(self._outgoing[:PIECE_BYTES])]
        self._socket.send(self._seal(DATA, content))
        for datagram in self._listen(TICK):
            self._take(datagram)
        if time.monotonic() - self._heard_at > SILENCE:
            raise TimeoutError("the server has gone silent")
        frames, self._frames = self._frames, []
        return frames, list(self._messages())

    def _listen(self, seconds):
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self._socket.settimeout(left)
            try:
                yield self._socket.recv(MOST_BYTES)
            except TimeoutError:
                return

    def _ask(self, request, is_reply):
        for _ in range(round(SILENCE / RETRY)):
            self._socket.send(request)
            for datagram in self._listen(RETRY):
                if is_reply(datagram):
                    return datagram
        raise TimeoutError(f"no reply to a datagram of type {request[0]}")

    def _seal(self, kind, content):
        header = HEADER.pack(kind, self._id, self._counter)
        self._sealer.set_nonce(self._counter)
        self._counter += 1
        return header + self._sealer.encrypt_with_ad(header, msgpack.packb(content))

    def _take(self, datagram):
        """Returns whether it was a new and authentic packet."""
        if len(datagram) < 26 or datagram[0] not in (DATA, FAREWELL):
            return False
        kind, connection, counter = HEADER.unpack_from(datagram)
        if counter in self._seen or counter <= self._highest - 64:
            return False
        self._opener.set_nonce(counter)
        try:
            content = msgpack.unpackb(self._opener.decrypt_with_ad(datagram[:HEADER.size], datagram[HEADER.size:]))
        except DecryptFailedException:
            return False
        if kind == FAREWELL:
            self._id = 0
            raise Farewell(content[0])
        self._id, self._heard_at = connection, time.monotonic()
        self._take_data(content, is_newest=counter > self._highest)
        self._highest = max(self._highest, counter)
        self._seen = {seen for seen in self._seen if seen > self._highest - 64} | {counter}
        return True

    def _take_data(self, content, is_newest):
        frame, complete, _, offset, piece = padded(content, 5)
        if frame is not None and is_newest:
            self._frames.append(frame)
        if complete and complete > self._delivered:
            del self._outgoing[:complete - self._delivered]
            self._delivered = complete
        if piece and offset <= self._complete:
            fresh = piece[self._complete - offset:]
            self._incoming += fresh
            self._complete += len(fresh)

    def _messages(self):
        while len(self._incoming) >= (end := 3 + int.from_bytes(self._incoming[:2], "big")):
            yield msgpack.unpackb(self._incoming[2:end])
            del self._incoming[:end]
