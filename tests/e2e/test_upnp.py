"""UPnP, and *Invite friends* on a network: each test wires a home of its own to a mock router."""
import json
import re
import subprocess
import sys
from pathlib import Path

from harness import end_process, pinned_adventure, wait_until
from networks import Machine, ServerOn
from test_client import ClientTest
from test_own_copy import at

ROUTER, HOME, PUBLIC = "192.168.7.1", "192.168.7.5", "203.0.113.9"


class Router:
    """mock_router.py, running on that machine."""

    def __init__(self, machine, folder, **settings):
        self.folder = folder
        self.change(**settings)
        (folder / "calls.jsonl").write_text("")
        self.process = subprocess.Popen([*machine.prefix, sys.executable, Path(__file__).with_name("mock_router.py"), ROUTER, folder],
                                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        if not self.process.stdout.readline():
            raise AssertionError("the mock router did not start")

    def change(self, **settings):
        (self.folder / "next.json").write_text(json.dumps(settings))
        (self.folder / "next.json").replace(self.folder / "router.json")

    def calls(self, action=None):
        calls = [json.loads(line) for line in (self.folder / "calls.jsonl").read_text().split("\n")[:-1]]
        return [call for call in calls if action in (None, call["action"])]

    def ports(self, action):
        return [int(call["NewExternalPort"]) for call in self.calls(action)]

    def close(self):
        end_process(self.process)


class HomeTest(ClientTest):
    def setUp(self):
        super().setUp()
        self.home = self.own(Machine())
        self.gateway = self.own(Machine(beside=self.home))
        self.home.wire_to(self.gateway)
        self.home.add_address(f"{HOME}/24")
        self.gateway.add_address(f"{ROUTER}/24")
        self.home.ip(f"route add default via {ROUTER}")

    def start_router(self, **settings):
        return self.own(Router(self.gateway, self.folder, **settings))

    def serve(self, *flags):
        return self.own(ServerOn(self.home, self.folder / "data", *flags)).start()

    def expect_log(self, server, pattern):
        try:
            wait_until(lambda: re.search(pattern, server.log()), pattern)
        except AssertionError as failure:
            raise AssertionError(f"{failure}:\n{server.log()}") from None

    def expect_invite_at(self, server, place):
        wait_until(lambda: (server.data / "invite.txt").read_text() == at(server.invite, place) + "\n", f"an invite to {place}")

    def invite_friends(self):
        window = self.open("Ada", "--adventure", pinned_adventure(), prefix=self.home.prefix)
        window.expect("screen: title")
        self.new_game(window, "Ada")
        self.keep_the_hero(window)
        window.choose("Invite friends")
        return window

    def copy(self, window, pattern):
        """Returns the invite, once the clipboard has one for the place on that line."""
        place = window.pick(pattern).rpartition(" | ")[2]
        window.expect("invites: copied")

        def pasted():
            words = window.display.clipboard()
            return f"//{place}/" in words and words

        return wait_until(pasted, f"an invite to {place}")


class ServerTest(HomeTest):
    def test_the_router_is_left_alone_unless_the_host_opts_in(self):
        router = self.start_router()
        self.serve().stop()
        self.assertEqual(router.calls(), [])

    def test_the_port_is_leased_renewed_and_given_back_and_the_invite_follows_the_public_address(self):
        router = self.start_router(longest_lease=2)
        server = self.serve("--upnp")
        self.assertIn(f"//{HOME}:7230/", server.invite)
        self.expect_invite_at(server, f"{PUBLIC}:7230")
        self.assertEqual(server.process.stdout.readline().strip(), at(server.invite, f"{PUBLIC}:7230"))
        wait_until(lambda: len(router.calls("AddPortMapping")) >= 3, "two renewals")
        for call in router.calls("AddPortMapping"):
            asked = [call[f"New{name}"] for name in ("Protocol", "ExternalPort", "InternalClient", "InternalPort", "LeaseDuration")]
            self.assertEqual(asked, ["UDP", "7230", HOME, "7230", "1200"])
        self.assertEqual(server.log().count("the router forwards"), 1)

        router.change(longest_lease=2, outside="198.51.100.4")
        self.expect_invite_at(server, "198.51.100.4:7230")
        self.assertIn("//198.51.100.4:7230/", server.ctl("new-invite").stdout)
        server.stop()
        self.assertEqual(router.ports("DeletePortMapping"), [7230])

    def test_ports_that_lead_elsewhere_are_passed_over_and_left_as_they_are(self):
        router = self.start_router(taken={"7230": ["192.168.7.8", 7230], "7231": [HOME, 9999]}, hidden=["7232"], unused_service=True)
        server = self.serve("--upnp")
        self.expect_invite_at(server, f"{PUBLIC}:7233")
        self.assertEqual(router.ports("AddPortMapping"), [7232, 7233])
        router.change(taken={"7233": ["192.168.7.8", 7230]})
        server.stop()
        self.assertEqual(router.ports("DeletePortMapping"), [])

    def test_a_router_that_hangs_holds_up_neither_the_game_nor_the_stop(self):
        router = self.start_router(hangs_on="AddPortMapping")
        server = self.serve("--upnp")
        wait_until(lambda: router.calls("AddPortMapping"), "the request")
        self.assertEqual(server.status()["players"], 0)
        server.stop()
        self.assertRegex(server.log(), "(?s)every campaign is saved.*too slow to close the port")


class InviteFriendsTest(HomeTest):
    def test_the_router_is_asked_only_after_a_yes_and_then_either_invite_can_be_copied(self):
        router = self.start_router(hidden=["7230"])
        window = self.invite_friends()
        window.expect(f"invites: .*forward .?UDP port 7230.? to .?{HOME}")
        nearby = self.copy(window, "Copy the LAN invite")
        self.assertRegex(nearby, rf"^whenfolk://{HOME}:7230/[\w-]+/[\w-]+$")
        window.press("Down")
        window.pick("Open the port with UPnP")
        window.expect("choice: No, leave")
        window.press("z")
        window.pick("Open the port with UPnP")
        window.expect("invites: Ask your router")
        self.assertEqual(router.calls(), [])

        window.pick("Yes, ask")
        window.expect("invites: Your router has opened the port")
        self.assertEqual(self.copy(window, rf"Copy the internet invite \| {PUBLIC}:7231"), at(nearby, f"{PUBLIC}:7231"))
        window.press("Escape")
        router.change(hangs_on="DeletePortMapping")
        window.choose("Quit to title")
        wait_until(lambda: router.ports("DeletePortMapping") == [7231], "the port to close")
        window.quit()  # A signal while the game waits for its server is no failure to save.
