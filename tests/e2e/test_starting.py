"""Before play, on the real client: the title's saves, names in any script, finding servers, and moving campaigns and keys."""
import os
import shutil
import signal
import sqlite3
import subprocess
import time

from harness import BIN, PATIENCE, ROOT, Server, command, wait_until
from test_client import ClientTest
from test_controls import Pad
from test_own_copy import IN_A_LAN

LATIN, IDEOGRAPHS = ("mplus_h12b-euro.pcf.gz", "12"), ("unifont.otf", "16")


def bare_map(title, objects):
    return ("<map orientation='orthogonal' width='20' height='20' tilewidth='32' tileheight='32'><properties>"
            f"<property name='area' value='farm'/><property name='title' value='{title}'/></properties><objectgroup>"
            f"<object id='1' type='arrival' name='start' x='320' y='320'><point/></object>{objects}</objectgroup></map>")


def make_farm(folder):
    """An adventure with the bundled heroes and no story: a yard with a save point, and a shed just north of it."""
    shutil.copytree(ROOT / "assets/adventure", folder)
    files = {"adventure.lua": "adventure 'farm' { title = 'The Farm', start = 'yard' }",
             "maps/yard.tmx": bare_map("Yard", "<object id='2' type='save_point' name='well' x='320' y='320'><point/></object>"
                                       "<object id='3' type='exit' x='0' y='220' width='640' height='40'><properties>"
                                       "<property name='map' value='shed'/><property name='to' value='start'/>"
                                       "</properties></object>"),
             "maps/shed.tmx": bare_map("Shed", ""), "data/journal.lua": "", "data/objects.lua": "", "data/rooms.lua": ""}
    for name, content in files.items():
        (folder / name).write_text(content)
    return folder


class FarmTest(ClientTest):
    def setUp(self):
        super().setUp()
        self.farm = make_farm(self.folder / "farm")

    def play(self, profile, *arguments, **options):
        return self.open(profile, "--adventure", self.farm, *arguments, **options)

    def serve(self, *flags, **options):
        return self.start_server("--adventure", self.farm, *flags, **options)

    def chore(self, profile, *arguments, code=0, prefix=()):
        """Runs whenfolk with no display, and returns what it said."""
        environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        result = subprocess.run([*prefix, *command("whenfolk", "--profile", self.folder / profile, "--adventure", self.farm, *arguments)],
                                capture_output=True, text=True, timeout=PATIENCE, env=environment)
        self.assertEqual(result.returncode, code, result.stderr)
        return result.stderr

    def arrive(self, window, place="yard"):
        window.expect(f"map: {place}")
        return window

    def walk_to_the_shed(self, window):
        window.hold("Up")
        window.expect("map: shed")
        window.release("Up")

    def exported_campaign(self):
        """A server with the party Larks in the shed, and the file that its member Ada exported."""
        server = self.serve()
        ada = self.arrive(self.play("Ada", server.invite, "--name", "Ada", "--party", "Larks"))
        self.walk_to_the_shed(ada)
        ada.quit()
        self.assertIn("is in this file", self.chore("Ada", server.invite, "--export", self.folder / "larks.save", "--party", "larks"))
        return server, self.folder / "larks.save"


