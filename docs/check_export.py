"""Check an export's hashes and dice, with nothing but Python's standard library.

Run `python check_export.py FILE`, and compare the seal that it prints with one that you kept.
"""

import hashlib
import hmac
import json
import sys
from pathlib import Path

with Path(sys.argv[1]).open(encoding="utf-8-sig") as file:
    lines = [(number, json.loads(text)) for number, text in enumerate(file, 1) if text.strip()]
(_, header), *rows, (_, end) = lines
if header not in ({"format": "kingdoms-ledger-export", "version": n} for n in (1, 2, 3)):
    sys.exit("not an export in format 1, 2 or 3")

digest, requests, position, highest, dice = "", "", 0, 0, 0
for number, row in rows:
    if row["type"] == "requests":
        requests = hashlib.sha256(f"{requests}{digest}\n{row['batch']}".encode()).hexdigest()
        if row["hash"] != requests:
            sys.exit(f"line {number}: wrong hash")
        continue

    position += 1
    texts = [digest, row["entry"]]
    for stream in sorted(row["events"]):
        texts += stream, row["events"][stream]
    digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()
    if (row["position"], row["hash"]) != (position, digest):
        sys.exit(f"line {number}: wrong hash")

    entry = json.loads(row["entry"])
    if entry.get("requests", requests) != requests:
        sys.exit(f"line {number}: requests are missing")
    highest = max(highest, entry["number"])
    if position == 1:
        secret = entry["dice_secret"].encode()
    for month, subject, purpose, index, sides, face, _, by_hand, of, salt in entry.get("dice", []):
        if by_hand:
            continue
        key = [month, subject, purpose, of, salt, index]
        text = json.dumps(key, separators=(",", ":"), ensure_ascii=False)
        rolled = int.from_bytes(hmac.digest(secret, text.encode(), "sha256"), "big")
        if face != rolled * sides // 2**256 + 1:
            sys.exit(f"line {number}: wrong die")
        dice += 1

seal = f"{highest}-{rows[-1][1]['hash'][:32]}"
if end != {"type": "end", "positions": position, "seal": seal}:
    sys.exit("the file is cut short")
print(f"{dice} dice checked. Seal: {seal}")
