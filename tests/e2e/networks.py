"""Machines of a test's own, each a network namespace. Nothing that is sent on one can leave them."""
import subprocess
import unittest

from harness import PATIENCE, Server, end_process, wait_until


class Machine:
    """It starts with loopback alone. One made `beside` another can be wired to it."""

    def __init__(self, beside=None):
        start = [*beside.prefix, "unshare"] if beside else ["unshare", "--map-root-user"]
        self.process = subprocess.Popen([*start, "--net", "sh", "-ec", "ip link set lo up; echo up; exec cat"],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        if not self.process.stdout.readline():
            self.close()
            raise unittest.SkipTest("network namespaces are not allowed here")
        self.prefix = ["nsenter", "--target", str(self.process.pid), "--user", "--net", "--preserve-credentials"]

    def ip(self, words):
        return subprocess.run([*self.prefix, "ip", *words.split()], check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE).stdout

    def wire_to(self, other):
        """Each end is called `wire`."""
        self.ip(f"link add name wire type veth peer name wire netns {other.process.pid}")
        for end in (self, other):
            end.ip("link set wire up")
        wait_until(lambda: all("state UP" in end.ip("link show wire") for end in (self, other)), "the wire")

    def add_address(self, address):
        self.ip(f"address add {address} dev wire {'nodad' if ':' in address else ''}")

    def close(self):
        end_process(self.process)


class ServerOn(Server):
    """A server with no --bind or --port, which only a Machine makes safe."""

    def __init__(self, machine, data, *flags):
        super().__init__(data, *flags)
        self.machine = machine

    def command(self):
        words = super().command()
        at = words.index("--bind")
        return [*self.machine.prefix, *words[:at], *words[at + 4:]]
