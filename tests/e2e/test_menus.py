"""The menus on the real client, against the real server: every page, a shop, a trainer, and the making of a hero."""
from harness import wait_until
from test_field import AdventureTest
from windows import read_dialogs

EXTRAS = """
item "test_note" { name = "Note", class = "document", text = "Wind it gently." }
item "test_ring" { name = "Girth", class = "ring", constitution = 20 }
shop "test_stall" { name = "Stall", wares = { "tonic", "long_sword" } }
trainer "test_school" { name = "School", skills = { "combat" } }
"""


class MenusTest(AdventureTest):
    def setUp(self):
        super().setUp()
        self.edit("adventure.lua", r"gold = \d+", "gold = 600")
        self.edit("adventure.lua", r"bag = \{.*\}", 'bag = { "axe", "test_note", "mendwort", "tonic", "tonic", "test_ring" }')
        with (self.adventure / "data/items.lua").open("a") as items:
            items.write(EXTRAS)

    def meet(self, script):
        """Starts before Anselme, who has nothing but this to do."""
        self.start_at("village", "from_world", on="anselme", below=20)
        (self.adventure / "scripts/anselme.lua").write_text(f"return function(scene)\n{script}\nend\n")
        ada = self.join("Ada")
        ada.press("z")
        return ada

    def do(self, window, *keys):
        window.press(*keys)
        self.assertEqual(window.expect("task: (.+)")[1], "done")

    def test_gear_items_and_techs(self):
        ada = self.join("Ada")
        self.do(ada, "a", "z", "z", "z", "z")
        ada.press("z")
        ada.expect("pointer: Sword")

        self.do(ada, "a", "a", "Right", "z", "z", "z")
        ada.expect(r"document: Wind it gently\.")
        self.do(ada, "z", "z", "Down", "Down", "z", "Down", "z")
        ada.press("Up")
        ada.expect("pointer: Mendwort")
        self.do(ada, "Down", "z", "Up", "z", "z")
        ada.expect("pointer: Tonic")

        # The ring raises his full HP, which leaves something to heal.
        self.do(ada, "Down", "z", "z", "z")
        self.do(ada, "Up", "z", "z", "z")
        self.do(ada, "s", "Up", "z", "z")
        ada.expect("remark: .*(Tonic|Mendwort)")
        ada.press("a", "a", "Right", "Right", "z", "Down", "z")
        ada.expect("pointer: .*: It can be used here and now")
        self.do(ada, "z", "z")

    def test_party_options_and_chat_reach_a_friend_and_heroes_change_places(self):
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.press("a", "Right", "Right", "Right", "z", "Up", "Up", "Up", "Right")
        bo.expect("party options: .*speed 5")
        ada.press("t")
        ada.expect("focus: chat")
        ada.type("as fast")
        ada.press("Return")
        bo.expect("chat: Ada: as fast")
        ada.expect("focus: menu")

        self.do(ada, "s", "Right", "z", "Down", "Down", "z", "Down", "z")
        self.do(ada, "Up", "Up", "z", "z", "Up", "z")
        ada.press("a", "a", "z")
        ada.expect("pointer: Furet: Choose the hero to equip")
        ada.press("Down", "Down")
        ada.expect("pointer: Isaure: Choose the hero to equip")

    def test_the_save_page_saves_on_a_save_point_and_friends_vote_on_loading(self):
        self.start_at("between", "from_dial", on="between_save")
        ada = self.join("Ada")
        ada.press("a")
        ada.expect("slot 1: empty")
        ada.press("Left", "z", "z")
        ada.expect("slot 1: The Between")

        bo = self.join("Bo")
        ada.press("z", "Down", "z")
        bo.expect(r"choices: Keep playing \| Load it")

    def test_a_shop_sells_dresses_and_buys_back(self):
        ada = self.meet('scene:shop("test_stall")')
        ada.expect("focus: shop")
        self.do(ada, "Down", "z", "z")
        ada.expect("pointer: Aubin: Who puts it on")
        self.do(ada, "z")
        ada.press("z")
        ada.expect("remark: The purse is too light")
        ada.press("Right", "Up")
        ada.expect("pointer: Sword")
        self.do(ada, "z", "z")
        ada.press("Right", "z")
        ada.expect(r"pointer: Better not: .* \d+%")
        self.do(ada, "s", "s")
        ada.hold("Down")
        ada.expect("hero: walk")

    def test_a_trainer_wants_experience_and_a_speaker_shows_their_face(self):
        ada = self.meet('scene:actor("anselme"):say("Pay attention.")\nscene:train("test_school")')
        ada.expect("portrait: anselme_portrait")
        read_dialogs([ada], "focus: trainer")
        ada.press("z", "z")
        ada.expect("remark: That takes more experience")

    def test_a_new_games_hero_is_named_and_rolled_and_stays_so(self):
        ada = self.open("Ada")
        ada.expect("screen: title")
        self.new_game(ada, "Ada")
        ada.expect("focus: creation")
        ada.press("Down", "z")
        ada.expect("pointer: Rename: Type")
        ada.paste("Éloïse *時子*x")
        ada.press("BackSpace", "Return", "Down", "Down", "z")
        rolled = ada.expect("rolled: (.+)")[1].split()
        self.assertTrue(all(3 <= int(value) <= 18 for value in rolled), rolled)
        self.do(ada, "Down", "Down", "z")
        ada.quit()

        ada = self.open("Ada")
        ada.pick(".*automatic save")
        ada.expect("music: ")
        ada.press("a", "z")
        ada.expect(r"pointer: Éloïse \*時子\*: ")
        self.assertNotIn("focus: creation", ada.log())

    def test_a_profession_agrees_with_its_hero_in_french(self):
        for name, profession in ("Ada", "Guerrier"), ("Bo", "Guérisseuse"):
            player = self.join(name, language="fr")
            player.press("a", "z", "z", "Up", "z", "Down", "Down")
            player.expect(f"pointer: {profession}: ")

    def test_the_founder_removes_a_member_and_exports_the_campaign(self):
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.choose("Remove a member")
        ada.press("z", "Down")
        ada.expect("panel: Remove Bo")
        ada.press("z")
        bo.expect("whenfolk: The party's founder has removed you")
        bo.quit(expected=1)
        ada.choose("Export the campaign")
        wait_until(lambda: list(ada.profile.glob("transfer/*.save")), "the export")
