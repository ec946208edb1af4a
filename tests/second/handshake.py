"""Invites and the client's half of the handshake, as protocol/PROTOCOL.md describes them. Nothing here does I/O."""
import base64
import hashlib
import hmac
import os
import struct
from dataclasses import dataclass
from urllib.parse import urlsplit

import msgpack
from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.XX import XXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

MAGIC = b"WFLK"
VERSION = 1
HELLO, TOO_OLD, COOKIE, OFFER, ANSWER, PROOF, CALL, SIGN = range(1, 9)


class WrongServer(Exception):
    """The server's key is not the one that the invite names."""


@dataclass(frozen=True)
class Invite:
    address: tuple
    fingerprint: bytes
    secret: bytes | None

    @classmethod
    def parse(cls, text):
        url = urlsplit(text)
        token = base64.urlsafe_b64decode(url.path.split("/")[1])
        if url.scheme != "whenfolk" or len(token) != 33 or token[0] != 1:
            raise ValueError(f"not an invite of version 1: {text}")
        return cls((url.hostname, url.port), token[1:17], token[17:])


def new_key():
    return X25519DH().generate_keypair()


class Handshake:
    """One try. Each method takes the server's last reply, and returns the next datagram to send."""

    def __init__(self, invite, key, version=VERSION):
        self.invite = invite
        self.attempt = os.urandom(8)
        self.version = struct.pack(">I", version)
        self.ciphers = None  # After proof(): the one that seals what we send, and the one that opens what we get.
        self._noise = HandshakeState(SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH())
        self._noise.initialize(XXHandshakePattern(), True, MAGIC + self.version, s=key)

    def is_echoed_by(self, reply, kind):
        return reply[:9] == bytes([kind]) + self.attempt

    def hello(self):
        return (bytes([HELLO]) + MAGIC + self.version + self.attempt).ljust(64, b"\0")

    def offer(self, cookie):
        message = bytearray()
        self._noise.write_message(msgpack.packb([bytes(96)]), message)
        return bytes([OFFER]) + self.version + self.attempt + cookie[9:] + message

    def proof(self, answer):
        self._noise.read_message(answer[9:], bytearray())
        if hashlib.sha256(self._noise.rs.data).digest()[:16] != self.invite.fingerprint:
            raise WrongServer
        transcript = self._noise.symmetricstate.get_handshake_hash()
        mac = hmac.digest(self.invite.secret, transcript, "sha256") if self.invite.secret else None
        message = bytearray()
        self.ciphers = self._noise.write_message(msgpack.packb([mac]), message)
        return bytes([PROOF]) + self.attempt + message
