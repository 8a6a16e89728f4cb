"""The real bot, run against the stand-in, and the people who type at it."""

import asyncio
import time
from contextlib import suppress
from threading import Thread

from kingdoms_ledger import Campaign
from kingdoms_ledger.campaign.gate import Gate
from kingdoms_ledger.discord.running import Bot

from .stand_in import APPLICATION, TOKEN, Exchange

_COMMAND, _BUTTON, _COMPLETION, _MODAL = 2, 3, 4, 5
_ANSWERING = ("CommandTree-invoker", "discord.py: on_interaction")


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.003)


class RunningBot:
    """It opens the ledger for itself, as a program of its own would."""

    def __init__(self, discord, path):
        self.discord, self._path, self.warnings = discord, path, []

    def start(self):
        ready, self._campaign = [], Campaign.open(self._path)
        bot = Bot(Gate(self._campaign), TOKEN, ready.append, self.warnings.append)

        async def run():
            self._task, self._loop = asyncio.current_task(), asyncio.get_running_loop()
            with suppress(asyncio.CancelledError):
                await bot.run()

        self._thread = Thread(target=asyncio.run, args=[run()], daemon=True)
        self._thread.start()
        until(lambda: ready or not self._thread.is_alive())
        assert ready

    def stop(self):
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(20)
        assert not self._thread.is_alive()
        self._campaign.close()

    def is_idle(self):
        async def idle():
            return not any(task.get_name() in _ANSWERING for task in asyncio.all_tasks())

        return asyncio.run_coroutine_threadsafe(idle(), self._loop).result(10)


class Person:
    def __init__(self, bot, name, number=None):
        self._bot, self._discord = bot, bot.discord
        number = number or str(next(self._discord.ids))
        self._user = {"id": number, "username": name, "discriminator": "0", "avatar": None}

    def types(self, command, wait=True, **options):
        return self._interact(_COMMAND, self._command(command, options), wait)

    def is_offered(self, command, **options):
        """The suggestions for the last option."""
        data = self._command(command, options)
        data["options"][-1]["focused"] = True
        data["options"][-1]["value"] = data["options"][-1]["value"].strip()  # as Discord does
        choices = self._interact(_COMPLETION, data).response["data"]["choices"]
        return [choice["value"] for choice in choices]

    def presses(self, label, answer):
        button = answer.buttons[label]
        message = next(m for m in answer.messages if button in str(m["components"]))
        return self.presses_id(button, message)

    def presses_id(self, button, message):
        return self._interact(_BUTTON, {"component_type": 2, "custom_id": button}, message=message)

    def fills_in(self, opened, text="", **answers):
        """A field that is given no answer is sent as the box opened with it."""
        modal, answers, fields = opened.response["data"], {"text": text, **answers}, []
        for field in (label["component"] for label in modal["components"]):
            value = answers.get(field["custom_id"], field.get("value", ""))
            box = {"type": 4, "custom_id": field["custom_id"], "id": 2, "value": value}
            fields.append({"type": 18, "id": 1, "component": box})
        return self._interact(_MODAL, {"custom_id": modal["custom_id"], "components": fields})

    def deliver(self, exchange, wait=True):
        """Given an exchange that is over, this is Discord sending the same interaction again."""
        before = exchange.acknowledgements
        self._discord.do(self._discord.dispatch("INTERACTION_CREATE", exchange.payload))
        until(lambda: exchange.acknowledgements > before or self._discord.violations)
        assert self._discord.violations == []
        until(lambda: not wait or self._bot.is_idle())
        return exchange

    def _command(self, name, options):
        kinds = {each["name"]: each["type"] for each in self._discord.commands[name]["options"]}
        given = [{"name": key, "type": kinds[key], "value": options[key]} for key in options]
        return {"id": "1", "name": name, "type": 1, "options": given}

    def _interact(self, kind, data, wait=True, **more):
        number = next(self._discord.ids)
        payload = {
            "id": str(number), "token": f"hush{number}", "application_id": APPLICATION,
            "type": kind, "version": 1, "data": data, "attachment_size_limit": 10 * 2**20,
            "guild_id": "1", "channel": {"id": "1", "type": 0, "name": "general", "position": 0},
            "member": {"user": self._user, "roles": [], "flags": 0, "joined_at": None}, **more,
        }  # fmt: skip
        self._discord.exchanges[payload["token"]] = exchange = Exchange(payload)
        return self.deliver(exchange, wait)
