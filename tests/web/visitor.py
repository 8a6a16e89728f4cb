"""A player without a browser: pages are fetched in this process, and forms sent as they stand."""

from html.parser import HTMLParser
from urllib.parse import urljoin

from werkzeug.datastructures import MultiDict

from kingdoms_ledger.campaign.gate import Gate
from kingdoms_ledger.web.app import create_app


class Page(HTMLParser):
    """Its words, its links, and what its controls hold."""

    def __init__(self, response, path):
        super().__init__()
        self.status, self.headers = response.status_code, response.headers
        is_picture = response.headers.get("Content-Type", "").startswith("image/")
        self.html = "" if is_picture else response.text
        self.path = path
        self.tags, self.links, self.fields = set(), [], MultiDict()
        self._words, self._open, self._name = [], None, None
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.tags.add(tag)
        self._open, self._name = tag, given.get("name", self._name)
        if tag == "a":
            self.links.append(given["href"])
        elif tag == "input" and "name" in given:
            if given.get("type") != "checkbox" or "checked" in given:
                self.fields.add(self._name, given.get("value", "on"))
        elif tag == "option" and "selected" in given:
            self.fields[self._name] = given["value"]

    def handle_endtag(self, tag):
        self._open = None

    def handle_data(self, data):
        if self._open == "textarea":
            self.fields[self._name] = data.removeprefix("\n")
        elif self._open not in ("style", "script"):
            self._words.append(data)


class Visitor:
    def __init__(self, app, code):
        self.code, self._client = code, app.test_client()

    def ask(self, method, address, **options):
        path = urljoin(f"/{self.code}/", address) if self.code else urljoin("/", address)
        response = self._client.open(path, method=method, **options)
        while response.location:  # the client's own following takes no relative address
            response = self._client.get(path := urljoin(path, response.location))
        return Page(response, path)

    def read(self, address, status=200):
        page = self.ask("GET", address)
        assert page.status == status, (address, page.text)
        return page

    def send(self, address, fields=None, status=200, **options):
        page = self.ask("POST", address, data=fields, **options)
        assert page.status == status, (address, page.text)
        return page

    def filled(self, address, answers):
        """The form at that address, with these answers beside those that it starts with."""
        return self.read(address).fields.to_dict() | answers

    def write(self, text, status=200):
        return self.send("orders", self.filled("orders", {"text": text}), status)


class Site:
    def __init__(self, campaign):
        self.campaign, self.warnings = campaign, []
        self.app = create_app(Gate(campaign), self.warnings.append)

    def invite(self, nation):
        return Visitor(self.app, self.campaign.invite(nation).code)
