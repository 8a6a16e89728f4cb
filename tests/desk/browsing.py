"""A DM without a browser, who reads the desk's pages in this process and presses their buttons."""

from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin

from kingdoms_ledger.desk.app import create_app
from kingdoms_ledger.desk.guards import new_code, on_this_computer
from kingdoms_ledger.desk.holder import CampaignHolder
from tests.web.visitor import Page, Visitor


class Buttons(HTMLParser):
    """Each button of a page that sends a form, with its attributes and its form's own HTML."""

    def __init__(self, html):
        super().__init__()
        self.found, self._html, self._button, self._form = [], html, None, None
        self._line_starts = [0, *(at + 1 for at, letter in enumerate(html) if letter == "\n")]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            line, column = self.getpos()
            start = self._line_starts[line - 1] + column
            self._form = given, self._html[start : self._html.index("</form>", start)]
        elif tag == "button" and given.get("type") != "button":
            self._button = given | {"words": "", "form": self._form}
            self.found.append(self._button)

    def handle_endtag(self, tag):
        if tag == "button":
            self._button = None

    def handle_data(self, data):
        if self._button is not None:
            self._button["words"] += data


class FormText:
    """One form's HTML, in the shape of a response, so that `Page` can read its controls."""

    status_code, headers = 200, {}

    def __init__(self, text):
        self.text = text


class DeskVisitor(Visitor):
    def __init__(self, campaign=None, path="campaign.ledger"):
        self.holder, code = CampaignHolder(Path(path), campaign), new_code()
        self.app = create_app(self.holder, on_this_computer(code))
        super().__init__(self.app, code)

    def press(self, page, label, answers=None, status=200):
        """Press the first button that has those words or that aria-label, as a browser would."""
        buttons = Buttons(page.html).found
        named = [b for b in buttons if label in (b["words"].strip(), b.get("aria-label"))]
        assert named, (label, [b.get("aria-label") or b["words"] for b in buttons], page.text)
        button, (form, html) = named[0], named[0]["form"]
        fields = Page(FormText(html), page.path).fields
        for name, answer in (answers or {}).items():
            fields.setlist(name, answer if isinstance(answer, list) else [answer])
        if "name" in button:
            fields.add(button["name"], button.get("value", ""))
        address = urljoin(page.path, button.get("formaction", form.get("action", "")))
        address = address.partition("#")[0]
        if button.get("formmethod", form.get("method", "get")) == "post":
            return self.send(address, fields, status)
        found = self.ask("GET", address.partition("?")[0], query_string=fields)
        assert found.status == status, found.text
        return found
