"""`whenfolk-server new` and `check`, as an author and the editor use them."""
import json
import resource
import shutil
import signal
import subprocess

from harness import BIN, PATIENCE, ROOT, ProgramTest, run
from windows import Display, Window, read_dialogs


class AuthoringTest(ProgramTest):
    def new(self, name="tale"):
        made = run("whenfolk-server", "new", self.folder / name)
        self.assertEqual(made.returncode, 0, made.stderr)
        return self.folder / name

    def check(self, adventure, expected):
        checked = run("whenfolk-server", "check", adventure, "--json")
        self.assertEqual(checked.returncode, expected, checked.stdout + checked.stderr)
        return json.loads(checked.stdout)

    def change(self, path, old, new):
        """Returns the position of the change, as file:line."""
        before, found, after = path.read_text().partition(old)
        self.assertTrue(found)
        path.write_text(before + new + after)
        return f"{path.parent.name}/{path.name}:{len(before.splitlines())}"


class New(AuthoringTest):
    def test_it_has_no_problem_and_bots_win_a_battle_and_reach_its_ending(self):
        tale = self.new()
        self.assertEqual(self.check(tale, 0)["problems"], [])
        server = self.start_server("--adventure", tale, "--speed", 16)

        fighters = self.start_bots(server.invite, "--adventure", tale, "--battles", 1)
        readers = self.start_bots(server.invite, "--adventure", tale, "--walkthrough", "--party", "Readers")

        self.assertEqual(fighters.finish().report["battles_won"], 1)
        self.assertEqual(readers.finish().report["ending"], "water")
        self.start_bots(server.invite, "--adventure", tale, "--seconds", 1).finish()

    def test_bots_find_exits_and_triggers_of_any_shape(self):
        tale = self.new()
        self.change(tale / "maps/hamlet.tmx", 'x="804" y="224" width="28" height="160">',
                    'x="832" y="224"><polygon points="0,0 -30,80 0,160 -110,160 -110,170 9,170 9,0"/>')
        self.change(tale / "maps/trail.tmx", 'x="768" y="0" width="128" height="36">', 'x="768" y="-30" width="128" height="70"><ellipse/>')
        self.change(tale / "maps/glade.tmx", 'y="392" width="576" height="24"', 'y="352" width="576" height="24" rotation="8"')
        self.assertEqual(self.check(tale, 0)["problems"], [])
        server = self.start_server("--adventure", tale, "--speed", 16)

        self.assertEqual(self.start_bots(server.invite, "--adventure", tale, "--walkthrough").finish().report["ending"], "water")

    def test_it_is_named_after_its_folder_by_a_game_that_was_moved_and_needs_that_game_no_more(self):
        game = self.folder / "moved game"
        (game / "bin").mkdir(parents=True)
        shutil.copy(BIN / "whenfolk-server", game / "bin")
        (game / "share").mkdir()
        (game / "share/whenfolk").symlink_to(ROOT / "assets")

        subprocess.run([game / "bin/whenfolk-server", "new", "l'été d\"Anaïs/"], cwd=self.folder, check=True, capture_output=True,
                       timeout=PATIENCE)
        shutil.rmtree(game)

        tale = self.folder / "l'été d\"Anaïs"
        self.assertEqual(self.check(tale, 0)["adventure"], {"id": "l-ete-d-anais", "title": "L'été d'Anaïs", "start_map": "hamlet"})
        self.assertEqual([path for path in tale.rglob("*") if path.is_symlink()], [])
        self.assertTrue((tale / "adventure.tiled-project").is_file())

    def test_a_server_under_another_user_may_read_it(self):
        tale = self.folder / "stories/tale"
        run("whenfolk-server", "new", tale, umask=0o022)
        self.assertEqual({path.stat().st_mode & 0o777 for path in [tale.parent, *tale.parent.rglob("*")]}, {0o755, 0o644})

    def test_a_failure_halfway_leaves_nothing_behind(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        failed = run("whenfolk-server", "new", self.folder / "stories/tale", preexec_fn=fill_the_disk)

        self.assertEqual((failed.returncode, list(self.folder.iterdir())), (1, []))
        self.assertIn("cannot write", failed.stderr)

    def test_nothing_is_overwritten(self):
        (self.folder / "notes.txt").write_text("mine")
        for taken in (self.folder, self.folder / "notes.txt"):
            refused = run("whenfolk-server", "new", taken)
            self.assertEqual(refused.returncode, 1)
            self.assertIn("already there", refused.stderr)
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.iterdir()], [("notes.txt", "mine")])
        self.assertEqual(run("whenfolk-server", "new").returncode, 2)


