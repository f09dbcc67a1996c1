"""Making HTTP responses: JSON, errors in Rasa's form, and the files of a page."""

import json
import re
from collections.abc import Mapping
from http import HTTPStatus
from importlib.resources.abc import Traversable

from starlette.responses import Response

from nlupipe import __version__
from nlupipe.serving.server.responses import Error

JSON = "application/json"
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# Not `mimetypes`, which on Windows may take a script for plain text.
_PAGE_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_RASA_REASONS = {401: "NotAuthenticated", 403: "NotAuthorized"}
_FOLDERS = re.compile(r"""(?<![^\s'"(\[=])(?:[A-Za-z]:[\\/]+|\\\\+|/)(?:[^\\/:"\n]+(?<![\s'])[\\/]+)+""")


def json_reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """`content` as JSON."""
    return Response(json.dumps(content), status, headers, JSON)


def error_reply(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    """An error with the keys, and where it has them the reasons, of Rasa's errors."""
    reason = _RASA_REASONS.get(status) or HTTPStatus(status).phrase.replace(" ", "")
    body = Error(version=__version__, message=message, reason=reason, code=status)
    return json_reply(body.model_dump(), status, headers)


def page_reply(file: Traversable) -> Response:
    """An HTML, CSS or JavaScript file, with headers that let its page load nothing from elsewhere."""
    return Response(file.read_bytes(), headers=PAGE_HEADERS, media_type=_PAGE_TYPES[file.name.rpartition(".")[2]])


def without_folders(message: str) -> str:
    """Cuts each absolute path down to its file's name, since a client has no business with the machine's folders."""
    return _FOLDERS.sub("", message)
