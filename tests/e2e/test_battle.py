"""Two real clients agree on a dual tech, or fail to."""
import re
import shutil

from harness import ProgramTest, pinned_adventure, wait_until
from windows import Display, Window


class DualTechTest(ProgramTest):
    def setUp(self):
        """The party starts just south of two toadstools, which are too slow to spoil a turn."""
        super().setUp()
        self.adventure = shutil.copytree(pinned_adventure(), self.folder / "adventure")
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
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.hold("Up")
        ada.expect("mode: battle")
        ada.release("Up")
        return ada, bo

    def propose(self, bo):
        """Confirm is refused until Aubin is ready too."""
        bo.expect("turn: Maëlys")
        bo.press("Right")
        wait_until(lambda: bo.poll("command: Maëlys: Combo") or bo.press("z"), "the proposal")

    def test_a_friend_declines_and_then_accepts_with_one_key(self):
        ada, bo = self.start_battle()
        self.propose(bo)
        ada.expect("proposal: Maëlys: Lantern Blade")
        ada.press("s")
        ada.expect("command: Aubin: Decline")

        self.propose(bo)
        ada.expect("proposal: Maëlys: Lantern Blade")
        self.assertNotIn("banner: Lantern Blade", ada.log())
        ada.press("a")
        for window in ada, bo:
            window.expect("banner: Lantern Blade")

    def test_with_auto_accept_the_friend_presses_nothing(self):
        (self.folder / "Ada").mkdir(mode=0o700)
        (self.folder / "Ada/settings.ini").write_text("auto_accept = on\n")
        ada, bo = self.start_battle()
        self.propose(bo)
        ada.expect("command: Aubin: Accept")
        bo.expect("banner: Lantern Blade")
