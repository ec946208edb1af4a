"""The real server keeps to protocol/PROTOCOL.md, as a client written from that document alone (tests/second) finds."""
import dataclasses
import sys

from harness import ROOT, ProgramTest

sys.path.append(str(ROOT / "tests/second"))

from handshake import Invite, WrongServer, new_key  # noqa: E402
from link import Farewell  # noqa: E402
from player import DOWN, HEARD, JOIN, LEFT, LOBBY, MEMBERS, RIGHT, RUN, UP, Player  # noqa: E402


class SecondClient(ProgramTest):
    def setUp(self):
        super().setUp()
        self.server = self.start_server("--seed", 1)
        self.invite = Invite.parse(self.server.invite)

    def connect(self, key=None, **changes):
        player = self.own(Player())
        player.link.connect(dataclasses.replace(self.invite, **changes), key or new_key())
        return player

    def assert_farewell(self, reason, action):
        with self.assertRaises(Farewell) as caught:
            action()
        self.assertEqual(caught.exception.reason, reason)

    def test_a_hero_walks_exactly_as_far_as_the_document_says(self):
        ada = self.connect()
        ada.join("Ada", "Pythons")
        self.assertEqual(ada.map, "village")
        for buttons, across, down in [(RIGHT, 24, 0), (LEFT | RUN, -40, 0), (DOWN | RIGHT, 17, 17), (UP | LEFT | RUN, -28, -28)]:
            x, y = ada.position
            ada.walk(buttons, 4)
            self.assertEqual(ada.position, (x + 4 * across, y + 4 * down))

    def test_a_friend_joins_by_the_code_and_both_hear_the_chat(self):
        ada = self.connect()
        code = ada.join("Ada", "Pythons")
        zoe = self.connect()
        zoe.join("Zoé", code=code)
        self.assertEqual(zoe.received(MEMBERS)[-1], [[["Ada", 1], ["Zoé", 1]]])

        line = "é" * 200  # The longest, and more than one piece of the stream.
        zoe.say(line)
        for player in zoe, ada:
            self.assertEqual(player.until(lambda: player.received(HEARD)), [["Zoé", line, 0, 0, 0]])

    def test_the_same_key_replaces_its_session_and_finds_its_party_in_the_lobby(self):
        key = new_key()
        first = self.connect(key)
        first.join("Ada", "Pythons")
        second = self.connect(key)
        self.assert_farewell(3, lambda: first.until(lambda: False))

        second.link.post(JOIN, "Ada", "", 0, 0, bytes(9))
        [[[party]]] = second.until(lambda: second.received(LOBBY))
        self.assertEqual((party[0], party[1], party[3]), ("Pythons", 1, 1))

    def test_unknown_messages_and_fields_are_skipped_but_a_malformed_one_ends_the_session(self):
        ada = self.connect()
        ada.link.post(127, "from a later version")
        ada.link.post(JOIN, "Ada", "", 0, 0, bytes(9), 0, 0, {"later": [1]})
        ada.until(lambda: ada.received(LOBBY))
        ada.link.post(JOIN, 1.5)
        self.assert_farewell(8, lambda: ada.until(lambda: False))

    def test_each_end_turns_away_a_wrong_invite(self):
        self.assert_farewell(4, lambda: self.connect(secret=bytes(16)))
        self.assert_farewell(4, lambda: self.connect(secret=None))
        self.assertRaises(WrongServer, self.connect, fingerprint=bytes(16))
