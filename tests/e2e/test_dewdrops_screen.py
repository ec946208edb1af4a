"""Dewdrops in real clients, by each way in: a server's lobby, a table in the Between, and the title screen."""
from test_controls import Pad
from test_field import AdventureTest


class DewdropsScreenTest(AdventureTest):
    def test_two_players_from_the_lobby_play_a_match_and_start_a_rematch(self):
        server = self.start_server()
        ada = self.open("Ada", server.invite, "--name", "Ada")
        bo = self.open("Bo", server.invite, "--name", "Bo", "--language", "fr")
        ada.pick("Dewdrops")
        ada.pick("Open a new table")
        ada.expect("seats: Ada 0; $")
        bo.pick("Gouttes de rosée")
        bo.expect("tables: 1")
        bo.press("Down")
        bo.pick("Table 1, avec Ada")
        for window in (ada, bo):
            window.expect("seats: Ada 0; Bo 0; ")
        for window in (ada, bo):
            window.press("z")

        ada.expect("count: 0")
        for key, pair in (("Left", "column 1, side 0"), ("z", "column 1, side 1"), ("s", "column 1, side 0")):
            ada.press(key)
            for window in (ada, bo):
                window.expect(f"pair: Ada: {pair}")
        bo.hold("Down")
        loser = ada.expect("out: (.+)")[1]
        bo.release("Down")

        winner, tally = ("Ada", "Ada 1; Bo 0") if loser == "Bo" else ("Bo", "Ada 0; Bo 1")
        ada.expect(f"result: {winner} wins the match")
        bo.expect(f"result: {winner} remporte la partie")
        for window in (ada, bo):
            window.expect(f"seats: {tally}; ")
        ada.pick("Rematch")
        bo.pick("Revanche")
        ada.expect("count: 0")
        bo.press("Escape")
        bo.pick("Quitter la table")
        bo.expect("screen: tables")
        self.assertNotIn("could not be loaded", ada.log())

    def test_strangers_meet_at_a_table_in_the_between_chat_watch_and_walk_away(self):
        self.start_at("between", "from_dial", on="west_table", below=-24)
        ada, bo = self.join("Ada"), self.join("Bo", party="Owls")
        for window in (ada, bo):
            window.press("z")
            window.expect("screen: table")
        bo.pick("Only watch")
        ada.expect("seats: Ada 0; Watching: Bo")
        bo.press("t")
        bo.expect("focus: chat")
        bo.type("good luck")
        bo.press("Return")
        ada.expect("stranger: Bo: good luck")

        ada.press("Down", "Right", "z", "Up", "z")
        bo.expect("count: 0")
        bo.press("Right")
        bo.expect("watching: Shower")
        bo.press("Escape")
        bo.pick("Leave the table")
        bo.expect("screen: game")
        bo.hold("Left")
        bo.expect("hero: walk")

    def test_a_player_at_a_table_can_stop_the_party_leaving_or_is_taken_along(self):
        self.start_at("between", "from_dial", on="west_table", below=-24)
        self.edit("maps/between.tmx", r'(name="dial_gate" type="place") [^>]*', r'\1 x="400" y="130" width="290" height="200"')
        ada, bo = self.join("Ada"), self.join("Bo")
        ada.press("z")
        ada.expect("screen: table")
        bo.hold("Right")
        bo.expect("place: Dialwood")
        bo.release("Right")
        bo.press("z")
        ada.expect(r"countdown: \d: Bo")
        ada.press("a")
        bo.expect("notice: Ada is not ready to leave")
        bo.press("z")
        ada.expect("screen: game")
        ada.expect("map: forest")

    def test_a_pad_alone_plays_the_computer_from_the_title(self):
        pad = self.own(Pad(self.folder))
        ada = self.open("Ada", "--name", "Ada", **pad.environment)
        ada.expect("screen: title")
        pad.plug()
        for buttons, shown in (("Down Down A", "screen: tables"), ("Down Down A", "seats: Ada 0; Downpour 0 ready"), ("A", "count: 0"),
                               ("B", "pair: Ada: column 2, side 3"), ("Right", "pair: Ada: column 3"), ("Start Up A", "screen: tables"),
                               ("B", "screen: title")):
            pad.press(*buttons.split())
            ada.expect(shown)
