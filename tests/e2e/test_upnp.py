"""UPnP, and *Invite friends* on a network: each test wires a home of its own to a mock router."""
import json
import re
import subprocess
import sys
from pathlib import Path

from harness import end_process, pinned_adventure, wait_until
from networks import Machine, ServerOn
from test_client import ClientTest
from test_own_copy import at, clipboard_of, write_settings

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


class ServerTest(HomeTest):
    def serve(self, *flags):
        return self.own(ServerOn(self.home, self.folder / "data", *flags)).start()

    def expect_log(self, server, pattern):
        try:
            wait_until(lambda: re.search(pattern, server.log()), pattern)
        except AssertionError as failure:
            raise AssertionError(f"{failure}:\n{server.log()}") from None

    def expect_invite_at(self, server, place):
        wait_until(lambda: (server.data / "invite.txt").read_text() == at(server.invite, place) + "\n", f"an invite to {place}")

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

    def test_a_chosen_name_stays_in_the_invite_and_a_bound_address_is_the_one_forwarded_to(self):
        self.home.add_address("192.168.7.6/24")
        router = self.start_router(hidden=["9000"], longest_lease=0)
        server = self.serve("--upnp", "--public-address", "play.example:9000", "--bind", "192.168.7.6")
        self.expect_invite_at(server, "play.example:9001")
        self.assertIn("it takes no leases", server.log())
        last = router.calls("AddPortMapping")[-1]
        self.assertEqual([last["NewInternalClient"], last["NewInternalPort"], last["NewLeaseDuration"]], ["192.168.7.6", "7230", "0"])

    def test_each_failure_is_named_in_our_own_words_and_leaves_the_lan_invite(self):
        forgery = "\nFORGED"
        router = self.start_router()
        for settings, words in (({"outside": "100.72.1.2"}, "100.72.1.2, shows carrier NAT"),
                                ({"outside": "192.168.1.20"}, "behind another: in that one, forward UDP port 7230 to 192.168.1.20"),
                                ({"outside": "0.0.0.0"}, "no address on the internet"),
                                ({"outside": PUBLIC + forgery}, "no address on the internet"),
                                ({"refusal": [606, forgery]}, r"refused \(606, Action not authorized\).*forward UDP port 7230"),
                                ({"refusal": [718, ""]}, r"refused \(718"),
                                ({"control": f"http://{forgery}/"}, "no router answered")):
            with self.subTest(settings):
                router.change(**settings)
                server = self.serve("--upnp")
                self.expect_log(server, f"warning: UPnP: .*{words}")
                server.stop()
                self.expect_invite_at(server, f"{HOME}:7230")
                self.assertNotIn("FORGED", server.log())

    def test_a_device_cannot_send_the_server_to_a_service_of_its_own_machine(self):
        reached = self.folder / "reached"
        listen = ("import socket, pathlib, sys; s = socket.create_server(('127.0.0.1', 5000)); print(flush=True); s.accept();"
                  "pathlib.Path(sys.argv[1]).touch()")
        service = subprocess.Popen([*self.home.prefix, sys.executable, "-c", listen, reached], stdout=subprocess.PIPE)
        self.addCleanup(end_process, service)
        service.stdout.readline()
        router = self.start_router()
        for key in ("location", "control"):
            router.change(**{key: "http://127.0.0.1:5000/"})
            server = self.serve("--upnp")
            self.expect_log(server, "no router answered")
            server.stop()
        self.assertFalse(reached.exists())

    def test_without_a_router_the_server_serves_and_stops_during_the_search_or_says_so_after_it(self):
        self.serve("--upnp").stop()
        server = self.serve("--upnp")
        self.expect_log(server, "no router answered.*forward UDP port 7230")

    def test_a_router_that_hangs_holds_up_neither_the_game_nor_the_stop(self):
        router = self.start_router(hangs_on="AddPortMapping")
        server = self.serve("--upnp")
        wait_until(lambda: router.calls("AddPortMapping"), "the request")
        self.assertEqual(server.status()["players"], 0)
        server.stop()
        self.assertRegex(server.log(), "(?s)every campaign is saved.*too slow to close the port")

    def test_a_server_on_loopback_asks_no_router(self):
        router = self.start_router()
        server = self.serve("--upnp", "--bind", "127.0.0.1")
        self.expect_log(server, "UPnP is not used")
        server.stop()
        self.assertEqual(router.calls(), [])


class InviteFriendsTest(HomeTest):
    def invite_friends(self):
        window = self.open("Ada", "--adventure", pinned_adventure(), prefix=self.home.prefix)
        window.expect("screen: title")
        self.new_game(window, "Ada")
        self.keep_the_hero(window)
        window.choose("Invite friends")
        return window

    def copy(self, window, pattern):
        window.pick(pattern)
        window.expect("invites: copied")
        return clipboard_of(window)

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
        window.choose("Quit to title")
        wait_until(lambda: router.ports("DeletePortMapping") == [7231], "the port to close")

    def test_a_refusal_names_the_port_and_the_router_can_be_asked_again(self):
        router = self.start_router(refusal=[606, ""])
        window = self.invite_friends()
        for outcome in ("Your router refused.*UDP port 7230", "Your router has opened the port"):
            window.pick("Open the port with UPnP")
            window.pick("Yes, ask")
            self.assertRegex(window.expect("invites: (?!Asking)(.+)")[1], outcome)
            router.change()

    def test_a_public_address_of_the_host_gives_both_invites_without_the_router(self):
        router = self.start_router()
        write_settings(self.folder / "Ada/server", "public_address = play.example\n")
        window = self.invite_friends()
        afar = self.copy(window, "Copy the internet invite")
        self.assertIn("//play.example:7230/", afar)
        window.press("Up")
        self.assertEqual(self.copy(window, "Copy the LAN invite"), at(afar, f"{HOME}:7230"))
        self.assertEqual(router.calls(), [])
