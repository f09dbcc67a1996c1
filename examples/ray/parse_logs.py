"""Parses text files of one message a line on a Ray cluster, and writes the results as Parquet.

    pip install 'ray[data]'
    python parse_logs.py models/ logs/ parsed/

Every line gets a row, empty ones too. Ray writes rows in any order, so sort them by `file` and `line`.
Every node needs nlupipe and the model's plugins installed. Only this one needs the model: it travels as an object.
Set RAY_ADDRESS to join a cluster, and give paths that all nodes can reach, such as s3://bucket/logs.
"""

import argparse
import codecs
import json
from functools import partial

import nlupipe


def numbered_lines(file):
    """A row for each line of a file. Ray's own reader of text would not say where a line came from."""
    lines = file["bytes"].removeprefix(codecs.BOM_UTF8).split(b"\n")
    for number, line in enumerate(lines if lines[-1] else lines[:-1], 1):
        yield {"file": file["path"], "line": number, "text": line.removesuffix(b"\r").decode(errors="replace")}


class Parser:
    """Ray keeps one of these in each worker, so the model is unpacked once a worker and not once a batch."""

    def __init__(self, get_model, options):
        self.model = get_model()
        self.options = options

    def __call__(self, batch):
        texts = list(batch["text"])
        try:
            results = [result.to_dict() for result in self.model.parse_many(texts, **self.options)]
        except nlupipe.NlupipeError:
            results = [self.parse_or_error(text) for text in texts]
        return {
            **batch,
            "intent": [result["intent"]["name"] if "intent" in result else "" for result in results],
            # Values are numbers, texts or intervals, and a Parquet column has one type.
            "result": [json.dumps(result) for result in results],
        }

    def parse_or_error(self, text):
        """One over-long line must not fail the whole job."""
        try:
            return self.model.parse(text, **self.options).to_dict()
        except nlupipe.NlupipeError as error:
            return {"error": str(error)}


def main():
    import ray

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", help="an archive, or a folder whose newest is used")
    parser.add_argument("logs", help="a text file, or a folder of them")
    parser.add_argument("out", help="a new folder for the Parquet files")
    parser.add_argument("--workers", type=int, default=1, help="how many parse at once; leave a core for reading")
    parser.add_argument("--reference-time", help='the moment that "tomorrow" counts from, in ISO 8601')
    parser.add_argument("--timezone", help="an IANA time zone, if the config names none and the nodes' zones differ")
    arguments = parser.parse_args()

    options = {"reference_time": arguments.reference_time, "timezone": arguments.timezone}
    try:
        model = nlupipe.load(arguments.model)
        model.parse("", **options)  # Bad options fail here, and not on every line.
    except nlupipe.NlupipeError as error:
        parser.error(str(error))

    ray.init()
    lines = ray.data.read_binary_files(arguments.logs, include_paths=True).flat_map(numbered_lines)
    parsed = lines.map_batches(
        Parser,
        fn_constructor_args=(partial(ray.get, ray.put(model)), options),
        batch_size=256,
        compute=ray.data.ActorPoolStrategy(size=arguments.workers),
    )
    parsed.write_parquet(arguments.out, mode=ray.data.SaveMode.ERROR)


if __name__ == "__main__":
    main()
