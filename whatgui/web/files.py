"""The files that the server gives out. A request is looked up here, and never opens a path."""

import re
from functools import cache
from typing import NamedTuple
from zlib import crc32

from whatgui.resources import RESOURCES

FOLDER = RESOURCES / "web"
_LANGUAGE_FOLDER = re.compile(r"^/art/[A-Za-z-]+/")

# Not `mimetypes`, which reads the Windows registry, where JavaScript is often plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class StaticFile(NamedTuple):
    content_type: str
    body: bytes
    etag: str


@cache
def static_files() -> dict[str, StaticFile]:
    """By the path in their URL."""
    files = {}
    for path in FOLDER.rglob("*"):
        if content_type := _TYPES.get(path.suffix):
            body = path.read_bytes()
            url = "/" + path.relative_to(FOLDER).as_posix()
            files[url] = StaticFile(content_type, body, f'"{crc32(body):x}-{len(body)}"')
    files["/"] = files.pop("/index.html")
    return files


def static_file(path: str) -> StaticFile | None:
    """A language's folder in art/ holds only pictures with words. The rest are shared."""
    files = static_files()
    return files.get(path) or files.get(_LANGUAGE_FOLDER.sub("/art/", path))
