"""The model APIs of Anthropic, OpenAI and Google on loopback, with scripted replies."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Call:
    """A reply that calls a tool. Codex names an MCP server's tools by `namespace`."""

    name: str
    arguments: dict = field(default_factory=dict)
    namespace: str = ""


class Model(ThreadingHTTPServer):
    """Keeps each request that offers tools, and answers it with the next of `replies`, or else "Noted.".

    A reply is a text, a `Call`, or a function from the request to either. Requests for titles and the like offer no
    tools, and go to `asides`.
    """

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.asides, self.replies = [], [], []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def answer(self, request):
        if not request.get("tools"):
            self.asides.append(request)
            return "Noted."
        reply = self.replies.pop(0) if self.replies else "Noted."
        self.requests.append(request)
        return reply(request) if callable(reply) else reply

    def handle_error(self, *_):
        """A host may hang up at any time."""


def _messages(reply, id):
    if isinstance(reply, Call):
        block, reason = {"type": "tool_use", "id": f"toolu_{id}", "name": reply.name, "input": {}}, "tool_use"
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}
    else:
        block, reason = {"type": "text", "text": ""}, "end_turn"
        delta = {"type": "text_delta", "text": reply}
    usage = {"input_tokens": 100, "output_tokens": 5}
    message = {"id": f"msg_{id}", "type": "message", "role": "assistant", "model": "mock", "content": []}
    return [
        {"type": "message_start", "message": message | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
        {"type": "message_stop"},
    ]


def _responses(reply, id):
    if isinstance(reply, Call):
        item = {"type": "function_call", "call_id": id, "name": reply.name, "arguments": json.dumps(reply.arguments)}
        item |= {"namespace": reply.namespace} if reply.namespace else {}
    else:
        item = {"type": "message", "role": "assistant", "id": id, "content": [{"type": "output_text", "text": reply}]}
    usage = {"input_tokens": 100, "output_tokens": 5, "total_tokens": 105}
    return [
        {"type": "response.created", "response": {"id": id}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": id, "usage": usage}},
    ]


def _completions(reply, id):
    delta, reason = {"content": reply}, "stop"
    if isinstance(reply, Call):
        function = {"name": reply.name, "arguments": json.dumps(reply.arguments)}
        delta, reason = {"tool_calls": [{"index": 0, "id": id, "type": "function", "function": function}]}, "tool_calls"
    usage = {"prompt_tokens": 100, "completion_tokens": 5}
    return [
        {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}], "usage": usage},
    ]


def _gemini(reply, id):
    is_call = isinstance(reply, Call)
    part = {"functionCall": {"name": reply.name, "args": reply.arguments}} if is_call else {"text": reply}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return [{"candidates": [candidate], "usageMetadata": {"promptTokenCount": 100, "totalTokenCount": 105}}]


_APIS = {
    "/messages": _messages,
    "/responses": _responses,
    "/chat/completions": _completions,
    ":streamGenerateContent": _gemini,
    ":generateContent": _gemini,
}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, path = self.rfile.read(int(self.headers.get("Content-Length", 0))), self.path.partition("?")[0]
        api = next((api for ending, api in _APIS.items() if path.endswith(ending)), None)
        if not api:
            self.send_error(404)
            return
        events = api(self.server.answer(json.loads(body)), f"m{len(self.server.requests)}")
        kind, text = "text/event-stream", ""
        for event in events:
            text += f"event: {event['type']}\n" if "type" in event else ""
            text += f"data: {json.dumps(event)}\n\n"
        if path.endswith(":generateContent"):
            kind, text = "application/json", json.dumps(events[0])
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
