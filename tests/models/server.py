"""A local file server with the faults that real ones have."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Server:
    def __init__(self, tls=None):
        self.files = {}
        self.requests = []
        self.headers = []
        self.redirects = {}
        self.honours_range = True
        self.lengths = True
        self.content_type = "application/octet-stream"
        # One entry per coming request: ("cut", bytes), ("stall", bytes), ("status", code) or ("hang up", 0).
        self.mishaps = []
        self.go_on = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self._http.handle_error = lambda *_: None
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.go_on.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server.owner
        server.requests.append((self.path, self.headers.get("Range")))
        server.headers.append(self.headers)
        if self.path in server.redirects:
            self.send_response(302)
            self.send_header("Location", server.redirects[self.path])
            self.end_headers()
            return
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
        start = 0
        if server.honours_range and "Range" in self.headers:
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        if start >= len(data):
            self.send_error(416)
            return b""
        self.send_response(206 if start else 200)
        self.send_header("Content-Type", server.content_type)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        if server.lengths:
            self.send_header("Content-Length", str(len(data) - start))
        self.end_headers()
        return data[start:]

    def log_message(self, *_):
        pass
