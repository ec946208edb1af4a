"""Drives the real level editor as an author would: the mouse and keys in, and what it shows (--verbose) out."""
import subprocess
from pathlib import Path

from harness import command, end_process
from windows import Window

TILE = 32
SCREEN = "1440x900"


class Editor(Window):
    """A running whenfolk-edit, whose state and recovery files stay under `home`. Places are in tiles, with fractions."""

    def __init__(self, display, home, *arguments):
        self.display = display
        self.profile = Path(home)
        self._log = self.profile.with_suffix(".log")
        self._read = 0
        self.profile.mkdir(exist_ok=True)
        settings = {"GDK_BACKEND": "x11", "GSK_RENDERER": "cairo", "GTK_A11Y": "none", "GDK_SCALE": "1", "GDK_DEBUG": "gl-disable",
                    "GSETTINGS_BACKEND": "memory", "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GTK_IM_MODULE": "gtk-im-context-simple",
                    "G_DEBUG": "fatal-criticals", "SDL_AUDIODRIVER": "dummy",
                    "LSAN_OPTIONS": "detect_leaks=0",  # GTK keeps its widgets and fonts to the end.
                    **{f"XDG_{part}_HOME": str(self.profile / part.lower()) for part in ("STATE", "DATA", "CONFIG")}}
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command("whenfolk-edit", "--verbose", *arguments), stdin=subprocess.DEVNULL, stderr=log,
                                            env={**display.environment, **settings})

    def latest(self, start):
        return [line for line in self.lines() if line.startswith(start)][-1]

    def _on_screen(self, place):
        _, zoom, _, left, top = self.latest("view: ").split()
        scale = TILE * int(zoom.rstrip("%")) / 100
        return str(round(int(left) + place[0] * scale)), str(round(int(top) + place[1] * scale))

    def point_at(self, place):
        self.display.xdotool("mousemove", *self._on_screen(place))

    def drag(self, *places, button="1"):
        """One place makes a click."""
        moves = [word for place in places[1:] for word in ("mousemove", *self._on_screen(place))]
        self.display.xdotool("mousemove", *self._on_screen(places[0]), "mousedown", button, *moves, "mouseup", button)

    def put(self, key, *places):
        """An object of the class that the key takes up."""
        self.press(key)
        self.drag(*places)

    def answer(self, question, *keys):
        self.expect(f"asks: {question}")
        self.press(*keys)
        self.expect("answered")

    def save(self, map_id):
        self.press("ctrl+s")
        self.expect(f"saved: {map_id}")

    def kill(self):
        end_process(self.process)

    def recovery_files(self):
        return list(self.profile.glob("state/whenfolk/recovery/*/*.tmx"))
