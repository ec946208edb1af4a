"""The rarer routers and settings of test_upnp.py, which take many starts of the server."""
import subprocess
import sys

from harness import end_process
from test_own_copy import at, write_settings
from test_upnp import HOME, PUBLIC, HomeTest


class ServerTest(HomeTest):
    def test_a_chosen_name_stays_in_the_invite_and_a_bound_address_is_the_one_forwarded_to(self):
        self.home.add_address("192.168.7.6/24")
        router = self.start_router(hidden=["9000"], longest_lease=0)
        server = self.serve("--upnp", "--public-address", "play.example:9000", "--bind", "192.168.7.6")
        self.expect_invite_at(server, "play.example:9001")
        self.expect_log(server, "it takes no leases")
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

    def test_a_server_on_loopback_asks_no_router(self):
        router = self.start_router()
        server = self.serve("--upnp", "--bind", "127.0.0.1")
        self.expect_log(server, "UPnP is not used")
        server.stop()
        self.assertEqual(router.calls(), [])


class InviteFriendsTest(HomeTest):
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
