"""A bad network between real programs on loopback."""
import collections
import random
import select
import socket
import threading
import time


class LossyProxy:
    """Relays UDP between clients and a server on loopback, drops a share of it each way, and delays the rest by `delay` seconds."""

    def __init__(self, server, loss, seed, delay=0):
        self.server_address = ("127.0.0.1", server.port)
        self.loss = loss
        self.delay = delay
        self.on_the_way = collections.deque()
        self.bytes_down = 0
        self.dice = random.Random(seed)
        self.seen = {"up": 0, "down": 0}
        self.dropped = {"up": 0, "down": 0}
        self.front = self.open_socket()
        self.backs = {}  # Each client gets a socket of its own, so that the server can tell them apart.
        self.clients = {}
        self.invite = server.invite.replace(f":{server.port}/", f":{self.front.getsockname()[1]}/")
        self.closing = threading.Event()
        self.thread = threading.Thread(target=self.relay, daemon=True)  # Ctrl-C skips close().
        self.thread.start()

    @staticmethod
    def open_socket():
        opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
        opened.bind(("127.0.0.1", 0))
        return opened

    def back_for(self, client):
        if client not in self.backs:
            self.backs[client] = self.open_socket()
            self.clients[self.backs[client]] = client
        return self.backs[client]

    def forward(self, way, datagram, through, to):
        self.seen[way] += 1
        if self.dice.random() < self.loss:
            self.dropped[way] += 1
        else:
            self.bytes_down += len(datagram) if way == "down" else 0
            self.on_the_way.append((time.monotonic() + self.delay, datagram, through, to))

    def deliver(self):
        """Returns how long it is until the next is due."""
        while self.on_the_way:
            due, datagram, through, to = self.on_the_way[0]
            if (left := due - time.monotonic()) > 0:
                return left
            through.sendto(datagram, to)
            self.on_the_way.popleft()
        return 0.1

    def relay(self):
        while not self.closing.is_set():
            for ready in select.select([self.front, *self.clients], [], [], self.deliver())[0]:
                datagram, sender = ready.recvfrom(2048)
                if ready is self.front:
                    self.forward("up", datagram, self.back_for(sender), self.server_address)
                else:
                    self.forward("down", datagram, self.front, self.clients[ready])

    def close(self):
        self.closing.set()
        self.thread.join()
        for opened in (self.front, *self.clients):
            opened.close()
