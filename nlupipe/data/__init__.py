"""Training data: its types, the interface of a file format, and loading and saving."""

from nlupipe.core.data_format import DataFormat, ReadOptions
from nlupipe.core.examples import Annotation, Example, Lookup, Regex, Synonym, Template, TrainingData
from nlupipe.data.labels import with_out_of_scope
from nlupipe.data.loading import DataSource, load_data
from nlupipe.data.saving import save_data, writable_formats
from nlupipe.io.sources import DataFile

__all__ = [
    "Annotation",
    "DataFile",
    "DataFormat",
    "DataSource",
    "Example",
    "Lookup",
    "ReadOptions",
    "Regex",
    "Synonym",
    "Template",
    "TrainingData",
    "load_data",
    "save_data",
    "with_out_of_scope",
    "writable_formats",
]
