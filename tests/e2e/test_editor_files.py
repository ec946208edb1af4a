"""The editor among an adventure's other files: renaming and deleting maps, and what other programs write meanwhile."""
import re
import unittest

from editors import SCREEN, Editor
from harness import ProgramTest, run, wait_until
from windows import Display


class FilesTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.display = self.own(Display(SCREEN))
        self.adventure = self.folder / "tale"
        self.hamlet = self.adventure / "maps/hamlet.tmx"
        run("whenfolk-server", "new", self.adventure, check=True)
        self.editor = self.own(Editor(self.display, self.folder / "author", self.adventure))
        wait_until(lambda: "view: " in self.editor.log() and "checked: " in self.editor.log(), "the map and its check")
        self.editor.point_at((14.5, 12.5))

    def texts(self):
        return {path: path.read_text() for pattern in ("maps/*", "**/*.lua") for path in self.adventure.glob(pattern)}

    def test_a_map_is_renamed_with_its_unsaved_work_then_deleted_and_all_is_undone(self):
        editor, adventure, hamlet, before = self.editor, self.adventure, self.hamlet, self.texts()
        editor.put("a", (12, 12))
        editor.expect("map: hamlet, unsaved")

        editor.press("shift+F2")
        editor.answer("Rename the map", *"town", "Return")
        editor.expect("map: town, saved")
        self.assertFalse(hamlet.exists())
        self.assertIn('name="arrival"', hamlet.with_stem("town").read_text())
        run("whenfolk-server", "check", adventure, check=True)

        editor.press("ctrl+shift+Delete")
        editor.answer("Delete the map town", "alt+d")
        editor.expect("map: glade, saved")
        self.assertEqual(sorted(path.name for path in hamlet.parent.iterdir()), ["glade.tmx", "town.tmx.deleted", "trail.tmx"])

        editor.press("ctrl+z")
        editor.expect("map: town, saved, after Rename map")
        editor.press("ctrl+z")
        editor.expect("map: hamlet, saved, after Place")
        editor.press("ctrl+z")
        editor.save("hamlet")
        self.assertEqual(self.texts(), before)
        editor.press("ctrl+y", "ctrl+y")
        editor.answer("Save hamlet as it now stands", "Return")
        editor.expect("map: town, saved, after Rename map")
        run("whenfolk-server", "check", adventure, check=True)

    def test_undo_asks_before_it_saves_and_leaves_what_other_programs_wrote(self):
        editor, heading = self.editor, self.adventure / "adventure.lua"
        editor.press("ctrl+n")
        editor.answer("New map", *"cellar", "Return")
        editor.expect("map: cellar, saved, after New map")
        editor.put("a", (5, 5))
        editor.press("ctrl+Home")
        editor.answer("Start new games on cellar", "alt+o")
        editor.expect("map: cellar, saved, after Choose the start")
        theirs = heading.read_text() + "-- A remark.\n"
        heading.write_text(theirs)

        editor.press("ctrl+z")
        editor.answer("“Choose the start” cannot be undone", "alt+k")
        editor.press("ctrl+z", "ctrl+z")
        editor.answer("Save cellar as it now stands", "alt+c")
        self.assertIn('name="arrival"', self.hamlet.with_stem("cellar").read_text())
        editor.press("ctrl+z")
        editor.answer("Save cellar as it now stands", "Return")
        editor.expect("map: hamlet, saved, after nothing")
        self.assertFalse(self.hamlet.with_stem("cellar").exists())
        self.assertEqual(heading.read_text(), theirs)

    def test_redo_asks_before_it_saves_and_undo_works_from_a_field_and_in_a_stroke(self):
        editor = self.editor
        editor.put("n", (12, 12))
        editor.expect("form: npc")
        editor.press("alt+t")
        editor.type("Bob")
        editor.expect("map: .*title=Bob")
        while "after nothing" not in (state := editor.latest("map: ")):
            count = len(editor.lines())
            editor.press("ctrl+z")
            wait_until(lambda: any(line.startswith("map: ") for line in editor.lines()[count:]), f"a step back from '{state}'")

        editor.put("a", (12, 12))
        editor.press("t", "2")
        editor.point_at((10, 5))
        self.display.xdotool("mousedown", "1", "mousemove_relative", "30", "0", "key", "ctrl+z", "mouseup", "1")
        editor.press("ctrl+Home")
        editor.answer("Start new games on hamlet", "alt+o")
        editor.press("ctrl+z", "ctrl+z")
        editor.save("hamlet")
        editor.press("ctrl+y", "ctrl+y")
        editor.answer("Save hamlet as it now stands", "alt+c")
        self.assertIn("map: hamlet, unsaved, after Place", editor.latest("map: "))

    def test_keys_in_a_form_search_its_lists_and_never_act_on_the_map(self):
        editor = self.editor
        editor.put("g", (12, 12))
        editor.expect("form: monsters")
        editor.press("Return")
        for kinds in ("moth", "moth, moth"):
            editor.type("m")
            editor.expect("choose: kinds")
            editor.type("oth")
            editor.press("Return")
            editor.expect(f"map: .*, kinds={kinds}$")
            editor.press("BackSpace", "Delete")

        for keys, flag in ((["Return"], "spring_freed"), (["Down", "Return"], "spring")):
            editor.press("alt+y")
            editor.expect("choose: flag")
            editor.press(*"spring", *keys)
            editor.expect(f"map: .*, flag={flag},")

        editor.press("Escape", "BackSpace")
        editor.expect("map: hamlet, unsaved, after Delete, nothing selected")

    def test_saving_asks_before_it_replaces_another_programs_work(self):
        editor = self.editor
        editor.put("a", (12, 12))
        editor.expect("map: hamlet, unsaved")
        theirs = self.hamlet.read_text() + "<!-- Theirs. -->\n"
        self.hamlet.write_text(theirs)

        editor.press("ctrl+s")
        editor.answer("Another program has changed this map", "Return")
        self.assertEqual(self.hamlet.read_text(), theirs)
        editor.press("ctrl+s")
        editor.answer("Another program has changed this map", "alt+a")
        editor.expect("saved: hamlet")
        self.assertIn('name="arrival"', self.hamlet.read_text())

    def test_what_other_programs_write_is_noticed(self):
        editor = self.editor
        script = self.adventure / "scripts/riddle.lua"
        script.write_text("return function(scene)")
        editor.expect("checked: 1 error")
        script.write_text("return function(scene) end")
        editor.expect("checked: No problems")

        heading = self.adventure / "adventure.lua"
        heading.write_text(re.sub(r'title = ".*"', 'title = "Another Tale"', heading.read_text(), count=1))
        self.display.xdotool("search", "--sync", "--name", "Another Tale")

        before = self.hamlet.read_bytes()
        editor.put("x", (14, 12), (14.9, 12.9))
        editor.save("hamlet")
        editor.press("alt+k")
        editor.expect("destination: glade")
        self.hamlet.write_bytes(before)
        editor.expect("map: hamlet, saved, after nothing")
        self.display.xdotool("mousemove", "700", "400", "click", "1")
        editor.press("ctrl+q")
        editor.wait()


if __name__ == "__main__":
    unittest.main()
