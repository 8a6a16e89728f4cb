"""A stand-in for Discord on 127.0.0.1: webhooks, channels, the gateway, and interactions.

It refuses what breaks Discord's documented limits, and notes that in `violations`, along with
anything that would ping or be public. A test can make it throttle, fail or hang.

The message, command and interaction bodies that it received were checked once against Discord's
OpenAPI description. All fitted except a file's `id`. discord.py sends that as a number, as
Discord's own example does, where the description wants a string.
"""

import asyncio
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from threading import Thread

from aiohttp import web

TOKEN = "the.bots.token"
APPLICATION = "4242"
EPHEMERAL = 64
BOT = {"id": APPLICATION, "username": "Herald", "discriminator": "0", "avatar": None, "bot": True}
OWNER = {"id": "7", "username": "the_dm", "discriminator": "0", "avatar": None}
MESSAGE_CONTENT = 1 << 19
_A_WINDOW = 5


@dataclass
class Exchange:
    """One interaction, and what the bot did about it."""

    payload: dict
    began: float = field(default_factory=time.monotonic)
    acknowledgements: int = 0
    response: dict | None = None
    messages: list = field(default_factory=list)
    files: dict = field(default_factory=dict)

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)

    @property
    def buttons(self):
        rows = (row for message in self.messages for row in message.get("components", ()))
        return {
            button["label"]: button["custom_id"] for row in rows for button in row["components"]
        }


