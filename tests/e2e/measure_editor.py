"""Measures painting on a 512 x 512 map in the real editor. docs/editor.md says how to run it, and what it found."""
import os
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from editors import SCREEN, Editor
from harness import run
from windows import Display

SIDE = 512
MOVES = 200


def cpu_ms(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def make_map(editor):
    """Grass, then three more terrains over all of it, each on its own layer."""
    editor.expect("view: ")
    editor.point_at((5, 5))
    editor.press("ctrl+n")
    editor.answer("New map", *"big", "Tab", *str(SIDE), "Tab", *str(SIDE), "Return")
    editor.expect("view: 25%")
    for terrain in "234":
        editor.press(terrain, "f")
        editor.drag((SIDE / 2, SIDE / 2))
        editor.expect("map: big, unsaved, after Fill")
        editor.save("big")


def measure(editor, what, tool):
    """Drags to and fro with the tool of that key, a tile or two at each move, waiting until each is shown."""
    places = [(SIDE / 2 - 10 + (move % 20 if move // 20 % 2 == 0 else 19 - move % 20), SIDE / 2 - 10 + move // 20 * 2)
              for move in range(MOVES + 1)]
    editor.point_at(places[0])
    editor.press(tool)
    editor.display.xdotool("mousedown", "1")
    started = cpu_ms(editor.process)
    waits = []
    for place in places[1:]:
        editor.point_at(place)
        waits.append(int(editor.expect(r"shown: after (\d+) us")[1]) / 1000)
    spent = cpu_ms(editor.process) - started
    editor.display.xdotool("mouseup", "1")
    editor.expect("map: big, unsaved, after (Terrain|Move)")
    editor.press("ctrl+z")
    print(f"{what}: median {statistics.median(waits):.0f} ms, 95th percentile {sorted(waits)[MOVES * 95 // 100]:.0f} ms, "
          f"CPU {spent / MOVES:.0f} ms")


def main():
    with tempfile.TemporaryDirectory(prefix="whenfolk-") as scratch, closing(Display(SCREEN)) as display:
        adventure = Path(scratch) / "large"
        run("whenfolk-server", "new", adventure, check=True)
        with closing(Editor(display, Path(scratch) / "author", adventure)) as editor:
            make_map(editor)
            editor.press("t")
            measure(editor, "painting at 25%", "6")
            editor.point_at((SIDE / 2, SIDE / 2))
            editor.press("ctrl+0")
            editor.expect("view: 100%")
            measure(editor, "painting at 100%", "6")
            editor.press("n")
            editor.drag((SIDE / 2 - 10, SIDE / 2 - 10))
            measure(editor, "moving a character at 100%", "s")


if __name__ == "__main__":
    main()
