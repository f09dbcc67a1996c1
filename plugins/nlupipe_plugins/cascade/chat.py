"""Calls to an OpenAI-compatible API, which end in time and send the key nowhere else."""

import json
import os
import re
from contextlib import suppress
from email.message import Message as Headers
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic, sleep, time
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

# The name is fixed. As an option, it would let a model file send any secret of the machine to its address.
KEY_VARIABLE = "NLUPIPE_LLM_KEY"
MAX_REPLY_BYTES = 2**20
MAX_PAUSE_SECONDS = 300
_ATTEMPTS = 4
_FIRST_PAUSE_SECONDS = 0.5
_REASON_LENGTH = 300
_PATH = "/chat/completions"
_TOO_LONG = re.compile(r"context (?:size|length|window)")
_STOPPED = {
    "length": "the model ran out of tokens before its answer ended; let it reason less, or give it a larger context",
    "content_filter": "the server's content filter withheld the reply",
}


class NoReply(Exception):
    """Its text says why, and holds neither the key nor the user's message."""


class _Response(NamedTuple):
    status: int
    headers: Headers
    content: bytes


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any) -> None:
        return None


class ChatClient:
    """Remembers, for all threads, what the server has refused and how long it has asked to be left alone."""

    def __init__(self, url: str, timeout: float, parameters: dict[str, Any]) -> None:
        address = urlsplit(url)
        self._url = address._replace(path=address.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl()
        self._is_azure = bool(address.query)
        self._timeout = timeout
        self._parameters = parameters
        self._defaults: dict[str, Any] = {"temperature": 0}
        self._paused_until = 0.0

    def complete(self, body: dict[str, Any], private: str) -> Any:
        """The JSON that the model wrote. Raises NoReply, whose text leaves out `private`, if there is none in time."""
        deadline = monotonic() + self._timeout
        failure = "the server has asked for a pause, which is not over"
        for attempt in range(_ATTEMPTS):
            if self._paused_until >= deadline:
                break
            sleep(max(0, self._paused_until - monotonic()))
            sent = {key: value for key, value in (self._defaults | self._parameters).items() if value is not None}
            response = self._post_until(deadline, sent | body)
            if response.status == 200:
                return _written(response.content, private)
            reason = _reason(response.content)
            failure = f"the server answered with status {response.status}{_quoted(reason, private)}"
            if response.status in (401, 403):
                raise NoReply(f"{failure}; check the key in {KEY_VARIABLE}")
            if response.status == 400 and _TOO_LONG.search(reason):
                raise NoReply(f"{failure}; set the option 'context' to no more than the model's")
            if response.status in (429, 503) and b"insufficient_quota" not in response.content:
                pause = _retry_after(response.headers, _FIRST_PAUSE_SECONDS * 2**attempt)
                self._paused_until = max(self._paused_until, monotonic() + min(pause, MAX_PAUSE_SECONDS))
            elif response.status == 400 and "temperature" in reason and "temperature" in sent.keys() - self._parameters:
                self._defaults = {}  # Reasoning models take only their own.
            else:
                break
        raise NoReply(failure)

    def _post_until(self, deadline: float, body: dict[str, Any]) -> _Response:
        """A socket's timeout holds for each read, so a thread bounds the whole call."""
        outcomes = SimpleQueue[_Response | NoReply]()
        Thread(target=lambda: outcomes.put(self._post(deadline, body)), daemon=True).start()
        try:
            outcome = outcomes.get(timeout=max(0, deadline - monotonic()))
        except Empty:
            raise self._too_late() from None
        if isinstance(outcome, NoReply):
            raise outcome
        return outcome

    def _post(self, deadline: float, body: dict[str, Any]) -> _Response | NoReply:
        content = b""
        try:
            request = Request(self._url, json.dumps(body).encode(), self._headers())
            try:
                response = build_opener(_NoRedirects).open(request, timeout=self._timeout)
            except HTTPError as error:
                response = error
            with response:
                while chunk := response.read1(2**16):
                    content += chunk
                    if len(content) > MAX_REPLY_BYTES:
                        return NoReply(f"the reply is over the limit of {MAX_REPLY_BYTES >> 20} MB")
                    if monotonic() > deadline:
                        return self._too_late()
        except TimeoutError:
            return self._too_late()
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)  # Not its whole text: a ValueError quotes the header with the key.
            return NoReply(f"the request failed ({getattr(cause, 'strerror', None) or type(cause).__name__})")
        return _Response(response.status, response.headers, content)

    def _headers(self) -> dict[str, str]:
        headers = {"Content-Type": "application/json", "User-Agent": "nlupipe"}
        if key := _key():
            headers["Authorization"] = f"Bearer {key}"
            # Azure's versioned API takes a key in a header of its own, and only an Entra token, a JWT, as the bearer.
            if self._is_azure and not key.startswith("eyJ"):
                headers["api-key"] = key
        return headers

    def _too_late(self) -> NoReply:
        return NoReply(
            f"no reply came within {self._timeout:g} s; reasoning or a slow server may need a longer 'timeout'"
        )


def _key() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _retry_after(headers: Headers, default: float) -> float:
    """In seconds. OpenAI and Azure also state milliseconds, and HTTP allows a date."""
    for name, scale in (("Retry-After-Ms", 0.001), ("Retry-After", 1)):
        with suppress(ValueError):
            return max(0, scale * float(headers.get(name, "")))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(headers.get("Retry-After", "")).timestamp() - time())
    return default


def _written(content: bytes, private: str) -> Any:
    try:
        choice = json.loads(content)["choices"][0]
        text, refusal, stop = (
            choice["message"].get("content"),
            choice["message"].get("refusal"),
            choice.get("finish_reason"),
        )
        if isinstance(text, list):  # Some reasoning models answer in parts, of which the thinking is one.
            text = "".join(part["text"] for part in text if part["type"] == "text")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NoReply(f"the reply is not a chat completion{_quoted(_reason(content), private)}") from None
    if refusal:
        raise NoReply(f"the model refused{_quoted(str(refusal), private)}")
    # A server that does not hold the model to the schema leaves in its thinking, and a fence around the answer.
    for answer in (text, text.partition("</think>")[2]) if isinstance(text, str) else ():
        with suppress(ValueError, RecursionError):
            return json.loads(answer.strip().removeprefix("```json").strip("`"))
    raise NoReply(_STOPPED.get(str(stop), "the reply is not a chat completion that holds JSON"))


def _reason(content: bytes) -> str:
    """The words of an error, wherever OpenAI, Azure, Gemini, vLLM, Ollama or a plain-text server puts them."""
    try:
        found = json.loads(content)
    except (ValueError, RecursionError):
        text = content.decode(errors="replace").strip()
        return "" if text.startswith("<") else text
    while isinstance(found, dict | list) and found:
        if isinstance(found, list):
            found = found[0]
        else:
            found = next((found[key] for key in ("error", "message", "detail", "msg") if found.get(key)), None)
    return found if isinstance(found, str) else ""


def _quoted(reason: str, private: str) -> str:
    """The server's words as a part of a line in a log."""
    if _key():
        reason = reason.replace(_key(), "[the key]")
    for said in {private, json.dumps(private)[1:-1]}:
        reason = re.sub(rf"(?<!\w){re.escape(said)}(?!\w)", "[the message]", reason)
    shown = "".join(filter(str.isprintable, " ".join(reason.split())))[:_REASON_LENGTH]
    return f' ("{shown}")' if shown else ""
