"""Two real clients agree on a dual tech, or fail to."""
import re
import shutil

from harness import ROOT, ProgramTest, wait_until
from windows import Display, Window


class DualTechTest(ProgramTest):
    def setUp(self):
        """The party starts just south of two toadstools, which are too slow to spoil a turn."""
        super().setUp()
        self.adventure = shutil.copytree(ROOT / "assets/adventure", self.folder / "adventure")
        self.edit("adventure.lua", 'start = "village"', 'start = "forest", at = "from_village"')
        self.edit("maps/forest.tmx", r'(name="gate_toadstools" type="monsters" x="\d+") y="\d+"', r'\1 y="940"')
        self.edit("data/present_monsters.lua", r'(monster "toadstool" \{)', r"\1 time_between_attacks = 3000,")
        self.server = self.start_server("--adventure", self.adventure, "--seed", 1)

    def edit(self, name, pattern, replacement):
        path = self.adventure / name
        edited, count = re.subn(pattern, replacement, path.read_text())
        self.assertEqual(count, 1, pattern)
        path.write_text(edited)

    def join(self, name):
        window = self.own(Window(self.own(Display()), self.folder / name, self.server.invite, "--name", name,
                                 "--party", "Larks", "--adventure", self.adventure))
        window.expect("map: forest")
        return window

    def start_battle(self):
        """Returns once both have a turn, and Ada's menu is Aubin's rather than her follower's."""
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.hold("Up")
        ada.expect("mode: battle")
        ada.release("Up")
        bo.expect("turn: Maëlys")
        while ada.expect("turn: (.+)")[1] != "Aubin":
            ada.press("s")
        return ada, bo

    def propose(self, ada, bo):
        """Ada confirms until her own screen has seen Bo ready."""
        ada.press("Right")
        wait_until(lambda: ada.poll("command: Aubin: Combo") or ada.press("z"), "the proposal")
        bo.expect("proposal: Aubin: Lantern Blade")

    def test_one_proposes_and_the_other_declines_then_accepts_with_one_key(self):
        ada, bo = self.start_battle()
        self.propose(ada, bo)
        bo.press("s")
        bo.expect("command: Maëlys: Decline")
        ada.expect("turn: Aubin")
        self.assertNotIn("banner: Lantern Blade", ada.log())

        self.propose(ada, bo)
        bo.press("a")
        for window in ada, bo:
            window.expect("banner: Lantern Blade")
