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

    def test_a_map_is_renamed_with_its_unsaved_work_and_then_deleted(self):
        editor, adventure, hamlet = self.editor, self.adventure, self.hamlet
        editor.press("a")
        editor.drag((12, 12))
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
        editor.press("x")
        editor.drag((14, 12), (14.9, 12.9))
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
