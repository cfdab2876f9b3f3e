"""A model and a Telegram API on loopback."""

import json
import queue
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Mocks(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.prompts, self.replies, self.sent = [], [], []
        # A reply is a text, a tool call, or a function from the request to either.
        self.usual = "Noted."
        self.updates = queue.Queue()
        self.count = self.tokens = 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def send(self, text, sender, group=None):
        self.count += 1
        chat = {"id": group, "type": "supergroup", "title": "Club"} if group else {"id": sender, "type": "private"}
        person = {"id": sender, "is_bot": False, "first_name": f"P{sender}"}
        message = {"message_id": self.count, "date": int(time.time()), "chat": chat, "from": person, "text": text}
        self.updates.put({"update_id": self.count, "message": message})

    def handle_error(self, *_):
        """The gateway closes its polls when it stops."""


class Handler(BaseHTTPRequestHandler):
    def _answer(self, kind, body):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def _model(self, request):
        self.server.prompts.append(request)
        reply = self.server.replies.pop(0) if self.server.replies else self.server.usual
        reply = reply(request) if callable(reply) else reply
        call = {"index": 0, "id": f"c{len(self.server.prompts)}", "type": "function", "function": reply}
        delta, reason = (
            ({"content": reply}, "stop") if isinstance(reply, str) else ({"tool_calls": [call]}, "tool_calls")
        )
        usage = {"prompt_tokens": self.server.tokens or 100, "completion_tokens": 5}
        chunks = [
            {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]},
            {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}], "usage": usage},
        ]
        self._answer(
            "text/event-stream", "".join(f"data: {json.dumps(each)}\n\n" for each in chunks) + "data: [DONE]\n\n"
        )

    def _telegram(self, method, request):
        if method == "getUpdates":
            try:
                return [self.server.updates.get(timeout=1)]
            except queue.Empty:
                return []
        if method == "sendMessage":
            self.server.sent.append(request)
            return {"message_id": 9000 + len(self.server.sent), "date": 0, "chat": {"id": request["chat_id"]}}
        me = {"id": 1, "is_bot": True, "first_name": "Bot", "username": "mock_bot"}
        return {"getMe": me, "getWebhookInfo": {"url": ""}}.get(method, True)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if self.path.endswith("/chat/completions"):
            self._model(request)
        else:
            result = self._telegram(self.path.partition("?")[0].rpartition("/")[2], request)
            self._answer("application/json", json.dumps({"ok": True, "result": result}))

    do_GET = do_POST

    def log_message(self, *_):
        pass
