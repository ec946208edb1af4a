"""The real client's controls: keyboard layouts, rebinding, options that last, and a pad that comes and goes."""
import os
import subprocess

from harness import BIN, PATIENCE, ProgramTest, wait_until
from windows import Display, Window

# X's numbers for keys, named by what a US keyboard has there.
Q, W, Y, T, A, S, K, Z = "24", "25", "29", "28", "38", "39", "45", "52"


class Pad:
    """The other end of virtual_pad.c. A window made with its `environment` has it."""
    BUTTONS = {"A": "A", "B": "B", "X": "C", "Y": "D", "Start": "G", "LB": "J", "Up": "L", "Down": "M", "Left": "N", "Right": "O"}

    def __init__(self, folder):
        library, fifo = BIN / "virtual_pad.so", folder / "pad"
        os.mkfifo(fifo)
        self._orders = os.open(fifo, os.O_RDWR)
        self.environment = {"LD_PRELOAD": str(library), "WHENFOLK_TEST_PAD": str(fifo), "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
                            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}

    def plug(self):
        os.write(self._orders, b"+")

    def unplug(self):
        os.write(self._orders, b"-")

    def hold(self, button):
        os.write(self._orders, self.BUTTONS[button].encode())

    def press(self, *buttons):
        os.write(self._orders, "".join(self.BUTTONS[button] + self.BUTTONS[button].lower() for button in buttons).encode())

    def close(self):
        os.close(self._orders)


class ControlsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.server = self.start_server()
        self.settings = self.folder / "Ada/settings.ini"

    def play(self, display=None, **environment):
        window = self.own(Window(display or self.own(Display()), self.folder / "Ada", self.server.invite, "--name", "Ada",
                                 "--party", "Larks", **environment))
        window.expect("music: ")
        return window

    def test_letters_mean_the_keys_so_labelled_in_each_layout(self):
        for layout, menu, confirm, not_confirm in (("us", A, Z, W), ("fr", Q, W, Z), ("de", A, Y, Z), ("ru", A, Z, Y)):
            with self.subTest(layout):
                display = self.own(Display())
                subprocess.run(["setxkbmap", layout], env=display.environment, check=True, timeout=PATIENCE)
                ada = self.play(display)
                ada.expect("controls: Arrows / I J K L walk +S run +Z talk +A menu +T chat +P ping +Esc party")
                ada.press(menu, not_confirm, confirm, K)
                self.assertEqual([ada.expect("pointer: ([^:]+)")[1] for _ in range(3)], ["Equip", "Aubin", "Maëlys"])
                ada.press(S, S, T)
                ada.expect("focus: chat")
                ada.quit()

    def test_options_and_a_new_key_take_effect_at_once_and_last(self):
        display = self.own(Display("1920x1080"))
        ada = self.play(display)
        ada.press("a", "Right", "Right", "Right", "z", "Left", "Down", "Down", "Down", "z")
        ada.expect("pointer: Langue")
        ada.press("Down", "Down", "Right")
        geometry = ["xdotool", "search", "--name", "^Whenfolk$", "getwindowgeometry"]
        wait_until(lambda: "1920x1080" in subprocess.run(geometry, env=display.environment, capture_output=True, text=True).stdout,
                   "the window to grow")
        ada.press("Down", "Down", "Down", "z", *["Down"] * 5, "z")
        ada.expect("pointer: Valider, parler, examiner: Appuyez")
        ada.press("x")
        ada.expect("controls: .* X parler")
        ada.quit()
        self.assertIn("music_volume = 7\n", self.settings.read_text())

        ada = self.play()
        ada.expect("controls: .* X parler")
        ada.press("a", "z", "x")
        self.assertEqual([ada.expect("pointer: ([^:]+)")[1] for _ in range(2)], ["Équipement", "Aubin"])
        ada.press("s")
        self.assertEqual(ada.expect("pointer: ([^:]+)")[1], "Équipement")

    def test_a_late_pad_works_and_pulling_it_out_stops_the_hero(self):
        pad = self.own(Pad(self.folder))
        ada = self.play(**pad.environment)
        ada.expect("hero: stand")
        for direction in ("Left", "Right"):
            pad.plug()
            pad.hold(direction)
            ada.expect("hero: walk")
            pad.unplug()
            ada.expect("hero: stand")
        self.assertRegex(ada.log(), "controls: Stick walk +B run +A talk +Y menu")

        # Opposite directions cancel out, so each walk also shows that the one before was let go.
        ada.hold("Left")
        ada.expect("hero: walk")

    def test_a_pad_alone_renames_a_hero_and_rebinds_itself(self):
        pad = self.own(Pad(self.folder))
        ada = self.play(**pad.environment)
        pad.plug()
        pad.press("Y", "A", "A", "Up", "A", "Down", "A", "Y", "Right", "A", "Y", "Left", "A", "Start", "Up", "A")
        ada.expect("task: done")
        pad.press("B")
        ada.expect("pointer: Ba: ")
        pad.press("B", "Left", "Left", "Left", "A", *["Up"] * 5, "A", "Up", "Up", "A", "LB")
        ada.expect("controls: .* LB ping")
        pad.press("Y", "LB")
        ada.expect("ping: Ada")
