"""The OpenAPI description of the routes. The schemas come from the classes of the requests and responses."""

from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from nlupipe import __version__
from nlupipe.serving.server.requests import BatchRequest, ParseRequest, SwapRequest
from nlupipe.serving.server.responses import BatchResult, Error, Health, Result, Status, Version

_REFERENCE = "#/components/schemas/{model}"
_ERRORS = {
    400: "The body, or the model that it names, is bad.",
    401: "The token is missing or wrong.",
    403: "The call comes from another site, or the file lies outside the models folder.",
    408: "The body did not arrive in time.",
    409: "No model is loaded.",
    413: "The body is too large.",
    500: "A component failed on this text.",
    503: "The server cannot take requests now.",
}


class _Operation(NamedTuple):
    method: str
    path: str
    name: str
    summary: str
    answer: type[BaseModel] | type[str] | None
    errors: tuple[int, ...] = ()
    request: type[BaseModel] | None = None


_OPERATIONS = [
    _Operation("post", "/model/parse", "parse", "Parse a text.", Result, (*_ERRORS,), ParseRequest),
    _Operation("post", "/model/parse/batch", "parseBatch", "Parse several.", BatchResult, (*_ERRORS,), BatchRequest),
    _Operation("put", "/model", "swapModel", "Swap the model.", None, (400, 401, 403, 413), SwapRequest),
    _Operation("delete", "/model", "unloadModel", "Unload the model.", None, (401, 403)),
    _Operation("get", "/status", "status", "Describe the model.", Status, (401, 403, 409)),
    _Operation("get", "/metrics", "metrics", "Metrics for Prometheus.", str, (401, 403)),
    _Operation("get", "/ready", "ready", "Whether a worker can parse.", Health, (503,)),
    _Operation("get", "/health", "health", "Whether the server is alive.", Health),
    _Operation("get", "/version", "version", "The version of nlupipe.", Version),
    _Operation("get", "/", "home", "A greeting, or the playground for a browser.", str),
]


def openapi() -> dict[str, Any]:
    """The document that `/openapi.json` serves."""
    paths: dict[str, dict[str, Any]] = {}
    bodies: list[type[BaseModel]] = [Error]
    for operation in _OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method] = _described(operation)
        bodies += [body for body in (operation.answer, operation.request) if body and issubclass(body, BaseModel)]
    _, schemas = models_json_schema([(body, "validation") for body in bodies], ref_template=_REFERENCE)
    tokens = {
        "bearer": {"type": "http", "scheme": "bearer"},
        "query": {"type": "apiKey", "in": "query", "name": "token"},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "nlupipe", "version": __version__},
        "paths": paths,
        "components": {"schemas": schemas["$defs"], "securitySchemes": tokens},
    }


def _described(operation: _Operation) -> dict[str, Any]:
    answer = operation.answer
    done = {"200": {"description": "The answer.", **_content(answer)}} if answer else {"204": {"description": "Done."}}
    failed = {str(status): {"description": _ERRORS[status], **_content(Error)} for status in operation.errors}
    described: dict[str, Any] = {"operationId": operation.name, "summary": operation.summary}
    if operation.request:
        described["requestBody"] = {"required": True, **_content(operation.request)}
    if 401 in operation.errors:
        described["security"] = [{"bearer": []}, {"query": []}, {}]
    return described | {"responses": done | failed}


def _content(body: type) -> dict[str, Any]:
    if body is str:
        return {"content": {"text/plain": {"schema": {"type": "string"}}}}
    return {"content": {"application/json": {"schema": {"$ref": _REFERENCE.format(model=body.__name__)}}}}
