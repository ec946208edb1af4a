"""When the host is away: members keep copies of the save, any of them can host one, and friends can be invited to it."""
import select
import signal
import socket
import subprocess
import tempfile

from harness import PATIENCE, ProgramTest, Server, command, run, wait_until
from test_client import ClientTest, fight
from windows import read_dialogs

SECOND_LOOPBACK = "127.0.0.2"  # Stands for the network, so that no test listens on a real one.

# A network of the test's own, in which this machine is 192.168.7.5.
IN_A_LAN = ["unshare", "--map-root-user", "--net", "sh", "-ec",
            "ip link add near type veth peer name far; ip address add 192.168.7.5/24 dev near;"
            'for link in lo near far; do ip link set $link up; done; exec "$@"', "sh"]


def write_settings(data, content):
    data.mkdir(parents=True)
    (data / "server.ini").write_text(content)


def at(invite, place):
    scheme, _, _, *secrets = invite.split("/")
    return "/".join([scheme, "", place, *secrets])


class Child(Server):
    """A server as the game starts it. The test is its parent."""

    def __init__(self, data, settings, prefix=()):
        super().__init__(data)
        self.prefix = prefix
        write_settings(self.data, settings)

    def command(self):
        return [*self.prefix, *command("whenfolk-server", "--child", "--data", self.data)]

    def share(self):
        """Returns the answer, skipping reports of players."""
        self.process.stdin.write("share\n")
        self.process.stdin.flush()
        if not select.select([self.process.stdout], [], [], PATIENCE)[0]:
            raise AssertionError(f"the server did not answer:\n{self.log()}")
        return next(line.strip() for line in self.process.stdout if not line.startswith("players "))


class SharingTest(ProgramTest):
    def start_child(self, settings, **options):
        return self.own(Child(self.folder / "data", settings, **options)).start(stdin=subprocess.PIPE)

    def take_a_port(self):
        taken = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        taken.bind((SECOND_LOOPBACK, 0))
        return taken.getsockname()[1]

    def test_a_friend_comes_in_by_the_second_socket_while_the_host_plays_on_the_first(self):
        child = self.start_child(f"bind = {SECOND_LOOPBACK}\nport = 0\n")
        self.assertIn("//127.0.0.1:", child.invite)
        host = self.start_bots(child.invite, "--party", "Larks", "--seconds", 600)
        wait_until(lambda: child.status()["players"] == 1, "the host")

        answer = child.share()
        self.assertRegex(answer, rf"^shared loopback {SECOND_LOOPBACK}:\d+$")
        friend = self.start_bots(at(child.invite, answer.split()[-1]), "--party", "Larks", "--seconds", 7)

        wait_until(lambda: child.status()["players"] == 2, "the friend")
        self.assertEqual(friend.finish().report["disconnects"], 0)
        wait_until(lambda: child.status()["players"] == 1, "the friend to leave")
        self.assertIsNone(host.process.poll())
        self.assertEqual(child.share(), answer)

    def test_another_port_serves_when_the_usual_one_is_taken(self):
        port = self.take_a_port()
        answer = self.start_child(f"bind = {SECOND_LOOPBACK}\nport = {port}\n").share()
        self.assertRegex(answer, rf"^shared loopback {SECOND_LOOPBACK}:(?!{port}$)\d+$")

    def test_a_forwarded_port_has_no_stand_in(self):
        port = self.take_a_port()
        child = self.start_child(f"bind = {SECOND_LOOPBACK}\nport = {port}\npublic_address = play.example\n")
        self.assertIn("//127.0.0.1:", child.invite)
        self.assertRegex(child.share(), f"^unshared UDP port {port} is already in use")
        self.assertEqual(child.status()["players"], 0)

    def test_a_public_address_is_the_one_given_to_friends(self):
        child = self.start_child(f"bind = {SECOND_LOOPBACK}\nport = 0\npublic_address = play.example:9000\n")
        self.assertEqual(child.share(), "shared chosen play.example:9000")

    def test_with_no_settings_friends_get_the_lan_address_and_the_default_port(self):
        if subprocess.run([*IN_A_LAN, "true"], capture_output=True, timeout=PATIENCE).returncode != 0:
            self.skipTest("network namespaces are not allowed here")
        child = self.start_child("", prefix=IN_A_LAN)
        answer = wait_until(lambda: (said := child.share()).startswith("shared lan") and said, "the link to come up")
        self.assertEqual(answer, "shared lan 192.168.7.5:7230")


