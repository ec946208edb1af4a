"""The level editor, with the mouse and keys of a real display."""
import unittest
import xml.etree.ElementTree as ElementTree

from editors import SCREEN, Editor
from harness import ProgramTest, run, wait_until
from windows import Display, Window, read_dialogs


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
        editor.put("a", (12, 12))
        editor.expect("map: hamlet, unsaved, after Place, arrival selected")

    def draw_room(self, editor):
        """A paved floor inside a hedge, on the new map's grass."""
        editor.point_at((10, 10))
        editor.press("5", "r")
        editor.drag((4, 4), (10, 9), (20, 14))
        editor.press("7")
        editor.drag((3, 3), (21, 15))
        editor.drag((4, 4), (20, 14), button="3")
        editor.expect("map: room, unsaved, after Rectangle")

    def choose(self, editor, mnemonic, field, value):
        editor.press(f"alt+{mnemonic}")
        editor.expect(f"choose: {field}")
        editor.type(value)
        editor.press("Return")
        editor.expect(f"map: .*, {field}={value}")

    def add_people_and_exit(self, editor):
        editor.put("a", (10, 9))
        editor.expect("map: .* arrival selected")

        editor.put("n", (11, 9))  # Within reach of the arrival.
        editor.press("Return")
        editor.type("Old Tom")
        self.choose(editor, "s", "sprite", "firmin")
        editor.press("alt+l")
        editor.type("Mind the hedge.")

        editor.drag((25, 18))  # Nothing is there: it takes the keyboard back from the form.
        editor.put("x", (5, 7), (7, 11))
        self.choose(editor, "l", "map", "hamlet")
        self.choose(editor, "r", "to", "from_trail")
        editor.drag((25, 18))

    def test_a_room_drawn_with_the_mouse_is_hosted_and_played_by_a_friend_with_an_empty_cache(self):
        editor = self.start_editor()
        editor.expect("focus: window")
        editor.press("ctrl+shift+n")
        editor.answer("New adventure", *"tale", "Return")
        editor.expect("view: ")
        editor.press("ctrl+n")
        editor.answer("New map", *"room", "Return")
        editor.expect("map: room, saved")
        editor.expect("view: ")
        wait_until(lambda: "checked: " in editor.log(), "the lists of ids")
        adventure = editor.profile / "data/whenfolk/adventures/tale"
        room = adventure / "maps/room.tmx"
        blank = room.read_text()
        self.draw_room(editor)
        self.add_people_and_exit(editor)
        editor.save("room")
        drawn = room.read_text()

        editor.press(*["ctrl+z"] * 20)
        editor.answer("Save room as it now stands", "alt+c")  # Next to undo is the map's making.
        editor.save("room")
        self.assertEqual(room.read_text(), blank)
        editor.press(*["ctrl+y"] * 20)
        editor.save("room")
        self.assertEqual(room.read_text(), drawn)
        self.assertLessEqual({"paving", "thicket"}, {layer.get("name") for layer in ElementTree.parse(room).iter("layer")})
        editor.press("ctrl+Home")
        editor.answer("Start new games on room", "alt+o")
        editor.expect("checked: ")
        editor.press("ctrl+q")
        editor.wait()

        server = self.start_server("--adventure", adventure)
        friend = self.own(Window(self.own(Display()), self.folder / "friend", server.invite, "--name", "Ada", "--party", "Tale"))
        friend.expect("map: room")
        self.assertIn(drawn.encode(), [path.read_bytes() for path in friend.profile.rglob("*") if path.is_file()])
        friend.press("z")
        friend.expect("dialog: Old Tom.*Mind the hedge")
        read_dialogs([friend], "focus: field")
        friend.hold("Left")
        friend.expect("map: hamlet")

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
        editor.save("hamlet")
        self.assertEqual(objects_of(hamlet, "arrival")["arrival"].get("x"), "384")


if __name__ == "__main__":
    unittest.main()
