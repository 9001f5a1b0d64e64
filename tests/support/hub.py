"""A stand-in for the model hub, on loopback."""

import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Hub:
    files: dict
    """{path: bytes}"""
    address: str = ""
    requests: list = field(default_factory=list)
    """The path and headers of each."""
    faults: dict = field(default_factory=dict)
    """{path: a list of ("stall" or "drop", bytes to send first)}. Each answer uses up one."""


@contextmanager
def serve(files, tls=None):
    """Serves {path: bytes} as the real hub does: behind a redirect, and from any offset."""
    hub, closing = Hub(files), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            hub.requests.append((self.path, dict(self.headers)))
            path = self.path.removeprefix("/cdn")
            if path not in files:
                self.send_error(404)
            elif path == self.path:
                self.send_response(302)
                self.send_header("Location", f"/cdn{path}")
                self.end_headers()
            else:
                with suppress(ConnectionError):
                    self.send_file(files[path], *(hub.faults[path].pop(0) if hub.faults.get(path) else (None, None)))

        def send_file(self, body, fault, length):
            start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", str(len(body) - start))
            if start:
                self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
            self.end_headers()
            self.wfile.write(body[start:][:length])
            if fault == "stall":
                closing.wait()

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    hub.address = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
    try:
        yield hub
    finally:
        closing.set()
        server.shutdown()
        server.server_close()
