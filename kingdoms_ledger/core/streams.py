"""The names of streams."""


def stream_of(part: str, nation: str) -> str:
    """Each part keeps one stream of events for each nation, and may keep one for none."""
    return f"{part}/{nation}" if nation else part


def split_stream(stream: str) -> tuple[str, str]:
    part, _, nation = stream.partition("/")
    return part, nation
