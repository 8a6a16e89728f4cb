"""Reading a page as text."""

import json
import re
from html import unescape


def part(page, tag, id):
    return re.search(rf'<{tag} [^>]*id="{id}".*?</{tag}>', page, re.S)[0]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def slider(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def chart(page, title):
    return next(f for f in re.findall(r"<figure.*?</figure>", page, re.S) if f">{title}<" in f)


def marked(page):
    return set(re.findall(r"<title>(\w+: month [\d, ]+)</title>", page))
