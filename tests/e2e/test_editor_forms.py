"""The editor's forms, its list of problems and Play from here, on a real display."""
import json
import os
import signal
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from editors import SCREEN, Editor
from harness import ProgramTest, run, wait_until
from windows import Display


def properties_of(path, name):
    found = ElementTree.parse(path).find(f".//object[@name='{name}']")
    return {one.get("name"): one.get("value", one.text) for one in found.iter("property")}


def children_of(process):
    """Their command lines, by process id."""
    lines = {}
    for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
        try:
            lines[int(child)] = Path(f"/proc/{child}/cmdline").read_text().split("\0")
        except OSError:
            pass  # It has just ended.
    return lines


class FormsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.display = self.own(Display(SCREEN))
        self.adventure = self.folder / "tale"
        self.hamlet, self.glade = self.adventure / "maps/hamlet.tmx", self.adventure / "maps/glade.tmx"
        run("whenfolk-server", "new", self.adventure, check=True)

    def start_editor(self):
        editor = self.own(Editor(self.display, self.folder / "author", self.hamlet))
        wait_until(lambda: "view: " in editor.log() and "checked: " in editor.log(), "the map and its check")
        editor.point_at((14.5, 12.5))
        return editor

    def choose(self, editor, key, field, words):
        editor.press(key)
        editor.expect(f"choose: {field}")
        editor.type(words)
        editor.press("Return")
        editor.expect("form: ")

    def test_a_problem_leads_to_an_object_which_its_form_then_defines(self):
        head, end, tail = self.glade.read_text().rpartition("</objectgroup>")
        self.glade.write_text(head + '<object id="900" name="object" type="object" x="300" y="330"><point/></object>' + end + tail)
        editor = self.start_editor()
        self.assertIn("checked: 1 error", editor.log())

        editor.press("F4")
        editor.expect("form: object")
        editor.press("alt+t")
        editor.type('Old "Door"')
        self.choose(editor, "alt+s", "sprite", "keep_door")
        self.choose(editor, "alt+r", "mode", "clo")
        self.choose(editor, "alt+b", "needs_command", "open")
        editor.press("alt+c")
        editor.expect("form: old_door")
        self.choose(editor, "alt+w", "command1.with", "bucket")
        self.choose(editor, "alt+g", "command1.modes", "old_door")
        editor.press("alt+y")
        editor.type("It <creaks> & opens.")
        editor.save("glade")

        self.assertEqual(properties_of(self.glade, "old_door"),
                         {"title": 'Old "Door"', "sprite": "keep_door", "mode": "closed", "needs_command": "open",
                          "command1.verb": "use",
                          "command1.with": "bucket", "command1.modes": "old_door = open", "command1.say": "It <creaks> & opens."})
        editor.expect("checked: (0 errors|No problems)")

    def test_an_exit_is_linked_both_ways_by_a_click_on_the_other_map(self):
        editor, unlinked = self.start_editor(), self.glade.read_text()
        editor.put("x", (14, 12), (14.9, 12.9))
        editor.expect("form: exit")
        editor.press("alt+k")
        editor.expect("destination: glade")
        self.display.xdotool("mousemove", "700", "400", "click", "1")
        editor.expect("spot: Heroes arrive at a new arrival")
        editor.press("alt+l")
        editor.expect("checked: No problems")

        self.assertEqual(properties_of(self.hamlet, "exit"), {"map": "glade", "to": "from_hamlet"})
        self.assertEqual(properties_of(self.glade, "to_hamlet"), {"map": "hamlet", "to": "from_glade"})
        linked = self.hamlet.read_text(), self.glade.read_text()
        editor.press("ctrl+z")
        editor.expect("checked: 1 error")
        self.assertEqual((properties_of(self.hamlet, "exit"), self.glade.read_text()), ({}, unlinked))
        editor.press("ctrl+y")
        editor.expect("checked: No problems")
        self.assertEqual((self.hamlet.read_text(), self.glade.read_text()), linked)

    def test_play_from_here_brings_bots_and_leaves_nothing_behind(self):
        editor = self.start_editor()
        editor.press("shift+F5")

        def started(program, flag):
            return next(((child, words) for child, words in children_of(editor.process).items()
                         if words[0].endswith(program) and flag in words), None)

        _, server = wait_until(lambda: started("whenfolk-server", "--start"), "the server")
        self.assertIn("hamlet:14,12", server)
        data = Path(server[server.index("--data") + 1])
        wait_until(lambda: started("whenfolk-bot", "--follow"), "the bots")
        wait_until(lambda: json.loads(run("whenfolk-server", "ctl", "--data", data, "status", "--json").stdout)["players"] == 3,
                   "three players")

        os.kill(started("whenfolk", "--party")[0], signal.SIGTERM)
        editor.expect("play: ended")
        self.assertNotIn("error: ", editor.log())
        self.assertEqual(children_of(editor.process), {})
        self.assertFalse(data.parent.exists())


if __name__ == "__main__":
    unittest.main()
