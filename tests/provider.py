"""An OpenAI-compatible server on loopback, whose "model" knows a few subjects."""

import json
import threading
import time
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUBJECTS = ("vegan dinner tofu 晚饭", "bicycle cycling vélo", "harbour marina boat", "choir sing alto")


def vector(text):
    values = [0.0] * 64
    for word in text.lower().replace(".", " ").replace("?", " ").split():
        subject = next((n for n, words in enumerate(SUBJECTS) if word in words.split()), None)
        values[8 + zlib.crc32(word.encode()) % 56 if subject is None else subject] += 1 if subject is None else 6
    return values


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.failures, self.keys = [], [], []
        self.delay = 0
        self.answer = lambda text: {}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def embedded(self):
        return [text for request in self.requests for text in request.get("input", [])]

    def handle_error(self, *_):
        """A client that gave up has closed its end."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.append(self.headers["Authorization"])
        time.sleep(self.server.delay)
        if self.server.failures:
            status, body = self.server.failures.pop(0), {}
        elif "POISON" in str(request):
            status, body = 400, {}
        elif "input" in request:
            items = [{"index": n, "embedding": vector(text)} for n, text in enumerate(request["input"])]
            status, body = 200, {"data": items[::-1]}
        else:
            answer = self.server.answer(request["messages"][-1]["content"])
            content = answer if isinstance(answer, str) else json.dumps(answer)
            status, body = 200, {"choices": [{"message": {"content": content}}]}
        if status == 200:
            self.server.requests.append(request)
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
