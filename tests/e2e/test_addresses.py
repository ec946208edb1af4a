"""A server on every interface of a machine with several addresses answers from the one that it was written to."""
import subprocess

from harness import PATIENCE, ProgramTest, command
from networks import Machine, ServerOn
from test_own_copy import at


class SeveralAddressesTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.host = self.own(Machine())
        self.friend = self.own(Machine(beside=self.host))
        self.host.wire_to(self.friend)
        self.host.add_address("192.168.7.5/24")
        self.friend.add_address("192.168.7.9/24")

    def serve(self, *flags):
        return self.own(ServerOn(self.host, self.folder / "data", *flags)).start()

    def assert_playable_at(self, server, *hosts):
        bots = [subprocess.Popen([*self.friend.prefix, *command("whenfolk-bot", at(server.invite, f"{host}:7230"), "--seconds", 1)],
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) for host in hosts]
        outputs = [bot.communicate(timeout=2 * PATIENCE)[0] for bot in bots]
        self.assertEqual([bot.returncode for bot in bots], [0] * len(hosts), outputs)

    def test_friends_play_at_once_by_each_address_of_both_families(self):
        for address in ("192.168.7.6/24", "fd07::5/64", "fd07::6/64"):
            self.host.add_address(address)
        self.friend.add_address("fd07::9/64")
        self.assert_playable_at(self.serve(), "192.168.7.5", "192.168.7.6", "[fd07::5]", "[fd07::6]")

    def test_an_address_that_is_added_later_works_too(self):
        server = self.serve("--bind", "0.0.0.0")
        self.host.add_address("192.168.7.6/24")
        self.assert_playable_at(server, "192.168.7.6")
