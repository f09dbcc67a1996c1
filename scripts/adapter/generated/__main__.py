"""Writes the generated sentences: `python -m scripts.adapter.generated CORPORA OUT`."""

from __future__ import annotations

import argparse
import gzip
import json
from itertools import islice
from pathlib import Path

from .splits import generate


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of the public corpora")
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("--lines", type=int, default=100_000, help="how many training lines to write")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for split, count in (("train", options.lines), ("dev", options.lines // 25)):
        rows = islice(generate(options.corpora, options.seed, split), count)
        with gzip.open(options.out / f"{split}.jsonl.gz", "wt", encoding="utf-8", compresslevel=3) as file:
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


if __name__ == "__main__":
    main()
