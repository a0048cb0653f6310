"""A bad network: a relay on loopback, between a browser and one of our test servers."""

import re
import socket
import socketserver
import threading
from contextlib import suppress


class Fault:
    """Strikes the first request that matches, or with `later`, the first answer after it that holds those bytes.

    "drop" closes the connection with nothing sent, "cut" closes it halfway through, and "stall" holds the
    answer until `over` is set.
    """

    def __init__(self, how, request, later=b""):
        self.how, self.request, self.later = how, re.compile(request.encode()), later
        self.struck, self.over = threading.Event(), threading.Event()


class _Connection(socketserver.BaseRequestHandler):
    fault = None

    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as self.upstream:
            threading.Thread(target=self.answer, daemon=True).start()
            while data := self.request.recv(65536):
                if (fault := self.server.fault) and fault.request.match(data):
                    self.fault = fault
                self.upstream.sendall(data)
            self.upstream.shutdown(socket.SHUT_RDWR)

    def answer(self):
        with suppress(OSError):
            while data := self.upstream.recv(65536):
                if (fault := self.fault) and not fault.struck.is_set() and fault.later in data:
                    fault.struck.set()
                    if fault.how == "cut":
                        self.request.sendall(data[: len(data) // 2])
                    if fault.how != "stall":
                        break
                    fault.over.wait()
                self.request.sendall(data)
        with suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 50
    fault = None

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target, self.origin = server.port, f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
