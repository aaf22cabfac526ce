"""A small editor for tests: it starts `cub3D lsp`, and keeps what the server tells it."""

import json
import os
import re
import select
import subprocess
from urllib.parse import unquote

from harness import DEADLINE, ELEMENTS, PROGRAM, ROOM, ProgramTest, environment

SCENE = f"{ELEMENTS}\n{ROOM}"  # its map begins on line 7, counted from 0
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def framed(body):
    body = body if isinstance(body, bytes) else json.dumps({"jsonrpc": "2.0", **body}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def point(line, character):
    return {"line": line, "character": character}


def span(line, start, end):
    return {"start": point(line, start), "end": point(line, end)}


def position_of(text, index, encoding="utf-16"):
    """The protocol's position of text[index], worked out with Python's codecs."""
    lines = re.split("\r\n|\r|\n", text[:index])
    codec, unit = CODECS[encoding]
    return point(len(lines) - 1, len(lines[-1].encode(codec)) // unit)


def range_of(text, part, encoding="utf-16"):
    start = text.index(part)
    return {"start": position_of(text, start, encoding),
            "end": position_of(text, start + len(part), encoding)}


class Client:
    def __init__(self, folder, *arguments):
        self.folder = folder
        self.process = subprocess.Popen(
            [PROGRAM, "lsp", *arguments], cwd=folder, env=environment(), bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.unread = b""
        self.received = []
        self.published = {}  # by URI, decoded
        self.count = 0

    def write(self, data):
        view = memoryview(data)
        while view:
            view = view[self.process.stdin.write(view):]

    def read(self):
        while True:
            header = re.match(rb"Content-Length: (\d+)\r\n\r\n", self.unread)
            end = header and header.end() + int(header[1])
            if header and len(self.unread) >= end:
                break
            assert select.select([self.process.stdout], [], [], DEADLINE)[0], "the server is silent"
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            assert more, self.process.stderr.read().decode()
            self.unread += more
        message = json.loads(self.unread[header.end():end].decode())
        self.unread = self.unread[end:]
        self.received.append(message)
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[unquote(message["params"]["uri"])] = message["params"]["diagnostics"]
        return message

    def wait_for(self, method):
        while (message := self.read()).get("method") != method:
            pass
        return message

    def sent(self, method):
        return [message["params"] for message in self.received if message.get("method") == method]

    def notify(self, method, params=None):
        self.write(framed({"method": method, "params": params or {}}))

    def response(self, method, params=None):
        self.count += 1
        self.write(framed({"id": self.count, "method": method, "params": params or {}}))
        while "method" in (message := self.read()) or message["id"] != self.count:
            pass
        return message

    def initialize(self, **params):
        result = self.response("initialize", {"capabilities": {}, **params})["result"]
        self.notify("initialized")
        return result

    def settle(self):
        """The server publishes all that is due before it answers any request."""
        self.response("$/nothing")

    def uri(self, name):
        return name if ":" in name else (self.folder / name).as_uri()

    def open(self, name, text, language="cub"):
        self.notify("textDocument/didOpen", {"textDocument": {
            "uri": self.uri(name), "languageId": language, "version": 1, "text": text}})

    def edit(self, name, text, where=None, version=2):
        change = {"text": text, "range": where} if where else {"text": text}
        return {"method": "textDocument/didChange", "params": {
            "textDocument": {"uri": self.uri(name), "version": version},
            "contentChanges": [change]}}

    def change(self, name, text, where=None):
        self.write(framed(self.edit(name, text, where)))

    def close(self, name):
        self.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(name)}})

    def ask(self, method, name, **params):
        params["textDocument"] = {"uri": self.uri(name)}
        return self.response(f"textDocument/{method}", params)["result"]

    def diagnostics(self, name):
        self.settle()
        return self.published[unquote(self.uri(name))]

    def codes(self, name):
        return [each["code"] for each in self.diagnostics(name)]

    def finish(self):
        """Returns the exit status and standard error."""
        errors = self.process.communicate(timeout=DEADLINE)[1]
        return self.process.returncode, errors.decode()


class ServerTest(ProgramTest):
    """Each server must at last shut down with status 0, so the sanitizers' reports fail a test."""

    def setUp(self):
        super().setUp()
        self.folder = self.folder.resolve()
        self.scene()

    def spawn(self, *arguments):
        client = Client(self.folder, *arguments)
        self.addCleanup(self.stop, client)
        return client

    def start(self, *arguments, **params):
        client = self.spawn(*arguments)
        client.capabilities = client.initialize(**params)["capabilities"]
        return client

    def stop(self, client):
        self.addCleanup(client.process.kill)
        if client.process.returncode is None:
            self.assertIsNone(client.response("shutdown")["result"])
            client.notify("exit")
            self.assertEqual(client.finish(), (0, ""))
