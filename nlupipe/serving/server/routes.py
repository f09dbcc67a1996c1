"""The HTTP routes: Rasa's, with its bodies and status codes, and a few more."""

import json
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from importlib.resources import files
from time import perf_counter

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from nlupipe import NlupipeError, __version__
from nlupipe.serving.answers import Failure, to_json
from nlupipe.serving.server.access import Guard, ModelsFolder
from nlupipe.serving.server.openapi import openapi
from nlupipe.serving.server.schemas import BatchRequest, ParseRequest, SwapRequest, read_json, validated
from nlupipe.serving.server.service import Service
from nlupipe.serving.server.settings import ServerSettings

Endpoint = Callable[[Request], Awaitable[Response]]

_JSON = "application/json"
_DIALOGUE_PATHS = ("/webhooks/", "/conversations/", "/domain", "/model/predict")
_PLAYGROUND_TYPES = {"index.html": "text/html", "playground.css": "text/css", "playground.js": "text/javascript"}
_PLAYGROUND_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def create_app(service: Service, settings: ServerSettings) -> Starlette:
    api = _Api(service, settings)
    endpoints: dict[str, dict[str, Endpoint]] = {
        "/model/parse": {"POST": api.parse},
        "/model/parse/batch": {"POST": api.parse_batch},
        "/model": {"PUT": api.swap, "DELETE": api.unload},
        "/status": {"GET": api.status},
        "/metrics": {"GET": api.metrics},
        "/ready": {"GET": api.ready},
        "/health": {"GET": _health},
        "/version": {"GET": _version},
        "/openapi.json": {"GET": _openapi},
        "/": {"GET": _home},
        "/playground.css": {"GET": _asset},
        "/playground.js": {"GET": _asset},
    }
    # Rasa takes a closing slash too, and few clients follow a redirect with their body.
    routes = [
        Route(spelling, api.counted(path, methods), methods=[*methods])
        for path, methods in endpoints.items()
        for spelling in dict.fromkeys((path, f"{path.rstrip('/')}/"))
    ]
    cors = Middleware(CORSMiddleware, settings.cors, allow_methods=["POST"], allow_headers=["Authorization"])
    return Starlette(
        routes=routes, middleware=[cors] if settings.cors else [], exception_handlers={HTTPException: _no_such_route}
    )


class _Api:
    def __init__(self, service: Service, settings: ServerSettings) -> None:
        self._service = service
        self._guard = Guard(settings)
        self._folder = ModelsFolder(settings.model)

    def counted(self, path: str, methods: dict[str, Endpoint]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            started = perf_counter()
            try:
                response = await methods["GET" if request.method == "HEAD" else request.method](request)
            except HTTPException as error:
                response = _error(error.status_code, error.detail, error.headers)
            except NlupipeError as error:
                response = _error(400, str(error))
            self._service.metrics.count_request(path, response.status_code, perf_counter() - started)
            return response

        return endpoint

    async def parse(self, request: Request) -> Response:
        body = await read_json(request)
        self._guard.admit_parsing(request, body)
        if request.scope["query_string"] and request.query_params.get("emulation_mode"):
            raise HTTPException(400, "'emulation_mode' is not supported: results have Rasa's own form.")
        asked = validated(ParseRequest, body)
        [answer] = await self._service.parse([asked.text], asked.options())
        if isinstance(answer, Failure):
            raise HTTPException(500 if answer.stack else 400, answer.reason)
        return Response(answer.json, media_type=_JSON)

    async def parse_batch(self, request: Request) -> Response:
        body = await read_json(request)
        self._guard.admit_parsing(request, body)
        asked = validated(BatchRequest, body)
        answers = await self._service.parse(asked.texts, asked.options())
        results = ",".join(to_json(answer) if isinstance(answer, Failure) else answer.json for answer in answers)
        return Response(f'{{"results":[{results}]}}', media_type=_JSON)

    async def swap(self, request: Request) -> Response:
        body = await read_json(request)
        self._guard.admit_managing(request, body)
        await self._service.load(self._folder.find(validated(SwapRequest, body).model_file))
        return Response(status_code=204)

    async def unload(self, request: Request) -> Response:
        self._guard.admit_managing(request, await read_json(request))
        await self._service.unload()
        return Response(status_code=204)

    async def status(self, request: Request) -> Response:
        self._guard.admit_managing(request)
        return _json(self._service.pool.status | {"num_active_training_jobs": 0})

    async def metrics(self, request: Request) -> Response:
        self._guard.admit_managing(request)
        return Response(self._service.metrics.text(), media_type="text/plain; version=0.0.4")

    async def ready(self, request: Request) -> Response:
        if not self._service.is_ready:
            raise HTTPException(503, "No model is loaded.")
        return _json({"status": "ready"})


async def _health(request: Request) -> Response:
    return _json({"status": "ok"})


async def _version(request: Request) -> Response:
    return _json({"version": __version__, "minimum_compatible_version": "0.1.0"})


async def _openapi(request: Request) -> Response:
    return _json(openapi())


async def _home(request: Request) -> Response:
    """The playground for a browser, and a greeting like Rasa's for a health check."""
    is_browser = "text/html" in request.headers.get("accept", "")
    response = _playground_file("index.html") if is_browser else PlainTextResponse(f"Hello from nlupipe: {__version__}")
    response.headers["Vary"] = "Accept"
    return response


async def _asset(request: Request) -> Response:
    return _playground_file(request.scope["path"].strip("/\n"))


def _playground_file(name: str) -> Response:
    content = (files("nlupipe.serving.server") / "playground" / name).read_bytes()
    return Response(content, headers=_PLAYGROUND_HEADERS, media_type=_PLAYGROUND_TYPES[name])


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = f"There is no {request.method} at this path. /openapi.json lists the routes."
    if request.scope["path"].startswith(_DIALOGUE_PATHS):
        message = "nlupipe only parses. Keep Rasa's server for conversations, with 'nlu: {url: ...}' in endpoints.yml."
    return _error(error.status_code, message, error.headers)


def _json(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(content), status, headers, _JSON)


def _error(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    """With the keys, and where it has them the reasons, of Rasa's errors."""
    reason = {401: "NotAuthenticated", 403: "NotAuthorized"}.get(status) or HTTPStatus(status).phrase.replace(" ", "")
    body = {"version": __version__, "status": "failure", "message": message, "reason": reason, "code": status}
    return _json(body | {"details": {}, "help": None}, status, headers)
