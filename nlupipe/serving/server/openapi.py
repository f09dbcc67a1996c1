"""The OpenAPI description of the routes. Request bodies come from the classes that check them."""

from typing import Any

from nlupipe import __version__
from nlupipe.serving.server.schemas import BatchRequest, Body, ParseRequest, SwapRequest

Schema = dict[str, Any]

_STRING, _NUMBER, _INTEGER = {"type": "string"}, {"type": "number"}, {"type": "integer"}
_ERRORS = {
    400: "The body, or the model that it names, is bad.",
    401: "The token is missing or wrong.",
    403: "The call comes from another site, or the file lies outside the models folder.",
    409: "No model is loaded.",
    413: "The body is too large.",
    503: "The server cannot take requests now.",
}


def openapi() -> Schema:
    parse_errors = (400, 401, 403, 409, 413, 503)
    results = _object({"results": _array({"oneOf": [_named("Result"), _object({"error": _STRING})]})})
    state = _object({"status": _STRING})
    version = _object({"version": _STRING, "minimum_compatible_version": _STRING})
    return {
        "openapi": "3.1.0",
        "info": {"title": "nlupipe", "version": __version__},
        "paths": {
            "/model/parse": {
                "post": _operation("parse", "Parse a text.", _named("Result"), parse_errors, ParseRequest)
            },
            "/model/parse/batch": {
                "post": _operation("parseBatch", "Parse several texts, in order.", results, parse_errors, BatchRequest)
            },
            "/model": {
                "put": _operation("swapModel", "Swap the model.", None, (400, 401, 403, 413), SwapRequest),
                "delete": _operation("unloadModel", "Unload the model.", None, (401, 403)),
            },
            "/status": {"get": _operation("status", "Describe the model.", _named("Status"), (401, 403, 409))},
            "/metrics": {"get": _operation("metrics", "Metrics for Prometheus.", _STRING, (401, 403))},
            "/ready": {"get": _operation("ready", "Whether a model is loaded and warm.", state, (503,))},
            "/health": {"get": _operation("health", "Whether the server is alive.", state)},
            "/version": {"get": _operation("version", "The version of nlupipe.", version)},
            "/": {"get": _operation("home", "A greeting, or the playground for a browser.", _STRING)},
        },
        "components": {
            "schemas": _schemas(),
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "query": {"type": "apiKey", "in": "query", "name": "token"},
            },
        },
    }


def _schemas() -> dict[str, Schema]:
    span = {"entity": _STRING, "start": _INTEGER, "end": _INTEGER, "text": _STRING, "value": {}}
    entity_details = {
        "intent": {"type": ["string", "null"]},
        "confidence_entity": _NUMBER,
        **dict.fromkeys(("extractor", "role", "group", "id"), _STRING),
        "candidates": _array({"type": "object"}),
        "additional_info": {"type": "object"},
        "processors": _array(_STRING),
    }
    result = {
        "text": _STRING,
        "intent": _named("Intent"),
        "intents": _array(_named("Intent")),
        "intent_ranking": _array(_named("Intent")),
        "in_scope": _NUMBER,
        "rejected": {"oneOf": [_object({"reason": _STRING}), {"type": "null"}]},
        "entities": _array(_named("Entity")),
        "text_tokens": _array(_array(_INTEGER)),
    }
    status = {
        **dict.fromkeys(("model_file", "model_id", "config", "language", "data_fingerprint"), _STRING),
        **dict.fromkeys(("examples", "num_active_training_jobs"), _INTEGER),
        **dict.fromkeys(("intents", "entities"), _array(_STRING)),
    }
    return {
        "Intent": _object({"name": _STRING, "confidence": _NUMBER}),
        "Entity": _object(span, entity_details),
        "Result": _object(result, {"response_selector": {"type": "object"}, "explanation": _array({"type": "object"})}),
        "Status": _object(status),
        "Error": _object({**dict.fromkeys(("version", "status", "reason", "message"), _STRING), "code": _INTEGER}),
        **{body.__name__: body.model_json_schema() for body in (ParseRequest, BatchRequest, SwapRequest)},
    }


def _operation(
    name: str, summary: str, answer: Schema | None, errors: tuple[int, ...] = (), body: type[Body] | None = None
) -> Schema:
    done = {"200": {"description": "The answer.", **_content(answer)}} if answer else {"204": {"description": "Done."}}
    failed = {str(status): {"description": _ERRORS[status], **_content(_named("Error"))} for status in errors}
    operation: Schema = {"operationId": name, "summary": summary, "responses": done | failed}
    if body:
        operation["requestBody"] = {"required": True, **_content(_named(body.__name__))}
    if 401 in errors:
        operation["security"] = [{"bearer": []}, {"query": []}, {}]
    return operation


def _content(schema: Schema) -> Schema:
    return {"content": {"text/plain" if schema == _STRING else "application/json": {"schema": schema}}}


def _object(required: Schema, optional: Schema | None = None) -> Schema:
    return {"type": "object", "properties": required | (optional or {}), "required": [*required]}


def _array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _named(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}