class SavesTest(FarmTest):
    def test_a_save_made_at_a_save_point_is_loaded_from_the_title_in_a_folder_of_any_name(self):
        plain = {"LC_ALL": "", "LANG": "C"}
        first = self.play("Jeux d'été", **plain)
        first.expect("screen: title")
        self.new_game(first, "Ada")
        self.keep_the_hero(first)
        first.press("z")
        first.expect("slot 1: empty")
        first.press("z")
        first.expect("slot 1: Yard")
        first.press("s")
        first.expect("focus: field")
        self.walk_to_the_shed(first)
        first.quit()

        again = self.play("Jeux d'été", display=first.display, **plain)
        again.expect(r"choice: Ada: automatic save \| Shed")
        again.press("Down")
        again.pick(r"Ada: slot 1 \| Yard \| (\w+ \d+, ){3,4}0:0\d:\d\d$")
        self.arrive(again)
        again.choose("Quit to title")
        again.expect(r"choice: Ada: automatic save \| Yard")
        again.press("Down")
        again.pick(r"Ada: before the last load \| Shed", key="a")
        again.pick("Delete the campaign")
        again.pick("Delete it for good")
        again.expect("whenfolk: The campaign of Ada has been deleted")
        self.assertEqual(self.own(Server(again.profile / "server")).campaigns(), {})

    def test_saves_that_cannot_be_opened_are_listed_with_their_cause_and_left_untouched(self):
        _, file = self.exported_campaign()
        for _ in range(3):
            self.chore("Ada", "--import", file)
        database = self.folder / "Ada/server/whenfolk.db"
        save = file.read_bytes()
        head = save.index(b"\xa4farm")
        spoilt = {"larks": save[:-9], "larks 2": save[:head - 1] + b"\x7f" + save[head:], "larks 3": save.replace(b"farm", b"mine", 1)}

        def in_database(action):
            connection = sqlite3.connect(database)
            with connection:
                rows = action(connection).fetchall()
            connection.close()
            return rows

        in_database(lambda c: c.executemany("UPDATE record SET body = ? WHERE id = ?", [(body, name) for name, body in spoilt.items()]))
        window = self.play("Ada")
        for name, cause in zip(spoilt, ("damaged", "newer Whenfolk", "another adventure")):
            window.pick(rf"Cannot be opened \| {name} \| .*{cause}")
            window.expect(f"whenfolk: The save of {name} has been left untouched.*{cause}")
            window.pick("Back")
        window.quit()
        self.assertEqual(dict(in_database(lambda c: c.execute("SELECT id, body FROM record WHERE kind = 0"))), spoilt)

        database.write_bytes(cut := database.read_bytes()[:5000])
        self.play("Ada", display=window.display).expect("whenfolk: Your saves cannot be opened.*whenfolk.db is damaged")
        self.assertEqual(database.read_bytes(), cut)

    def test_an_installed_adventure_is_offered_keeps_its_own_saves_and_its_server_is_joined_from_another(self):
        shutil.copytree(self.farm, self.folder / "Ada/adventures/farm")
        window = self.open("Ada", "--name", "Ada")
        window.pick("New game")
        window.pick("The Farm")
        window.expect("screen: name")
        window.press("Return")
        self.keep_the_hero(window)
        window.choose("Quit to title")
        window.expect(r"choice: Ada: automatic save \| Yard")
        window.press("Down")
        window.pick("Adventures")
        window.pick("(?!The Farm)")
        window.expect("choice: New game")
        self.assertFalse((window.profile / "server").exists())

        window.display.copy(self.serve().invite)
        window.press("Down")
        window.pick("Join")
        window.pick(".*Invite on the clipboard")
        window.expect("screen: invite")
        window.press("Return")
        window.expect("screen: lobby")


def bitmap(window, *arguments):
    """What ImageMagick makes of them, as rows of 0 and 1."""
    _, width, _, *dots = subprocess.run(["convert", *arguments, "-compress", "none", "pbm:-"], env=window.display.environment,
                                        capture_output=True, text=True, check=True, timeout=PATIENCE).stdout.split()
    return ["".join(dots[start:start + int(width)]) for start in range(0, len(dots), int(width))]


def is_drawn(window, words, font, size):
    """Whether the screen has them in the colour of plain text, dot for dot as another renderer draws that font."""
    wanted = bitmap(window, "+antialias", "-font", BIN / "../share/whenfolk/fonts" / font, "-pointsize", size, f"label:{words}", "-trim")
    screen = bitmap(window, "x:root", "-fill", "white", "+opaque", "#fffcee", "-fill", "black", "-opaque", "#fffcee")
    return any(all(row.startswith(part, x) for row, part in zip(screen[y:], wanted))
               for y in range(len(screen) - len(wanted)) for x in range(len(screen[y])) if screen[y].startswith(wanted[0], x))


class NamesTest(FarmTest):
    def test_accents_and_ideographs_survive_backspace_the_limit_and_a_reload(self):
        server = self.serve()
        window = self.play("player", server.invite)
        window.expect("screen: invite")
        window.paste("時子" * 9)  # Two too many.
        window.press(*["BackSpace"] * 14)
        wait_until(lambda: is_drawn(window, "時子", *IDEOGRAPHS) and not is_drawn(window, "時子時", *IDEOGRAPHS), "the name alone")
        window.press("Return")
        window.pick("New party")
        window.expect("screen: founding")
        window.paste("Éloïsee\u0301")  # One press takes a letter with its accent.
        window.press("BackSpace", "Return")
        self.arrive(window)

        for typed, erased, said in (("時" * 199 + "子ï", 0, "時" * 199 + "子"), ("Éloïse et 時子子", 1, "Éloïse et 時子")):
            window.press("t")
            window.expect("focus: chat")
            window.paste(typed)
            window.press(*["BackSpace"] * erased, "Return")
            window.expect(f"chat: 時子: {said}$")
        window.press("t")  # Which keeps the log from fading.
        wait_until(lambda: is_drawn(window, "Éloïse", *LATIN), "the line of chat")
        window.quit()
        server.restart()

        again = self.play("player", display=window.display)
        again.pick("Join")
        again.pick(rf"127\.0\.0\.1:{server.port} \| Visited lately")
        again.expect("screen: invite")
        again.press("Return")
        again.pick("Éloïse: automatic save")
        self.arrive(again)
        wait_until(lambda: server.log().count('"時子" joined the party "Éloïse"') == 2, "both arrivals in the log")


