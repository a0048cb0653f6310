"""A pupil without a browser, who makes the requests and sends the messages that a lesson's page does."""

import json
import re
import time
import uuid
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from azul_aurum.classroom.notebooks import WIDGET_VIEW
from tests.browser.harness import PATIENCE


class Simulated:
    def __init__(self, server):
        self.server, self.cookies = server, SimpleCookie()
        self.socket = self.seat = None
        self.heard = []  # the type of every message from a kernel
        self._http = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)

    def fetch(self, path, form=None, status=200):
        headers = {"Cookie": self._cookie, "Content-Type": "application/x-www-form-urlencoded"}
        body = None if form is None else urlencode(form | {"_xsrf": self.cookies["_xsrf"].value})
        self._http.request("GET" if form is None else "POST", path, body, headers)
        response = self._http.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        content = response.read()
        assert response.status == status, f"{path}: {response.status}"
        return content

    def ask(self, path, **form):
        return json.loads(self.fetch(path, form) or "{}")

    def become_teacher(self):
        self.fetch(self.server.teachers_url.removeprefix(self.server.origin), status=302)
        self.fetch("/lessons/en/class")

    def load(self, lesson, step):
        """The page, with the text. Returns the step's saved pictures."""
        self.leave()
        self.address = f"/lessons/{lesson}"
        query = "" if self.cookies else f"?token={self.server.token}"
        section = self.fetch(self.address + query).decode().split('<section class="step"')[step]
        self._slots = [int(number) for number in re.findall(r'id="slot-(\d+)"', section)]
        return [self.fetch(self.address + source) for source in re.findall(r'src="(\?picture=\d+)"', section)]

    def go_live(self, files=()):
        """Take a seat, fetch the front end's files, and display the step's widget."""
        self.seat = self.ask(self.address)
        for path in files:
            self.fetch(path)
        while self.seat["state"] == "preparing":
            self.seat = self.pulse(outputs="true")
        assert self.seat["state"] == "ready", self.seat
        kernel, self._session = f"/api/kernels/{self.seat['kernel']}", uuid.uuid4().hex
        self.fetch(kernel)
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{self.server.port}{kernel}/channels?session_id={self._session}",
            PATIENCE,
            cookie=self._cookie,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            http_no_proxy=["127.0.0.1"],
        )
        self.models, control = {}, uuid.uuid4().hex
        self._send("kernel_info_request", {})
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", opening, {"version": "1.0.0"})
        self._tell(control, method="request_states")
        self._send("comm_close", {"comm_id": control, "data": {}})
        for output in (output for slot in self._slots for output in self.seat["outputs"][slot]):
            assert "fault" not in output, output
            if view := output["data"].get(WIDGET_VIEW):
                root = view["model_id"]
                self._tell(root, method="update", state={"_view_count": self.models[root]["_view_count"] + 1})
                self._parts = self.models[root]["children"][0].removeprefix("IPY_MODEL_")

    def open(self, lesson, step):
        self.load(lesson, step)
        self.go_live()

    def pulse(self, **form):
        return self.ask(f"/pulse/{self.seat['kernel']}", room=self.seat["room"], used="true", **form)

    def leave(self):
        if self.socket:
            self.drop()
            self.ask(f"/voila/api/shutdown/{self.seat['kernel']}")

    def drop(self):
        """As when the Wi-Fi goes: with no goodbye."""
        self.socket.shutdown()
        self.socket = None

    def close(self):
        self.leave()
        self._http.close()

    @property
    def scene(self):
        return json.loads(self.models[self._board]["scene"])

    def buttons(self):
        """The names of those that can be pressed."""
        rows = self._children(self._parts)
        marks = [self.models[each] for row in rows for each in self._children(row)]
        marks = [each["_dom_classes"] for each in marks if not each.get("disabled")]
        return [each[2].removeprefix("aa-named-") for each in marks if "aa-gone" not in each]

    def click(self, control, value=""):
        """Returns the seconds until all of the answer was here."""
        began = time.monotonic()
        event = {"control": control, "value": value, "context": self.scene["context"]}
        self._tell(self._board, method="custom", content=event)
        return time.monotonic() - began

    @property
    def _board(self):
        return next(each for each in self._children(self._parts) if "scene" in self.models[each])

    @property
    def _cookie(self):
        return "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())

    def _children(self, model):
        return [each.removeprefix("IPY_MODEL_") for each in self.models[model].get("children", ())]

    def _tell(self, comm, **data):
        self._send("comm_msg", {"comm_id": comm, "data": data})

    def _send(self, kind, content, metadata=None):
        """Returns when the kernel has dealt with it."""
        sent = uuid.uuid4().hex
        header = {
            "msg_type": kind,
            "msg_id": sent,
            "session": self._session,
            "username": "",
            "version": "5.3",
        }
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1(parts, "shell"))
        while True:
            if not (frame := self.socket.recv()):
                raise ConnectionError("The server closed the socket.")
            header, parent, _metadata, content = map(json.loads, deserialize_msg_from_ws_v1(frame)[1][:4])
            self.heard.append(header["msg_type"])
            data = content.get("data", {})
            if "states" in data:
                self.models = {model: each["state"] for model, each in data["states"].items()}
            elif "state" in data:
                self.models.setdefault(content["comm_id"], {}).update(data["state"])
            elif parent.get("msg_id") == sent and content.get("execution_state") == "idle":
                return
