"""The names that `nlupipe` offers."""

from nlupipe.config import Config, ConfigFormat, load_config
from nlupipe.core.component import Component
from nlupipe.core.filling import MissingSlots
from nlupipe.core.hooks import hookimpl
from nlupipe.core.message import (
    Clause,
    Context,
    Entity,
    ExcludedEntity,
    Intent,
    Match,
    Message,
    Scope,
    SparseVector,
    Token,
)
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.result import Result
from nlupipe.core.slot_values import Amount, Interval
from nlupipe.core.training import Settings, Training
from nlupipe.data import Annotation, DataFormat, Example, TrainingData, load_data
from nlupipe.errors import Location, NlupipeError, Problem
from nlupipe.model.folder import find_model
from nlupipe.model.model import Model, load
from nlupipe.model.trainer import train
from nlupipe.version import __version__

__all__ = [
    "Amount",
    "Annotation",
    "Clause",
    "Component",
    "Config",
    "ConfigFormat",
    "Context",
    "DataFormat",
    "Entity",
    "Example",
    "ExcludedEntity",
    "Intent",
    "Interval",
    "Location",
    "Match",
    "Message",
    "MissingSlots",
    "Model",
    "NlupipeError",
    "Pipeline",
    "Problem",
    "Result",
    "Scope",
    "Settings",
    "SparseVector",
    "Token",
    "Training",
    "TrainingData",
    "__version__",
    "find_model",
    "hookimpl",
    "load",
    "load_config",
    "load_data",
    "train",
]
