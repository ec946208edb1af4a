"""A player who joins, walks and chats. This folder follows protocol/PROTOCOL.md alone, and so tests that document."""
import time

from link import Link

WELCOME, NAME, LOBBY, JOINED, MEMBERS, DIALOG, NOTICE, HEARD = 0, 2, 6, 9, 10, 13, 15, 16
JOIN, ANSWER, CHAT = 64, 67, 70
UP, LEFT, DOWN, RIGHT, RUN = 1, 2, 4, 8, 16
VIEW, FIRST_HERO, FIELDS = 0, 16, 16
APPLIED, EPOCH, LOCKED, MAP, SEAT = 0, 1, 2, 7, 9  # Fields of the view.
PATIENCE = 60


def changed_records(base, changes):
    records, numbers = dict(base), iter(changes)
    for record in numbers:
        mask = next(numbers)
        differences = {bit: next(numbers) for bit in range(mask.bit_length()) if mask >> bit & 1}
        old = records.pop(record, [0] * FIELDS)
        if mask:
            records[record] = [value + differences.get(field, 0) for field, value in enumerate(old)]
    return records


class Player:
    def __init__(self):
        self.link = Link()
        self.messages = []
        self.sequence = 0
        self._snapshots = {0: {}}  # The records of each, by sequence.
        self._epoch = 0
        self._steps = []  # The buttons of every step in this epoch.

    def close(self):
        self.link.close()

    def received(self, kind):
        """The fields of each message of that type so far."""
        return [message[1:] for message in self.messages if message[0] == kind]

    @property
    def records(self):
        return self._snapshots[self.sequence]

    @property
    def view(self):
        return self.records[VIEW]

    @property
    def position(self):
        return tuple(self.records[FIRST_HERO + self.view[SEAT] - 1][:2])

    @property
    def map(self):
        return self.received(NAME)[self.view[MAP]][0]

    def until(self, condition):
        """Plays on until `condition()` is true, and returns its value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting; the last messages were {self.messages[-5:]}")
            self.tick()
        return value

    def tick(self):
        frames, messages = self.link.exchange(self._input_frame())
        self.messages += messages
        if self.received(JOINED):
            for frame in frames:
                self._take_snapshot(*frame)

    def join(self, name, party="", code=None):
        """Founds the party, open to all, if there is none. Returns its code once the hero can walk."""
        self.link.post(JOIN, name, party, 1, int(code is not None), code or bytes(9))
        self.until(lambda: VIEW in self.records and self.view[SEAT] and not self.view[LOCKED])
        return self.received(JOINED)[-1][1]

    def walk(self, buttons, steps):
        """Returns once the server has applied every step, or has begun another epoch."""
        self._steps += [buttons] * steps
        self.until(lambda: self.view[APPLIED] >= len(self._steps))

    def say(self, line):
        self.link.post(CHAT, line)

    def _input_frame(self):
        first = self.view[APPLIED] if VIEW in self.records else 0
        runs = [256 + buttons for buttons in self._steps[first:first + 64]]
        return [self.sequence, self._epoch, first, runs] if runs else [self.sequence]

    def _take_snapshot(self, sequence, age, _clock, *changes):
        if sequence <= self.sequence:
            return
        base = sequence - age
        self._snapshots[sequence] = changed_records(self._snapshots[base], changes)
        self._snapshots = {kept: records for kept, records in self._snapshots.items() if kept >= base}
        self.sequence = sequence
        if VIEW in self.records and self.view[EPOCH] != self._epoch:
            self._epoch, self._steps = self.view[EPOCH], []
