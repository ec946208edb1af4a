"""A home router's UPnP, as far as a game needs it. Run it only on a Machine of networks.py.

Usage: mock_router.py ADDRESS FOLDER. For each request it reads FOLDER/router.json, whose keys are those of DEFAULTS, and it adds each
call to FOLDER/calls.jsonl. It prints a line once it listens.
"""
import json
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

GROUP, SEARCH_PORT, WEB_PORT = "239.255.255.250", 1900, 5000
SERVICE = "urn:schemas-upnp-org:service:"
DEFAULTS = {
    "outside": "203.0.113.9",
    "taken": {},  # Outside ports that lead elsewhere, as [host, port].
    "hidden": [],  # More of them, which only a request for one reveals.
    "longest_lease": 86400,  # 0 for a router that takes no leases.
    "refusal": None,  # For every request to forward, as [code, words].
    "hangs_on": None,  # A call that it never answers.
    "location": None,  # In place of its own description's address ...
    "control": "/control",  # ... and of its own service's.
    "unused_service": False,  # It lists a connection that is down before the one that is up.
}
forwarded = {}


def settings():
    return {**DEFAULTS, **json.loads((folder / "router.json").read_text())}


def note(action, **arguments):
    with (folder / "calls.jsonl").open("a") as calls:
        calls.write(json.dumps({"action": action, **arguments}) + "\n")


class Refusal(Exception):
    pass


def add_mapping(now, port, asked):
    lease = int(asked["NewLeaseDuration"])
    if now["refusal"]:
        raise Refusal(*now["refusal"])
    if port in now["hidden"]:
        raise Refusal(718, "ConflictInMappingEntry")
    if lease and not now["longest_lease"]:
        raise Refusal(725, "OnlyPermanentLeasesSupported")
    forwarded[port] = [asked["NewInternalClient"], asked["NewInternalPort"], min(lease, now["longest_lease"])]
    return {}


def answer(path, action, asked):
    now, port = settings(), asked.get("NewExternalPort")
    if action == now["hangs_on"]:
        threading.Event().wait()
    if action == "GetStatusInfo":
        return {"NewConnectionStatus": "Connected" if path == "/control" else "Disconnected"}
    if path != "/control":
        raise Refusal(501, "ActionFailed")
    if action == "GetExternalIPAddress":
        return {"NewExternalIPAddress": now["outside"]}
    if action == "AddPortMapping":
        return add_mapping(now, port, asked)
    entry = now["taken"].get(port) or forwarded.get(port)
    if not entry:
        raise Refusal(714, "NoSuchEntryInArray")
    if action == "DeletePortMapping":
        forwarded.pop(port, None)
        return {}
    return dict(zip(("NewInternalClient", "NewInternalPort", "NewLeaseDuration"), entry))


class Web(BaseHTTPRequestHandler):
    def send(self, status, xml):
        body = f'<?xml version="1.0"?>{xml}'.encode()
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        now = settings()
        services = [("WANCommonInterfaceConfig", "/common"), *[("WANPPPConnection", "/down")] * now["unused_service"],
                    ("WANIPConnection", now["control"])]
        listed = "".join(f"<service><serviceType>{SERVICE}{name}:1</serviceType><controlURL>{url}</controlURL></service>"
                         for name, url in services)
        self.send(200, f"<root><device><serviceList>{listed}</serviceList></device></root>")

    def do_POST(self):
        call = ElementTree.fromstring(self.rfile.read(int(self.headers["Content-Length"])))[0][0]
        action, asked = call.tag.rpartition("}")[2], {field.tag: field.text for field in call}
        note(action, **asked)
        try:
            fields = "".join(f"<{name}>{escape(str(value))}</{name}>" for name, value in answer(self.path, action, asked).items())
            status, body = 200, f'<u:{action}Response xmlns:u="{SERVICE}WANIPConnection:1">{fields}</u:{action}Response>'
        except Refusal as refusal:
            code, words = refusal.args
            status, body = 500, (f"<s:Fault><detail><UPnPError><errorCode>{code}</errorCode>"
                                 f"<errorDescription>{escape(words)}</errorDescription></UPnPError></detail></s:Fault>")
        self.send(status, f'<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>{body}</s:Body></s:Envelope>')

    def log_message(self, *_):
        pass


def answer_searches(searches):
    while True:
        _, searcher = searches.recvfrom(2048)
        note("search")
        location = settings()["location"] or f"http://{own_address}:{WEB_PORT}/description"
        searches.sendto(("HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n"
                         f"USN: uuid:mock\r\nLOCATION: {location}\r\n\r\n").encode(), searcher)


if __name__ == "__main__":
    own_address, folder = sys.argv[1], Path(sys.argv[2])
    socket.getfqdn = lambda name: name  # There is no name server here for http.server to ask.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as listener, ThreadingHTTPServer((own_address, WEB_PORT), Web) as web:
        listener.bind((GROUP, SEARCH_PORT))
        listener.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton(GROUP) + socket.inet_aton(own_address))
        threading.Thread(target=answer_searches, args=(listener,), daemon=True).start()
        print("listening", flush=True)
        web.serve_forever()
