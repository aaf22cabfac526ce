"""The language server's lifecycle, and what it does with messages that are wrong."""

import json
import random

from harness import FULL, main
from lsp_client import SCENE, ServerTest, framed, point, span

PARSE_ERROR, INVALID_REQUEST, NO_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
NOT_INITIALIZED, CANCELLED = -32002, -32800
MIB = 1 << 20


class Lifecycle(ServerTest):
    def test_each_phase_refuses_what_belongs_to_another(self):
        editor = self.spawn()
        editor.open("room.cub", "")
        self.assertEqual(editor.response("shutdown")["error"]["code"], NOT_INITIALIZED)
        self.assertEqual(editor.initialize()["capabilities"]["positionEncoding"], "utf-16")
        self.assertEqual(editor.response("initialize")["error"]["code"], INVALID_REQUEST)
        self.assertEqual(editor.response("$/unknown")["error"]["code"], NO_METHOD)
        self.assertIsNone(editor.response("shutdown")["result"])
        editor.open("room.cub", "")
        self.assertEqual(editor.response("shutdown")["error"]["code"], INVALID_REQUEST)
        editor.notify("exit")
        self.assertEqual(editor.process.wait(), 0)
        self.assertEqual((editor.finish(), editor.published), ((0, ""), {}))

    def test_ending_without_shutdown_is_a_failure(self):
        for last, cause in ((framed({"method": "exit"}), "sent 'exit'"),
                            (b"Content-Length: 9\r\n\r\n{", "closed standard input")):
            editor = self.start()
            editor.write(last)
            status, errors = editor.finish()
            self.assertEqual(status, 1)
            self.assertIn(cause, errors)

    def test_it_takes_no_file(self):
        self.assertIn("lsp takes no file", self.refuse(2, "lsp", "room.cub"))

    def test_a_waiting_request_can_be_cancelled(self):
        editor = self.start()
        cancel = framed({"method": "$/cancelRequest", "params": {"id": "a"}})
        editor.write(framed({"id": "a", "method": "shutdown"}) + cancel + cancel)
        editor.settle()
        self.assertEqual([each["error"]["code"] for each in editor.received if each["id"] == "a"],
                         [CANCELLED])


class Malformed(ServerTest):
    def errors_after(self, editor, data):
        editor.received.clear()
        editor.write(data)
        editor.settle()
        return [each["error"]["code"] for each in editor.received[:-1]]

    def test_each_gets_one_error_and_the_session_goes_on(self):
        editor = self.start()
        unreadable = [framed(body)
                      for body in (b"", b"{", b'"\xff"', b"[" * 100_000, b"\0", b"1e999")]
        unreadable += [b"Content-Length: -1\r\n\r\n{}", b"Content-Length:\r\n\r\n", b"hello\r\n",
                       b"Content-Type: text\r\n\r\n{}", b"x" * MIB, b'{"a": 1}']
        invalid = [framed(b"[]"), framed(b"7"), framed(b'{"id": "x", "method": "shutdown"}'),
                   framed({"id": "x"}), framed({"id": [], "method": "shutdown"}),
                   framed({"id": "x", "method": "shutdown\0"}), framed(b" " * (16 * MIB + 1)),
                   b"Content-Length: " + b"9" * 30 + b"\r\n\r\n"]
        for code, cases in ((PARSE_ERROR, unreadable), (INVALID_REQUEST, invalid)):
            for data in cases:
                with self.subTest(data=data[:60]):
                    self.assertEqual(self.errors_after(editor, data), [code])

    def test_a_header_may_have_any_case_and_come_in_pieces(self):
        editor = self.start()
        body = b'{"jsonrpc": "2.0", "id": 0, "method": "none"}'
        for byte in b"content-length:%d\r\nContent-Type: a; b=c\r\n\r\n%s" % (len(body), body):
            editor.write(bytes([byte]))
        self.assertEqual(editor.read()["error"]["code"], NO_METHOD)

    def test_wrong_parameters(self):
        editor = self.start()
        editor.open("room.cub", SCENE)
        named = {"textDocument": {"uri": editor.uri("room.cub")}}
        for method, params in (("hover", {}), ("hover", {**named, "position": point(-1, 0)}),
                               ("codeAction", {**named, "range": span(0, 2, 1)}),
                               ("colorPresentation", {**named, "range": span(0, 0, 0)})):
            self.assertEqual(editor.response(f"textDocument/{method}", params)["error"]["code"],
                             INVALID_PARAMS)
        self.assertIsNone(editor.ask("hover", "closed.cub", position=point(0, 0)))

    def test_a_file_that_misses_an_edit_is_given_up(self):
        editor = self.start()
        for text, where, cause in (("x", span(0, 2, 1), "a faulty range"),
                                   ("x" * 9 * MIB, span(0, 0, 0), "the limit is 16 MiB")):
            editor.open("a.demo", text + "xx")
            editor.change("a.demo", text, where)
            self.assertIn(cause, editor.wait_for("window/showMessage")["params"]["message"])
            self.assertIsNone(editor.ask("documentColor", "a.demo"))


