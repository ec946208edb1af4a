"""Drives the real client as a player would: its own X display, key presses in, and what it shows (--verbose) out."""
import os
import re
import signal
import subprocess
from pathlib import Path

from harness import PATIENCE, command, end_process, wait_until

LEAKS = Path(__file__).resolve().with_name("leaks.supp")
XCLIP = ["xclip", "-selection", "clipboard"]


class Display:
    """An Xvfb. Each client needs its own, because a change of focus releases held keys."""

    def __init__(self, size="640x360"):
        self.process = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"],
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self.process.stdout.readline().strip()
        if not number:
            raise AssertionError("Xvfb did not start")
        self.environment = {**os.environ, "DISPLAY": f":{number}", "LC_ALL": "C.UTF-8", "LANG": "C.UTF-8", "LANGUAGE": "",
                            "WHENFOLK_LAN": "off"}  # Only a test with a network of its own may broadcast.
        self._clipboard_owners = []

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=PATIENCE)

    def clipboard(self):
        """Empty while nobody owns it. A client can say that it has copied before the display knows, so wait for it."""
        return subprocess.run([*XCLIP, "-out"], env=self.environment, capture_output=True, timeout=PATIENCE).stdout.decode()

    def copy(self, words):
        """Puts them on the clipboard."""
        owner = subprocess.Popen([*XCLIP, "-quiet"], env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.DEVNULL)
        self._clipboard_owners.append(owner)
        with owner.stdin:
            owner.stdin.write(words.encode())
        wait_until(lambda: self.clipboard() == words, "the clipboard")

    def close(self):
        for owner in self._clipboard_owners:
            end_process(owner)
        with self.process:
            self.process.terminate()


class Window:
    """A running whenfolk. Each expect() reads on from the line that the last one found."""

    def __init__(self, display, profile, *arguments, prefix=(), program="whenfolk", **environment):
        self.display = display
        self.profile = Path(profile)
        self._log = self.profile.with_suffix(".log")
        self._read = 0
        settings = {"SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
                    "SDL_AUDIODRIVER": "dummy", "LSAN_OPTIONS": f"suppressions='{LEAKS}':print_suppressions=0", **environment}
        with self._log.open("w") as log:
            self.process = subprocess.Popen([*prefix, *command(program, "--verbose", "--profile", profile, *arguments)],
                                            env={**display.environment, **settings}, stdin=subprocess.DEVNULL, stderr=log)

    def log(self):
        return self._log.read_text(errors="replace")

    def lines(self):
        """Those that are complete."""
        return self.log().split("\n")[:-1]

    def poll(self, pattern):
        """The match of the next line that starts with the pattern, or None if there is none yet."""
        for number, line in enumerate(self.lines()[self._read:], self._read):
            if found := re.match(pattern, line):
                self._read = number + 1
                return found
        return None

    def expect(self, pattern):
        def shown():
            has_exited = self.process.poll() is not None
            return self.poll(pattern) or has_exited

        try:
            found = wait_until(shown, pattern)
        except AssertionError:
            found = True
        if found is True:
            raise AssertionError(f"{self.profile.name} was never shown '{pattern}':\n{self.log()}")
        return found

    def press(self, *keys):
        self.display.xdotool("key", *keys)

    def choose(self, label):
        """Opens the party panel, and confirms on the entry so labelled."""
        self.press("Escape")
        seen = []
        while (entry := self.expect("panel: (.+)")[1]) != label:
            if entry in seen:
                raise AssertionError(f"the panel has no '{label}', only {seen}")
            seen.append(entry)
            self.press("Down")
        self.press("z")

    def pick(self, pattern, key="z"):
        """On a screen outside the game: goes down to the line that starts with the pattern, and presses the key there."""
        seen = []
        while not re.match(pattern, entry := self.expect("choice: (.+)")[1]):
            if seen[:1] == [entry]:
                raise AssertionError(f"the screen has no '{pattern}', only {seen}")
            seen.append(entry)
            self.press("Down")
        self.press(key)
        return entry

    def hold(self, key):
        self.display.xdotool("keydown", key)

    def release(self, key):
        self.display.xdotool("keyup", key)

    def type(self, words):
        """ASCII only: xdotool lends any other character a key, and takes it back before a busy client has looked."""
        self.display.xdotool("type", "--", words)

    def paste(self, words):
        self.display.copy(words)
        self.press("ctrl+v")

    def wait(self, expected=0):
        code = self.process.wait(PATIENCE)
        if code != expected:
            raise AssertionError(f"whenfolk exited with {code}, not {expected}:\n{self.log()}")

    def quit(self, expected=0):
        """SDL takes SIGTERM as the closing of its window."""
        self.process.send_signal(signal.SIGTERM)
        self.wait(expected)

    def close(self):
        """A client that still runs must quit cleanly, which is when the sanitizers report leaks."""
        try:
            if self.process.returncode is None:
                self.quit()
        finally:
            end_process(self.process)


def read_dialogs(windows, until):
    """Each player turns every page once it is typed, until shown `until`. A press to spare would begin the talk again."""
    reading = list(windows)

    def all_done():
        for window in reading[:]:
            if found := window.poll(f"(dialog page)|{until}"):
                window.press("z") if found[1] else reading.remove(window)
        return not reading

    wait_until(all_done, f"'{until}'")
