"""The HTTP routes: Rasa's, with its bodies and status codes, and a few more."""

from collections.abc import Awaitable, Callable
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
from nlupipe.serving.server.replies import JSON, error_reply, json_reply, page_reply, without_folders
from nlupipe.serving.server.requests import BatchRequest, ParseRequest, SwapRequest, read_json, validated
from nlupipe.serving.server.responses import Status
from nlupipe.serving.server.service import Service
from nlupipe.serving.server.settings import ServerSettings

Endpoint = Callable[[Request], Awaitable[Response]]

_GREETING = f"Hello from nlupipe: {__version__}"
_DIALOGUE_PATHS = ("/webhooks/", "/conversations/", "/domain", "/model/predict")
_PLAYGROUND = files("nlupipe.serving.server") / "playground"


def create_app(service: Service, settings: ServerSettings) -> Starlette:
    """The ASGI application."""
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
        self._guard = Guard(settings.token, settings.cors)
        self._folder = ModelsFolder(settings.model)

    def counted(self, path: str, methods: dict[str, Endpoint]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            started = perf_counter()
            try:
                response = await methods["GET" if request.method == "HEAD" else request.method](request)
            except HTTPException as error:
                response = error_reply(error.status_code, error.detail, error.headers)
            except NlupipeError as error:
                response = error_reply(400, without_folders(str(error)))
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
        return Response(answer.json, media_type=JSON)

    async def parse_batch(self, request: Request) -> Response:
        body = await read_json(request)
        self._guard.admit_parsing(request, body)
        asked = validated(BatchRequest, body)
        answers = await self._service.parse(asked.texts, asked.options())
        results = ",".join(to_json(answer) if isinstance(answer, Failure) else answer.json for answer in answers)
        return Response(f'{{"results":[{results}]}}', media_type=JSON)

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
        return json_reply(Status(**self._service.pool.status).model_dump())

    async def metrics(self, request: Request) -> Response:
        self._guard.admit_managing(request)
        return Response(self._service.metrics.text(), media_type="text/plain; version=0.0.4")

    async def ready(self, request: Request) -> Response:
        if not self._service.is_ready:
            raise HTTPException(503, "No model is loaded, or no worker is running.")
        return json_reply({"status": "ready"})


async def _health(request: Request) -> Response:
    return json_reply({"status": "ok"})


async def _version(request: Request) -> Response:
    return json_reply({"version": __version__, "minimum_compatible_version": "0.1.0"})


async def _openapi(request: Request) -> Response:
    return json_reply(openapi())


async def _home(request: Request) -> Response:
    """The playground for a browser, and a greeting like Rasa's for a health check."""
    is_browser = "text/html" in request.headers.get("accept", "")
    response = page_reply(_PLAYGROUND / "index.html") if is_browser else PlainTextResponse(_GREETING)
    response.headers["Vary"] = "Accept"
    return response


async def _asset(request: Request) -> Response:
    return page_reply(_PLAYGROUND / request.scope["path"].strip("/\n"))


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = f"There is no {request.method} at this path. /openapi.json lists the routes."
    if request.scope["path"].startswith(_DIALOGUE_PATHS):
        message = "nlupipe only parses. Keep Rasa's server for conversations, with 'nlu: {url: ...}' in endpoints.yml."
    return error_reply(error.status_code, message, error.headers)