def reply(body, status=200, **headers):
    """discord.py wants exactly this type, and believes a 429 only with a Via."""
    headers = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def throttle(seconds, everywhere=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return reply(body, 429, Retry_After=int(seconds) + 1)


def failure(status, code=0):
    return reply({"message": "No", "code": code}, status)


HANG, SAVE_AND_HANG, SAVE_AND_FAIL = "hang", "save and hang", "save and fail"


def _now():
    return datetime.now(UTC).isoformat()


class StandIn:
    def __init__(self):
        self.channels = defaultdict(list)
        """The text of what webhooks posted, by channel."""
        self.history = defaultdict(list)
        """Every message, by channel, oldest first."""
        self.script = defaultdict(deque)
        """The next answers, by channel, "read CHANNEL", "login", "callback" or "answer".

        None stands for the usual answer.
        """
        self.flags, self.unseen, self.no_history, self.forums = MESSAGE_CONTENT, set(), set(), set()
        """The application's flags, and the channels where the bot lacks a permission."""
        self.authorized = []
        """The path of each request that came with a token."""
        self.tries = defaultdict(int)
        self.violations, self.received, self.commands, self.exchanges = [], [], {}, {}
        self.window = 0.05
        self.logins, self.resumes, self.close_with, self.socket = 0, 0, None, None
        self._hooks, self._windows, self.ids = {}, {}, count(10**17)
        self._numbers = defaultdict(lambda: str(next(self.ids)))
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.do(self._start())

    def do(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(10)

    async def _start(self):
        app = web.Application(client_max_size=11 * 2**20, middlewares=[self._note_token])
        app.router.add_get("/api/v10/channels/{id}", self._channel)
        app.router.add_get("/api/v10/channels/{id}/messages", self._messages)
        app.router.add_get("/api/webhooks/{id}/{token}", self._webhook)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/api/v10/users/@me", self._login)
        app.router.add_get("/api/v10/oauth2/applications/@me", self._application)
        app.router.add_put("/api/v10/applications/{id}/commands", self._register)
        app.router.add_post("/api/v10/interactions/{id}/{token}/callback", self._callback)
        answers = f"/api/v10/webhooks/{APPLICATION}/{{token}}"
        app.router.add_patch(f"{answers}/messages/@original", self._answer)
        app.router.add_post(answers, self._answer)
        app.router.add_post("/api/webhooks/{id}/{token}", self._execute)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"

    def close(self):
        self.do(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def webhook(self, channel):
        number = next(self.ids)
        self._hooks[str(number), f"hush{number}"] = channel
        return f"http://{self.address}/api/webhooks/{number}/hush{number}"

    def thread(self, forum, name):
        """A webhook in a forum channel, with the id of one of its posts."""
        return f"{self.webhook(forum)}?thread_id={self._numbers[name]}"

    def write(self, channel, author, content, **more):
        """Someone types a message. It is returned, so that a test can edit or delete it."""
        number = OWNER["id"] if author == OWNER["username"] else self.id_of(author)
        user = {"id": number, "username": author, "discriminator": "0", "avatar": None}
        return self._keep(channel, self.saved({"content": content}) | {"author": user, **more})

    def edit(self, message, content):
        message.update(content=content, edited_timestamp=_now())

    def id_of(self, person):
        return self._numbers[f"@{person}"]

    def _keep(self, channel, message):
        self.history[channel].append(message)
        message.update(channel_id=self._numbers[channel], timestamp=_now())
        return message

    def dispatch(self, event, data):
        return self.socket.send_json({"op": 0, "t": event, "s": next(self.ids), "d": data})

    def _require(self, holds, rule):
        if not holds:
            self.violations.append(rule)
            raise web.HTTPBadRequest(text=rule)

    async def _scripted(self, name, save=lambda: None):
        self.tries[name] += 1
        answer = self.script[name].popleft() if self.script[name] else None
        if answer in (SAVE_AND_HANG, SAVE_AND_FAIL):
            save()
        if answer in (HANG, SAVE_AND_HANG):
            await asyncio.Future()
        return failure(502) if answer == SAVE_AND_FAIL else answer

    @web.middleware
    async def _note_token(self, request, handler):
        if "Authorization" in request.headers:
            self.authorized.append(request.path)
        return await handler(request)

    def _require_token(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise web.HTTPUnauthorized(text='{"code": 0}', content_type="application/json")

    def _named(self, number):
        return next(name for name, its in self._numbers.items() if its == number)

    async def _webhook(self, request):
        if (channel := self._hooks.get(tuple(request.match_info.values()))) is None:
            return failure(404, 10015)
        answer = await self._scripted(f"find {channel}")
        described = {
            "id": request.match_info["id"],
            "type": 1,
            "channel_id": self._numbers[channel],
        }
        return reply(described) if answer is None else answer

    async def _channel(self, request):
        self._require_token(request)
        channel = self._named(request.match_info["id"])
        last = self.history[channel][-1]["id"] if self.history[channel] else None
        return reply({"type": 15 if channel in self.forums else 0, "last_message_id": last})

    async def _messages(self, request):
        self._require_token(request)
        channel, limit = self._named(request.match_info["id"]), int(request.query.get("limit", 50))
        self._require(1 <= limit <= 100, "100 messages a page")
        if (answer := await self._scripted(f"read {channel}")) is not None:
            return answer
        if channel in self.unseen:
            return failure(403, 50001)
        found = [] if channel in self.no_history else self.history[channel]
        if "after" in request.query:
            found = [each for each in found if int(each["id"]) > int(request.query["after"])][
                :limit
            ]
        hidden = (
            {} if self.flags & (MESSAGE_CONTENT | 1 << 18) else {"content": "", "attachments": []}
        )
        return reply([each | hidden for each in reversed(found[-limit:])])

    async def _body(self, request):
        self._require(request.headers["User-Agent"].startswith("DiscordBot ("), "user agent")
        if request.content_type == "application/json":
            body, files = await request.json(), {}
        else:
            form = dict(await request.post())
            body = json.loads(form.pop("payload_json"))
            files = {part.filename: part.file.read() for part in form.values()}
        self.received.append((request.method, request.path, dict(request.query), body))
        return body, files

    def _check_message(self, body, files):
        self._require(
            0 < len(body["content"].encode("utf-16-le")) // 2 <= 2_000, "2,000 characters"
        )
        self._require(body.get("allowed_mentions") == {"parse": []}, "it could ping")
        self._require(all(len(data) <= 10 * 2**20 for data in files.values()), "10 MiB a file")
        rows = [row["components"] for row in body.get("components", ())]
        self._require(len(rows) <= 5 and all(0 < len(row) <= 5 for row in rows), "5 by 5 buttons")
        buttons = [button for row in rows for button in row]
        self._require(all(len(b["label"]) <= 80 >= len(b["custom_id"]) for b in buttons), "button")
        self._require(len({b["custom_id"] for b in buttons}) == len(buttons), "distinct buttons")

    def saved(self, body):
        return {
            "id": str(next(self.ids)), "channel_id": "1", "type": 0, "author": BOT, "tts": False,
            "content": body["content"], "components": body.get("components", []), "embeds": [],
            "attachments": [], "mentions": [], "mention_roles": [], "mention_everyone": False,
            "pinned": False, "edited_timestamp": None, "timestamp": "2026-01-01T00:00:00+00:00",
        }  # fmt: skip

    async def _execute(self, request):
        body, files = await self._body(request)
        channel = self._hooks.get((request.match_info["id"], request.match_info["token"]))
        if channel is None:
            return failure(404, 10015)
        self._check_message(body, files)
        self._require(request.query.get("wait") == "true", "a lost message would go unnoticed")
        if "thread_id" in request.query:
            channel = self._named(request.query["thread_id"])
        if channel in self.forums:
            return failure(400, 220001)

        def save():
            self.channels[channel].append(body["content"])
            return self._keep(channel, self.saved(body) | {"webhook_id": request.match_info["id"]})

        if (answer := await self._scripted(channel, save)) is not None:
            return answer
        now = time.monotonic()
        ends, used = self._windows.get(channel, (0, 0))
        ends, used = (ends, used + 1) if now < ends else (now + self.window, 1)
        if used > _A_WINDOW:
            return throttle(round(ends - now + 0.001, 3))
        self._windows[channel] = ends, used
        left, reset = _A_WINDOW - used, f"{ends - now + 0.001:.3f}"
        return reply(save(), X_RateLimit_Remaining=left, X_RateLimit_Reset_After=reset)

    async def _login(self, request):
        if (answer := await self._scripted("login")) is not None:
            return answer
        return reply(BOT) if request.headers["Authorization"] == f"Bot {TOKEN}" else failure(401)

    async def _application(self, request):
        blank = dict.fromkeys(("description", "icon", "bot_public", "bot_require_code_grant"))
        self._require_token(request)
        known = {"id": APPLICATION, "name": "Herald", "owner": OWNER, "flags": self.flags}
        return reply({**known, "verify_key": "", **blank})

    async def _register(self, request):
        commands, _ = await self._body(request)
        self._require(len(commands) <= 100, "100 commands")
        for command in commands:
            required = [option["required"] for option in command["options"]]
            self._require(len(required) <= 25, "25 options")
            self._require(required == sorted(required, reverse=True), "required options first")
            for each in (command, *command["options"]):
                self._require(re.fullmatch(r"[-_a-z0-9]{1,32}", each["name"]), "a name")
                # discord.py cuts a long description short with an ellipsis.
                self._require(re.fullmatch("[^…]{1,100}", each["description"]), "a description")
        self.commands = {command["name"]: command for command in commands}
        return reply([{**c, "id": next(self.ids), "application_id": APPLICATION} for c in commands])

    async def _callback(self, request):
        body, _ = await self._body(request)
        exchange, data = self.exchanges[request.match_info["token"]], body.get("data", {})
        answer = await self._scripted("callback", lambda: setattr(exchange, "response", body))
        exchange.acknowledgements += 1
        if answer is not None:
            return answer
        if exchange.response:
            return failure(400, 40060)
        self._require(time.monotonic() - exchange.began <= 3, "3 seconds to acknowledge")
        if body["type"] == 8:
            self._require(len(data["choices"]) <= 25, "25 suggestions")
            self._require(all(0 < len(c["name"]) <= 100 for c in data["choices"]), "a suggestion")
        elif body["type"] == 9:
            self._require(1 <= len(data["components"]) <= 5, "five fields in a modal")
            self._require(len(data["custom_id"]) <= 100, "a modal's id")
            for label in data["components"]:
                field = label["component"]
                self._require(len(data["title"]) <= 45 >= len(label["label"]), "a modal's words")
                self._require(field["max_length"] <= 4_000, "4,000 in a field")
                self._require(len(field.get("placeholder", "")) <= 100, "100 in a placeholder")
        else:
            self._require(body["type"] == 5 and data["flags"] & EPHEMERAL, "defer, in private")
        exchange.response = body
        return reply({"interaction": {"id": exchange.payload["id"], "type": 2}})

    async def _answer(self, request):
        body, files = await self._body(request)
        exchange = self.exchanges[request.match_info["token"]]
        self._require(exchange.response, "acknowledge first")
        self._require(time.monotonic() - exchange.began <= 15 * 60, "a token lasts 15 minutes")
        if request.method == "POST":
            self._require(exchange.messages, "the first answer edits the acknowledgement")
            self._require(body.get("flags", 0) & EPHEMERAL, "an answer in public")
        self._check_message(body, files)
        if (answer := await self._scripted("answer")) is not None:
            return answer
        exchange.messages.append(self.saved(body))
        exchange.files |= files
        return reply(exchange.messages[-1])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            sent = frame.json()
            self.logins += sent["op"] == 2
            self.resumes += sent["op"] == 6
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif self.close_with:
                await socket.close(code=self.close_with)
            elif sent["op"] == 6:
                self.socket = socket
                await self.dispatch("RESUMED", {})
            else:
                self._require(sent["d"]["intents"] == 0, "slash commands need no intents")
                self.socket = socket
                session = {"session_id": "s", "resume_gateway_url": f"ws://{self.address}/gateway"}
                await self.dispatch("READY", {"user": BOT, "guilds": [], **session})
        return socket