class Check(AuthoringTest):
    def test_every_problem_is_listed_and_the_server_refuses_with_the_same_lines(self):
        tale = self.new()
        places = [self.change(tale / "maps/hamlet.tmx", 'value="trail"', 'value="trial"'),
                  self.change(tale / "maps/trail.tmx", "buckler", "bukler"),
                  self.change(tale / "scripts/rosalie.lua", '"heal"', '"hael"')]

        checked = run("whenfolk-server", "check", tale)
        server = self.new_server("--adventure", tale)
        refused = subprocess.run(server.command(), capture_output=True, text=True, timeout=PATIENCE)

        self.assertEqual([line.split(": ")[0] for line in checked.stdout.splitlines()], places)
        self.assertEqual((checked.returncode, refused.returncode), (1, 1))
        self.assertIn(checked.stdout, refused.stderr)
        report = self.check(tale, 1)
        first = report["problems"][0]
        self.assertEqual((report["playable"], first["map"], first["tile"]), (False, "hamlet", {"x": 25, "y": 9}))
        self.assertEqual(report["ids"]["maps"], ["glade", "hamlet", "trail"])
        self.assertIn("buckler", report["ids"]["items"])

    def test_a_default_given_to_one_of_our_classes_in_tiled_warns(self):
        tale = self.new()
        project = json.loads((tale / "adventure.tiled-project").read_text())
        own = [{"name": "note", "value": ""}, {"name": "title", "value": "Crate"}]
        next(one for one in project["propertyTypes"] if one["name"] == "object")["members"] += own
        project["propertyTypes"].append({"name": "mine", "members": own})
        (tale / "adventure.tiled-project").write_text(json.dumps(project))
        self.change(tale / "objecttypes.xml", '"open" type="bool" default="true"', '"open" type="bool" default="false"')

        found = [(one["file"], one["message"].split("'")[1::2]) for one in self.check(tale, 0)["problems"]]

        self.assertEqual(found, [("adventure.tiled-project", ["title", "object"]), ("objecttypes.xml", ["open", "exit"])])

    def test_an_unreachable_map_fails_the_check_but_not_the_server(self):
        tale = self.new()
        shutil.copy(tale / "maps/glade.tmx", tale / "maps/attic.tmx")

        report = self.check(tale, 1)

        self.assertEqual((report["playable"], report["errors"]), (True, 1))
        self.assertEqual([(found["id"], found["reachable"], found["arrivals"]) for found in report["maps"]][0],
                         ("attic", False, ["from_trail", "pool"]))
        self.assertIn("'attic' is unreachable", self.start_server("--adventure", tale).log())

    def test_a_link_may_lead_anywhere_inside_the_adventure_and_nowhere_else(self):
        tale = self.new()
        script = tale / "scripts/pip.lua"
        script.symlink_to(script.rename(tale / "pip.lua"))
        (tale / "art/loop").symlink_to(tale)
        (self.folder / "link").symlink_to(tale)
        self.check(self.folder / "link", 0)

        (tale / "pip.lua").symlink_to((tale / "pip.lua").rename(self.folder / "pip.lua"))

        [problem] = self.check(tale, 1)["problems"]
        self.assertIn("scripts/pip.lua is behind a link that leads outside", problem["message"])

    def test_a_folder_without_an_adventure_is_one_problem(self):
        report = self.check(self.folder, 1)
        self.assertEqual((report["errors"], report["ids"]["items"], report["maps"]), (1, [], []))

    def test_a_text_without_a_translation_warns_and_is_shown_as_written(self):
        tale = self.new()
        self.change(tale / "maps/hamlet.tmx", '<property name="title"', '<property name="scene" value="hello" />\n<property name="title"')
        (tale / "scripts/hello.lua").write_text('return function(scene)\n scene:say("Of course")\n scene:say("My own words.")\nend')
        self.assertEqual([(found["severity"], found["file"], found["line"]) for found in self.check(tale, 0)["problems"]],
                         [("warning", "scripts/hello.lua", 3)])
        server = self.start_server("--adventure", tale)

        window = self.own(Window(self.own(Display()), self.folder / "profile", server.invite, "--adventure", tale, "--language", "fr",
                                 "--name", "Ana", "--party", "Nous"))

        window.expect(".*Bien sûr")
        read_dialogs([window], ".*My own words.")