class ImportTest(ProgramTest):
    def test_a_file_that_is_no_save_is_refused_with_its_cause(self):
        copy = self.folder / "copy.save"
        for content, cause in ((None, "No such file"), (b"", "it is empty"), (b"\x90" * 70000, "larger than the limit"),
                               (b"Dear diary", "cannot import")):
            with self.subTest(cause):
                if content is not None:
                    copy.write_bytes(content)
                result = run("whenfolk-server", "--data", self.folder / "data", "--bind", "127.0.0.1", "--port", 0, "--import", copy)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertRegex(result.stderr.splitlines()[-1], f"(?=.*copy.save)(?=.*{cause})")
        self.assertEqual(self.start_server().campaigns(), {})


def copies_of(window):
    return [path.read_bytes() for path in window.profile.glob("copies/*.save")]


class AbsentHostTest(ClientTest):
    def victories_in_copy(self, window):
        """As a server that imports it by hand sees it."""
        [path] = window.profile.glob("copies/*.save")
        server = self.start_server("--import", path, data=tempfile.mkdtemp(dir=self.folder))
        campaign = wait_until(server.campaigns, "the import to be saved")["Larks"]
        server.stop()
        return campaign["battles_won"]

    def win_a_battle(self, friends):
        for window in friends:
            window.hold("Up")
        for window in friends:
            window.expect("mode: battle")
            window.release("Up")
        fight(friends)
        read_dialogs(friends, "mode: field")

    def test_a_member_hosts_their_copy_when_the_server_has_gone_for_good(self):
        server = self.start_server("--seed", 1)
        ada, bo = (self.enter(server.invite, name, "Larks") for name in ("Ada", "Bo"))
        self.win_a_battle([ada, bo])
        wait_until(lambda: self.victories_in_copy(bo) == 1, "Bo's copy of the victory")
        progress = server.campaigns()["Larks"]
        server.process.kill()
        server.wait(-signal.SIGKILL)
        ada.quit()
        bo.quit()

        write_settings(bo.profile / "server", f"bind = {SECOND_LOOPBACK}\n")
        bo = self.open("Bo", display=bo.display)
        bo.expect("screen: title")
        bo.pick(rf"Your copy, to host \| Larks \| From 127\.0\.0\.1:{server.port}, \d{{4}}-\d\d-\d\d \d\d:\d\d$")
        bo.pick("Host this copy")
        bo.expect(f"map: {progress['map']}")
        hosted = self.own(Server(bo.profile / "server"))
        self.assertEqual(wait_until(hosted.campaigns, "the import to be saved"), {"Larks": progress})
        kept_by_the_host = copies_of(bo)

        bo.choose("Invite friends")
        bo.expect(rf"notice: Invite copied, but {SECOND_LOOPBACK}:\d+ works")
        invite = wait_until(bo.display.clipboard, "the invite")
        self.assertRegex(invite, rf"^whenfolk://{SECOND_LOOPBACK}:\d+/[\w-]+/[\w-]+$")
        without_code = invite.rpartition("/")[0]
        ada = self.open("Ada", without_code, "--name", "Ada", "--party", "Larks", display=ada.display)
        ada.expect(f"map: {progress['map']}")
        self.assertNotIn("knock:", bo.log())
        ada.quit()
        ada = self.open("Ada", invite, "--name", "Ada", display=ada.display)
        ada.expect(f"map: {progress['map']}")
        wait_until(lambda: len(copies_of(ada)) == 2, "Ada's copy of Bo's game")

        bo.choose("Quit to title")
        bo.expect("panel: Back")  # A page that warns, in place of the title.
        bo.process.send_signal(signal.SIGTERM)
        bo.expect("warning: You are the host")
        self.assertEqual(hosted.status()["players"], 2)
        bo.quit()
        ada.expect("connection: reconnecting")
        self.assertEqual(copies_of(bo), kept_by_the_host)

    def test_a_damaged_copy_says_why_it_cannot_be_hosted_and_is_left_alone(self):
        copy = self.folder / "Ada/copies/old.save"
        copy.parent.mkdir(parents=True)
        copy.write_bytes(b"Dear diary")
        window = self.open("Ada", "--name", "Ada")
        window.expect("screen: title")
        window.pick(r"Your copy, to host \| old.save")
        window.pick("Host this copy")
        window.expect("whenfolk: This copy could not be hosted.*cannot import .*old.save: .")
        window.expect("screen: trouble")
        window.quit(expected=1)
        self.assertEqual(copy.read_bytes(), b"Dear diary")

    def test_a_copy_that_cannot_be_kept_is_reported_and_the_game_goes_on(self):
        (self.folder / "Ada").mkdir()
        (self.folder / "Ada/copies").write_text("in the way")
        window = self.enter(self.start_server().invite, "Ada", "Larks")
        wait_until(lambda: "notice: Your own copy of the save could not be kept" in window.log(), "the warning")
        window.press("t")
        window.expect("focus: chat")
