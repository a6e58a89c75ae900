"""A local file server with the faults that real ones have."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Server:
    def __init__(self):
        self.files = {}
        self.requests = []
        self.honours_range = True
        self.honours_if_range = True
        self.tags = True
        self.lengths = True
        self.content_type = "application/octet-stream"
        # One entry per coming request: ("cut", bytes), ("stall", bytes), ("status", code) or ("hang up", 0).
        self.mishaps = []
        self.go_on = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self._http.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.go_on.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server.owner
        server.requests.append((self.path, self.headers.get("Range")))
        mishap, amount = server.mishaps.pop(0) if server.mishaps else (None, None)
        if mishap == "hang up":
            return
        if mishap == "status" or self.path not in server.files:
            self.send_error(amount if mishap == "status" else 404)
            return
        body = self._send_head(server, server.files[self.path])
        self.wfile.write(body[:amount])
        if mishap == "stall":
            server.go_on.wait(20)
            self.wfile.write(body[amount:])

    def _send_head(self, server, data):
        tag = f'"{hashlib.sha256(data).hexdigest()}"'
        same = not server.honours_if_range or self.headers.get("If-Range", tag) == tag
        start = 0
        if server.honours_range and same and "Range" in self.headers:
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        if start >= len(data):
            self.send_error(416)
            return b""
        self.send_response(206 if start else 200)
        self.send_header("Content-Type", server.content_type)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        if server.tags:
            self.send_header("ETag", tag)
        if server.lengths:
            self.send_header("Content-Length", str(len(data) - start))
        self.end_headers()
        return data[start:]

    def log_message(self, *_):
        pass
