"""The routes behind the page. They write files, so each has the guards of the server's managing routes."""

import threading
from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import Any, Literal, TypeVar

from pydantic import Field
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from nlupipe.data import Annotation
from nlupipe.errors import NlupipeError
from nlupipe.review.retraining import Retraining
from nlupipe.review.session import Json, Session
from nlupipe.serving.server.access import Guard
from nlupipe.serving.server.replies import error_reply, json_reply, page_reply
from nlupipe.serving.server.requests import Body, read_json, validated

MAX_SHOWN_MESSAGES = 1000
_PAGE = files("nlupipe.review") / "page"

B = TypeVar("B", bound=Body)


class _Listing(Body):
    view: Literal["group", "search", "labelled", "conflicts"]
    group: int = 0
    query: str = Field(default="", max_length=500)
    limit: int = Field(ge=1, le=MAX_SHOWN_MESSAGES)


class _Slot(Body):
    entity: str
    start: int
    end: int
    role: str | None = None
    group: str | None = None


class _Labelling(Body):
    messages: dict[str, list[_Slot]] = Field(max_length=MAX_SHOWN_MESSAGES)
    """The slots of each message, by its id."""
    intent: str | None
    """None discards the messages."""


class _Keeping(Body):
    calibrated: bool = False


def create_app(session: Session, retraining: Retraining, token: str | None) -> Starlette:
    """The ASGI application. Every route under /api takes a JSON object by POST."""
    guard, turn = Guard(token), threading.Lock()

    def messages(asked: _Listing) -> Json:
        views: dict[str, Callable[[], list[str]]] = {
            "group": lambda: session.open_in(asked.group),
            "search": lambda: session.search(asked.query),
            "labelled": session.labelled,
            "conflicts": session.conflicts,
        }
        keys = views[asked.view]()
        return {"total": len(keys), "messages": session.describe(keys[: asked.limit])}

    def label(asked: _Labelling) -> Json:
        spans = {key: [Annotation(**slot.model_dump()) for slot in slots] for key, slots in asked.messages.items()}
        session.label(spans, asked.intent)
        return {"overview": session.overview(), "conflicts": len(spans.keys() & session.conflicts())}

    def undo(_: Body) -> Json:
        keys = session.labels.undo()
        return {"overview": session.overview(), "ids": keys, "group": session.group_of(keys)}

    def retrain(_: Body) -> Json:
        retraining.start()
        return retraining.status

    def keep(asked: _Keeping) -> Json:
        session.model = retraining.keep(calibrated=asked.calibrated)
        return retraining.status

    def route(name: str, kind: type[B], answer: Callable[[B], Json]) -> Route:
        def in_turn(asked: B) -> Json:
            with turn:
                session.labels.refresh()
                return answer(asked)

        async def endpoint(request: Request) -> Response:
            body = await read_json(request)
            guard.admit_managing(request, body)
            return json_reply(await run_in_threadpool(in_turn, validated(kind, body)))

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    routes = [
        route("overview", Body, lambda _: session.overview()),
        route("messages", _Listing, messages),
        route("label", _Labelling, label),
        route("undo", Body, undo),
        route("retrain", Body, retrain),
        route("training", Body, lambda _: retraining.status),
        route("keep", _Keeping, keep),
        *(Route(f"/{file.name}".removesuffix("index.html"), _page_file(file.name)) for file in _PAGE.iterdir()),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: _refusal, NlupipeError: _refusal})


def _page_file(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return page_reply(_PAGE / name)

    return endpoint


async def _refusal(request: Request, error: Any) -> Response:
    if isinstance(error, HTTPException):
        return error_reply(error.status_code, error.detail, error.headers)
    return error_reply(400, str(error))