class ConnectionTest(FarmTest):
    def test_a_frozen_client_is_replaced_by_the_same_player_on_a_full_server(self):
        server = self.serve("--max-players", 1)
        frozen = self.arrive(self.play("Ada", server.invite, "--name", "Ada", "--party", "Larks"))
        shutil.copytree(frozen.profile, self.folder / "Again")
        again = self.play("Again", server.invite, "--party", "Larks")
        again.expect("screen: invite")
        frozen.process.send_signal(signal.SIGSTOP)
        self.addCleanup(frozen.process.send_signal, signal.SIGCONT)

        began = time.monotonic()
        again.press("Return")
        again.expect("connection: playing")

        print(f"replaced in {time.monotonic() - began:.2f} s", end=" ", flush=True)
        wait_until(lambda: '"Ada" is reconnecting to the party' in server.log(), "a reconnection, not five seconds of silence")
        self.assertNotIn("refused", server.log())
        frozen.process.send_signal(signal.SIGCONT)
        frozen.expect("whenfolk: You have connected from another window")
        frozen.quit(expected=1)

    def test_the_founder_exports_in_the_game_and_removes_a_member_who_is_told(self):
        server = self.serve()
        ada, bo = (self.arrive(self.play(name, server.invite, "--name", name, "--party", "Larks")) for name in ("Ada", "Bo"))
        wait_until(lambda: list(ada.profile.glob("copies/*.save")), "Ada's copy")
        ada.choose("Export the campaign")
        ada.expect("notice: The campaign of Larks is in this file")
        self.assertIn(b"Larks", (ada.profile / "transfer/Larks.save").read_bytes())

        ada.choose("Remove a member")
        ada.press("z", "Down", "z")

        ada.expect("notice: Bo is no longer a member")
        bo.expect("whenfolk: The party's founder has removed you")
        bo.quit(expected=1)

    def test_a_server_on_the_lan_is_found_and_joined(self):
        if subprocess.run([*IN_A_LAN, "true"], capture_output=True, timeout=PATIENCE).returncode != 0:
            self.skipTest("network namespaces are not allowed here")
        server = self.new_server()
        server.command = lambda: [*IN_A_LAN, *command("whenfolk-server", "--data", server.data, "--adventure", self.farm, "--open")]
        server.start()
        in_its_lan = ["nsenter", "--target", str(server.process.pid), "--user", "--net", "--preserve-credentials"]
        window = self.play("Ada", "--name", "Ada", prefix=in_its_lan, WHENFOLK_LAN="on")
        window.pick("Join")
        window.expect("choice: Type an invite")
        wait_until(lambda: "found: " in window.log(), "the server's answer")
        window.press("Down")
        window.pick(r"192\.168\.7\.5:7230, The Farm \| LAN, 0/64 players")
        window.expect("screen: invite")
        window.press("Return")
        window.expect("screen: lobby")


