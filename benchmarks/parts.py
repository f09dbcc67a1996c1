"""The parts of the benchmark. Each can be run and published alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from benchmarks.neural import GPU_RUNS, RUNS
from benchmarks.rows import Row


@dataclass(frozen=True)
class Part:
    """A function that gives rows."""

    function: str
    """Its module and name. The module is imported only to run it, since some need packages of their own."""
    arguments: tuple[str, ...] = ("data",)
    """Each is a flag of the command, or `work` for a scratch folder."""
    options: Mapping[str, Any] = field(default_factory=dict)

    def run(self, given: Mapping[str, Any]) -> list[Row]:
        """Measures it."""
        module, name = self.function.split(".")
        function = getattr(import_module(f"benchmarks.{module}"), name)
        return list(function(*(given[argument] for argument in self.arguments), **self.options))


# In the order of the page.
PARTS = {
    "peers": Part("peers.run", ("data", "peers_python", "work")),
    "intents": Part("accuracy.intents_and_rejection"),
    "large": Part("accuracy.large"),
    "cases": Part("cases.run"),
    "slots": Part("accuracy.few_shot_slots"),
    "slots-full": Part("accuracy.full_slots"),
    "small-bots": Part("small_bots.run"),
    "small-bots-joint": Part("small_bots.joint"),
    "dialogue": Part("dialogue.run"),
    "orders": Part("orders.run", ("pizza",)),
    "values": Part("values.run"),
    "catalogs": Part("catalogs.run", ()),
    "calibration": Part("calibration.run"),
    "discovery": Part("discovery.run", ("data", "work")),
    "languages": Part("languages.run", ("xsid",)),
    "release": Part("release.run", ("data", "xsid", "release", "work")),
    "features": Part("features.run", ("data", "work")),
    "cost": Part("cost.run", ("data", "rasa_python", "work")),
    "batches": Part("batches.run"),
    "scaling": Part("scaling.run", ("data", "work")),
    "server": Part("server.run", ("data", "rasa_python", "work")),
    "cascade": Part("cascade.run"),
    **{name: Part("neural.run", options={"name": name}) for name in RUNS},
}
GROUPS = {
    "quick": ["intents", "cases", "slots", "small-bots", "dialogue", "values"],
    "all": [name for name in PARTS if name not in GPU_RUNS],
}
