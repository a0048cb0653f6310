"""Choose the address and port that a server listens on, and tell the user where to find it."""

import errno
import ipaddress
import re
import socket
import threading
import unicodedata
import webbrowser
from typing import NamedTuple, Self

import psutil
from tornado.netutil import bind_sockets

from azul_aurum.core.errors import InvalidInput, why
from azul_aurum.core.language import _
from azul_aurum.core.text import quoted, whole_number

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
# The beginnings of the names of adapters that lead to containers, virtual machines and tunnels.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vm", "vbox", "virtual", "tun", "tap", "utun", "wg")
_BASE = re.compile(
    r"(?P<origin>https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?(?=/|$))?(?P<path>(/|^(?![^/]*\.)|$)([\w~-][\w.~-]*(/|$))*)",
    re.ASCII | re.IGNORECASE,
)
_BUSY = {errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE)}


class Base(NamedTuple):
    """The address at which visitors reach the server through a proxy."""

    origin: str = ""
    """The scheme, host and port. It is empty if they are the server's own."""
    path: str = "/"

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _BASE.fullmatch(unicodedata.normalize("NFKC", text).strip())
        if not found:
            raise InvalidInput(
                _(
                    "{address} is not an address like {example}, or a path like {path}.",
                    address=quoted(text),
                    example="https://school.example/azul/",
                    path="/azul/",
                )
            )
        origin, folders = (found["origin"] or "").lower(), found["path"].strip("/")
        # A browser leaves out the default port when it names an origin.
        origin = origin.removesuffix(":443" if origin.startswith("https:") else ":80")
        return cls(origin, f"/{folders}/" if folders else "/")


def listen(address: str, port: str | None, *, usual: int) -> list[socket.socket]:
    """Listen on the port that was asked for, or else on a free one, from the usual one upwards."""
    ports = [*range(usual, min(usual + 20, 2**16)), 0] if port is None else [whole_number(port, 0, 65535)]
    for number in ports:
        try:
            return bind_sockets(number, address)
        except UnicodeError:
            raise InvalidInput(_("{address} is not an address.", address=quoted(address))) from None
        except OSError as error:
            failure = error
    if failure.errno in _BUSY:
        raise InvalidInput(
            _("Port {port} is in use. Choose another with --port, or leave --port out.", port=number)
        )
    raise InvalidInput(
        _(
            "Cannot use the address {address} with port {port} ({reason}).",
            address=quoted(address),
            port=ports[0],
            reason=why(failure),
        )
    )


def free_port(address: str, port: str | None, *, usual: int) -> int:
    """Choose a port as `listen` does, and free it again, for a server that opens its own socket."""
    sockets = listen(address, port, usual=usual)
    number: int = sockets[0].getsockname()[1]
    for each in sockets:
        each.close()
    return number


def url(address: str, port: int, path: str) -> str:
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}{path}"


def local_addresses() -> list[str]:
    """Return this computer's network addresses, with the likeliest classroom network first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in running and entry.family == socket.AF_INET:
                address = ipaddress.ip_address(entry.address)
                if not (address.is_loopback or address.is_link_local):
                    ranked.append((name.lower().startswith(_VIRTUAL), not address.is_private, entry.address))
    return [address for *_rank, address in sorted(ranked)]


def announce(address: str) -> None:
    """Print the address at which the lessons are ready, and how to stop them."""
    print(_("The lessons are ready. If no browser opens, go to this address:"))
    print(f"\n    {address}\n")
    print(_("Keep this window open. To stop, press Ctrl+C here."))


def open_browser(address: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
