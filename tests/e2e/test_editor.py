"""The level editor, with the mouse and keys of a real display."""
import unittest
import xml.etree.ElementTree as ElementTree

from editors import SCREEN, Editor
from harness import ProgramTest, run, wait_until
from windows import Display, Window


def objects_of(path, kind):
    return {found.get("name"): found for found in ElementTree.parse(path).iter("object") if found.get("type") == kind}


class CommandLineTest(ProgramTest):
    def refusal(self, *arguments, code=1):
        result = run("whenfolk-edit", *arguments, env={})
        self.assertEqual(result.returncode, code, result.stderr)
        return result.stderr

    def test_help_and_version_need_no_display(self):
        self.assertIn("ADVENTURE_DIR | MAP.tmx", run("whenfolk-edit", "--help", env={}, check=True).stdout)
        self.assertRegex(run("whenfolk-edit", "--version", env={}, check=True).stdout, r"^whenfolk-edit \d")

    def test_what_cannot_be_opened_is_refused_by_name(self):
        truncated = self.folder / "cut.tmx"
        truncated.write_text('<?xml version="1.0"?>\n<map orientation="orthogonal" wid')
        self.assertIn("cut.tmx:2: ", self.refusal(truncated))
        self.assertIn("absent.tmx", self.refusal(self.folder / "absent.tmx"))
        self.assertIn("no adventure.lua", self.refusal(self.folder))
        self.assertIn("display", self.refusal())
        self.assertIn("--help", self.refusal("one", "two", code=2))


class EditorTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.display = self.own(Display(SCREEN))

    def start_editor(self, *arguments):
        return self.own(Editor(self.display, self.folder / "author", *arguments))

    def new_adventure(self):
        """Returns its folder, and the file of the map where it starts."""
        run("whenfolk-server", "new", self.folder / "tale", check=True)
        return self.folder / "tale", self.folder / "tale/maps/hamlet.tmx"

    def add_arrival(self, editor):
        editor.point_at((12, 12))
        editor.press("a")
        editor.drag((12, 12))
        editor.expect("map: hamlet, unsaved, after Place, arrival selected")

    def test_leaving_a_map_asks_about_unsaved_work(self):
        adventure, hamlet = self.new_adventure()
        before = hamlet.read_bytes()
        editor = self.start_editor(adventure)
        editor.expect("view: ")
        self.add_arrival(editor)

        editor.press("ctrl+q")
        editor.answer("Save the changes to hamlet", "Escape")
        self.assertEqual(hamlet.read_bytes(), before)
        editor.press("ctrl+n")
        editor.answer("Save the changes to hamlet", "Return")
        editor.answer("New map", "Escape")
        self.assertIn("arrival", objects_of(hamlet, "arrival"))

        editor.press("Delete")
        editor.expect("map: hamlet, unsaved, after Delete")
        editor.press("ctrl+q")
        editor.answer("Save the changes to hamlet", "alt+d")
        editor.wait()
        self.assertIn("arrival", objects_of(hamlet, "arrival"))
        self.assertEqual(editor.recovery_files(), [])

    def test_work_is_offered_back_after_the_editor_is_killed(self):
        adventure, hamlet = self.new_adventure()
        before = hamlet.read_bytes()
        editor = self.start_editor(hamlet)
        editor.expect("view: ")
        self.add_arrival(editor)
        wait_until(editor.recovery_files, "a recovery file")
        editor.kill()

        editor = self.start_editor(adventure)
        editor.answer("Recover the unsaved changes to hamlet", "Return")
        editor.expect("map: hamlet, unsaved")
        self.assertEqual(hamlet.read_bytes(), before)
        editor.press("ctrl+s")
        editor.expect("saved: hamlet")
        self.assertEqual(objects_of(hamlet, "arrival")["arrival"].get("x"), "384")


if __name__ == "__main__":
    unittest.main()