class TransferTest(FarmTest):
    def test_a_key_and_a_campaign_move_to_another_computer_and_server_through_the_screens(self):
        first, _ = self.exported_campaign()
        ada = self.play("Ada", first.invite, "--name", "Ada")
        ada.pick("Larks: automatic save", key="a")
        ada.pick("Export the campaign")
        ada.expect("whenfolk: The campaign of Larks is in this file: .*/transfer/Larks.save$")
        ada.pick("Back")
        ada.pick("Transfer")
        ada.pick("Export my key")
        ada.expect("whenfolk: Your key is in this file.*/transfer/Ada.key$")
        ada.quit()
        shutil.copytree(ada.profile / "transfer", self.folder / "Laptop/transfer")

        laptop = self.play("Laptop", "--name", "Ada", display=ada.display)
        laptop.pick("Transfer")
        own_key = (laptop.profile / "key").read_bytes()
        laptop.pick("Ada.key")
        laptop.pick("Use this key")
        laptop.expect("whenfolk: Servers now know you")
        self.assertEqual((laptop.profile / "transfer/previous.key").read_bytes(), own_key)
        laptop.quit()

        second = self.serve(data="second")
        laptop = self.play("Laptop", second.invite, "--name", "Ada", display=ada.display)
        laptop.pick("Transfer")
        laptop.pick("Larks.save")
        laptop.pick("Import and play")
        self.arrive(laptop, "shed")
        self.assertEqual(wait_until(second.campaigns, "the import to be saved"), first.campaigns())
        self.chore("Laptop", first.invite, "--export", self.folder / "as a member.save", "--party", "Larks")

    def test_a_pad_alone_names_a_player_exports_and_imports_in_the_systems_language(self):
        pad = self.own(Pad(self.folder))

        def go_through(*steps):
            window = self.play("player", LANG="fr_FR.UTF-8", **pad.environment)
            window.expect("screen: title")
            pad.plug()
            for buttons, shown in steps:
                pad.press(*buttons.split())
                window.expect(shown)
            window.quit()

        go_through(("A", "screen: name"), ("A Y A Y Down Down Right Right Right Right A Start A", "map: yard"))
        go_through(("", "choice: Aé.: sauvegarde auto"), ("Y", "choice: Exporter"), ("A", "whenfolk: La campagne.*Aé.save"),
                   ("A", "screen: title"), ("Left Down Down Down Down A", "choice: Aé.save"), ("A", "choice: Importer et jouer"),
                   ("A", "notice: Aé existe déjà.*Aé 2"))

    def test_the_command_line_moves_them_too_and_names_what_is_wrong_with_a_file(self):
        server, file = self.exported_campaign()
        save = file.read_bytes()
        self.assertIn("already exists", self.chore("Ada", server.invite, "--export", file, "--party", "Larks", code=1))
        self.assertIn("in no party", self.chore("Bo", server.invite, "--export", self.folder / "no.save", "--party", "Larks", code=1))
        self.assertIn("left as it is: the import is Larks 2", self.chore("Bo", server.invite, "--import", file, "--name", "Bo"))
        bad = self.folder / "bad.save"
        for content, cause in ((b"", "is empty"), (save[:-1], "cut short"), (save * 999, "larger than the limit"),
                               (save.replace(b"farm", b"mine", 1), "another adventure")):
            bad.write_bytes(content)
            self.assertIn(cause, self.chore("Ada", server.invite, "--import", bad, code=1))
            self.assertEqual(bad.read_bytes(), content)
        self.assertEqual(({name: campaign["map"] for name, campaign in server.campaigns().items()}, file.read_bytes()),
                         ({"Larks": "shed", "Larks 2": "shed"}, save))

        key = self.folder / "ada.key"
        self.chore("Ada", "--export-key", key)
        self.assertEqual(key.stat().st_mode & 0o777, 0o600)
        bad.write_bytes(key.read_bytes()[:30])
        self.assertIn("not a key", self.chore("Bo", "--import-key", bad, code=1))
        (self.folder / "Bo/key").write_text("damaged")
        key.write_bytes(b"\xef\xbb\xbf" + key.read_bytes().replace(b"\n", b"\r\n"))
        self.chore("Bo", "--import-key", key)
        self.chore("Bo", server.invite, "--export", self.folder / "yes.save", "--party", "Larks")

    def test_a_full_or_read_only_disk_is_named_and_nothing_is_called_saved(self):
        if subprocess.run(["unshare", "--map-root-user", "--mount", "true"], capture_output=True, timeout=PATIENCE).returncode != 0:
            self.skipTest("mount namespaces are not allowed here")
        server, file = self.exported_campaign()
        (disk := self.folder / "disk").mkdir()
        for options, cause in (("size=4k", "No space left"), ("ro", "Read-only file system")):
            on_that_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                            'mount -t tmpfs -o "$1" disk "$2" && { echo > "$2/filler"; shift 2; exec "$@"; }', "sh", options, str(disk)]
            said = self.chore("Ada", server.invite, "--export", disk / "x.save", "--party", "Larks", code=1, prefix=on_that_disk)
            self.assertRegex(said, f"could not be exported.*{cause}")

        self.chore("Ada", "--import", file)
        with sqlite3.connect(self.folder / "Ada/server/whenfolk.db") as database:
            database.execute("CREATE TRIGGER full BEFORE INSERT ON record BEGIN SELECT RAISE(FAIL, 'the disk is full'); END")
        database.close()
        said = self.chore("Ada", "--import", file, code=1)
        self.assertIn("Could not save: the disk is full", said)
        self.assertNotIn("Saved", said)