class RandomSessions(ServerTest):
    PIECES = ["\n", "\n", "\r", " ", " ", "\t", "\0", "=", '"', "'", "#", "/", "..", "\u200b",
              "\u00a0", "\ufeff", "\U0001F600", "\ud800", "\u201c",
              "TILE 2 ", "door ", "texture=", "no.xpm",
              "USE ", "a.legend", "stock:", "1", "0", "N", "F 1,2,3", "scene ", "deny ", "9 turn="]
    TEXTS = {"a.cub": "USE a.legend\nTILE 3 exit next=a.cub\n" + SCENE.replace("0N0", "2N3"),
             "a.legend": "TILE 2 sprite texture=no.xpm light=1,2,3\n",
             "a.demo": "cub3D-demo 2\nscene a.cub\nlegend a.legend\n60 forward\n"}
    METHODS = ["hover", "completion", "definition", "codeAction", "documentColor",
               "colorPresentation", "semanticTokens/full", "semanticTokens/range"]

    def damaged(self, rng, value):
        if rng.random() < 0.1:
            return rng.choice([None, True, -1, 2 ** 62, 0.5, "", "\0", "file:///", [], [[]], {}])
        if isinstance(value, dict):
            return {name: self.damaged(rng, each) for name, each in value.items()}
        return [self.damaged(rng, each) for each in value] if isinstance(value, list) else value

    def test_every_request_has_one_answer(self):
        for seed in range(50 if FULL else 4):
            rng = random.Random(seed)
            editor = self.start()
            for step in range(400):
                name = rng.choice(list(self.TEXTS))
                if step % 40 == 0:
                    for each, text in self.TEXTS.items():
                        editor.open(each, text)
                start = rng.randrange(4 ** rng.randrange(4))
                where = span(rng.randrange(self.TEXTS[name].count("\n")), start, start + step % 3)
                edit = editor.edit(name, "".join(rng.choices(self.PIECES, k=2)), where)
                params = {"textDocument": {"uri": editor.uri(name)}, "position": where["end"],
                          "range": where, "color": {"red": 0, "green": 1, "blue": 0.5},
                          "context": {"only": ["quickfix", "source"]}}
                is_valid = step % 10 > 0
                if not is_valid:
                    edit["params"] = self.damaged(rng, edit["params"])
                editor.write(framed(edit))
                answer = editor.response(f"textDocument/{rng.choice(self.METHODS)}",
                                         params if is_valid else self.damaged(rng, params))
                self.assertTrue("result" in answer or not is_valid, (seed, step, answer))
            answers = [each["id"] for each in editor.received if "method" not in each]
            self.assertEqual(answers, list(range(1, editor.count + 1)))

    def test_damaged_bytes_never_end_the_session(self):
        rng = random.Random(1)
        editor = self.start()
        message = {"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {
            "textDocument": {"uri": editor.uri("a.cub"), "text": "\ud800\n" + SCENE}}}
        for _ in range(5000 if FULL else 500):
            body = bytearray(json.dumps(message).encode())
            for _ in range(rng.randrange(3)):
                body[rng.randrange(len(body))] = rng.choice(b'\\"u%{\n\0\xff1')
            lost = rng.choice([0, 0, 0, rng.randrange(30)])
            editor.write(framed(bytes(body))[lost:] + rng.choice([b"", b"}\n"]))
            self.assertEqual(editor.response("none")["error"]["code"], NO_METHOD)


if __name__ == "__main__":
    main()
