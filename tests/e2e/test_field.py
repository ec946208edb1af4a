"""The field as real clients show it: pausing, the journal, pings, objects, the countdown, cutscenes and save points."""
import re
import shutil

from harness import pinned_adventure, wait_until
from test_client import ClientTest


class AdventureTest(ClientTest):
    """Plays a copy of the adventure, which a test may change before anyone joins."""

    def setUp(self):
        super().setUp()
        self.adventure = shutil.copytree(pinned_adventure(), self.folder / "adventure")
        self.server = None

    def edit(self, name, pattern, replacement):
        """Changes this test's copy of the adventure."""
        path = self.adventure / name
        edited, count = re.subn(pattern, replacement, path.read_text())
        self.assertEqual(count, 1, pattern)
        path.write_text(edited)

    def start_at(self, place, arrival, on=None, below=0):
        """With `on`, the arrival first moves to that object of the map, or so many pixels below it."""
        self.edit("adventure.lua", 'start = "village"', f'start = "{place}", at = "{arrival}"')
        if on:
            name = f"maps/{place}.tmx"
            x, y = re.search(rf'name="{on}" type="\w+" x="(\d+)" y="(\d+)"', (self.adventure / name).read_text()).groups()
            self.edit(name, rf'(name="{arrival}" type="arrival") x="\d+" y="\d+"', rf'\1 x="{x}" y="{int(y) + below}"')

    def join(self, name, party="Larks", language="en"):
        self.server = self.server or self.start_server("--adventure", self.adventure)
        window = self.open(name, self.server.invite, "--name", name, "--party", party, "--language", language,
                           "--adventure", self.adventure)
        window.expect("music: ")
        return window


class FieldTest(AdventureTest):
    def test_friends_pause_ping_and_read_the_journal(self):
        ada, bo = self.join("Ada"), self.join("Bo", language="fr")
        ada.choose("Pause")
        bo.expect("pause: Ada")
        bo.press("a")
        ada.expect("pause: Ada")
        ada.expect("pause: lifted")

        ada.press("p")
        bo.expect("ping: Ada: village")
        bo.choose("Journal")
        bo.expect("journal goal: .*horloges")

    def test_an_objects_sentences_agree_with_it_in_french(self):
        self.start_at("cottage", "from_village", on="kettle", below=20)
        ada = self.join("Ada", language="fr")
        ada.press("z")
        ada.expect(r"choices: Examiner \| Prendre ")
        ada.press("Down", "z")
        ada.expect(r"dialog: Vous prenez la bouilloire\. Elle ")
        ada.expect("dialog page")
        ada.press("z")
        ada.expect("focus: field")

        ada.press("a", "Right", "z", "Up", "z")
        ada.expect(r"choices: .*\| Bouilloire \|")
        ada.press("Escape")
        self.assertEqual(ada.expect("focus: (field|panel)")[1], "field")

    def test_anyone_can_cancel_the_countdown_and_otherwise_it_takes_everyone(self):
        self.edit("maps/forest.tmx", '"area" value="tidewell"', '"area" value="wood"')
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.hold("Up")
        bo.expect(r"countdown: \d: Ada: Dialwood")
        bo.press("a")
        ada.expect("notice: Bo is not ready to leave")
        ada.release("Up")
        bo.expect("countdown: over")

        ada.choose("Go to friend")
        ada.press("z")
        ada.hold("Up")
        bo.expect(r"countdown: \d: Ada: Dialwood")
        ada.release("Up")
        bo.expect("map: forest")

    def test_a_cutscene_is_skipped_once_everyone_agrees(self):
        self.start_at("keep_hall", "from_world")
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.expect("dialog: The Keeper")
        ada.choose("Skip scene")
        bo.expect("skippers: Ada$")
        bo.press("a")
        ada.expect("choices: We will")
        self.assertNotIn("I went to wind it", ada.log())

    def test_strangers_chat_by_a_save_point_whose_slot_is_saved_and_loaded(self):
        self.start_at("between", "from_dial", on="between_save")
        ada, cy = self.join("Ada"), self.join("Cy", party="Owls")
        cy.press("t")
        cy.expect("focus: chat")
        cy.type("Hello")
        cy.press("Return")
        ada.expect("stranger: Cy: Hello")

        cy.choose("Save or load")
        cy.expect("slot 1: empty")
        ada.press("z")
        ada.expect("slot 1: empty")
        ada.press("z")
        ada.expect("slot 1: The Between")
        ada.press("z", "Down", "z")
        ada.expect("focus: field")
        wait_until(lambda: ada.poll("slot 4: The Between") or ada.press("a"), "the game before the load to be kept")
