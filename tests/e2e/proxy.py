"""A bad network between real programs on loopback."""
import random
import select
import socket
import threading


class LossyProxy:
    """Relays UDP between clients and a server on loopback, and drops a share of it each way."""

    def __init__(self, server, loss, seed):
        self.server_address = ("127.0.0.1", server.port)
        self.loss = loss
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
            through.sendto(datagram, to)

    def relay(self):
        while not self.closing.is_set():
            for ready in select.select([self.front, *self.clients], [], [], 0.1)[0]:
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
