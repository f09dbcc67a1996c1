"""What the server counts for Prometheus. No label holds anything that a user typed."""

from collections.abc import Callable, Iterable
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from nlupipe.core.message import FALLBACK_INTENT

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_OTHER_INTENT = "(other)"


class Metrics:
    """The counters of one server. Its gauges are read through the two functions."""

    def __init__(self, open_requests: Callable[[], int], unlogged: Callable[[], int]) -> None:
        registry = self._registry = CollectorRegistry()
        requests = Counter("nlupipe_requests", "Requests answered.", ["route", "status"], registry=registry)
        seconds = Histogram(
            "nlupipe_request_seconds", "Time to answer.", ["route"], registry=registry, buckets=_SECONDS
        )
        intents = Counter("nlupipe_intents", "Texts parsed, by their intent.", ["intent"], registry=registry)
        self._requests = cache(requests.labels)
        self._seconds = cache(seconds.labels)
        self._intents = cache(intents.labels)
        self._model = Gauge("nlupipe_model_info", "The model in use.", ["model_file", "model_id"], registry=registry)
        Gauge("nlupipe_open_requests", "Parse requests not yet answered.", registry=registry).set_function(
            open_requests
        )
        Gauge("nlupipe_unlogged_messages", "Messages that the log lacks.", registry=registry).set_function(unlogged)
        self._known_intents = {FALLBACK_INTENT}

    def count_request(self, route: str, status: int, seconds: float) -> None:
        """Notes a request that was answered."""
        self._requests(route, status).inc()
        self._seconds(route).observe(seconds)

    def count_intent(self, name: str) -> None:
        """Notes a text that was parsed."""
        # A button payload can name any intent, and each new label would take memory for good.
        self._intents(name if name in self._known_intents else _OTHER_INTENT).inc()

    def set_model(self, model_file: str, model_id: str, intents: Iterable[str]) -> None:
        """Notes the model in use."""
        self.clear_model()
        self._model.labels(model_file, model_id).set(1)
        self._known_intents = {FALLBACK_INTENT, *intents}

    def clear_model(self) -> None:
        """Notes that no model is in use."""
        self._model.clear()

    def text(self) -> bytes:
        """All of them, in Prometheus's text format."""
        return generate_latest(self._registry)
