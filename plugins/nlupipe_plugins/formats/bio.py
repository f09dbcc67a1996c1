"""Tokens with BIO tags: a folder of `seq.in`, `seq.out` and `label`, or one file with a token on each line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path

from nlupipe import Annotation, DataFormat, Example, Location, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import warn, write_text

_TAG = re.compile(r"O|[BIESLU]-\S+")
# A `#` that ends a name, as in `learn_c#`, joins nothing.
_JOINER = re.compile(r"#(?=[^#])")
_PARTS = ("seq.in", "seq.out", "label")


class BioFolder(DataFormat):
    """Tokens, tags and intents in three files, a sentence on each line."""

    name = "bio"
    suffixes = ("",)
    holds = {"entities"}

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By the names of its files."""
        return (file.is_folder and "seq.in" in file.children) or (file.named and file.path.name == "seq.in")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """A sentence's text is its tokens, with spaces between."""
        folder = file if file.is_folder else DataFile(file.path.parent)
        parts = {name: folder.children[name].text.rstrip().split("\n") for name in _PARTS if name in folder.children}
        if len(parts) == 1:
            raise NlupipeError("seq.in has neither 'label' nor 'seq.out' beside it. Add one of them.")
        texts = parts["seq.in"]
        for name, lines in parts.items():
            # Blank lines at the end of `label` are examples without an intent.
            if name == "label" and folder.children[name].text.count("\n") >= len(texts):
                lines += [""] * (len(texts) - len(lines))
            if len(lines) != len(texts):
                raise NlupipeError(
                    f"it has {len(lines):,} lines, and seq.in has {len(texts):,}. Give each sentence a line in both.",
                    folder.children[name].at(min(len(lines), len(texts)) + 1),
                )
        data = TrainingData()
        for index, text in enumerate(texts):
            tokens = text.split()
            tags = parts["seq.out"][index].split() if "seq.out" in parts else ["O"] * len(tokens)
            label = parts["label"][index] if "label" in parts else ""
            if tokens or tags:
                with file.reporting():
                    data.examples.append(_example(tokens, tags, label, folder.children["seq.in"].at(index + 1)))
        return data

    def write(self, data: TrainingData, path: Path) -> None:
        """`seq.in`, `seq.out` and `label`, in the folder at `path`."""
        examples = [example for example in data.examples if example.text.strip()]
        tagged = [list(_tagged_tokens(example)) for example in examples]
        begun = sum(tag.startswith("B-") for sentence in tagged for _, tag in sentence)
        if lost := sum(len(example.entities) for example in examples) - begun:
            warn(f"bio cannot hold entities that overlap another ({lost:,}). They are left out.")
        texts = [" ".join(token for token, _ in sentence) for sentence in tagged]
        if respaced := sum(text != example.text for text, example in zip(texts, examples, strict=True)):
            warn(f"bio puts one space between tokens and around entities, which changes some texts ({respaced:,}).")
        tags = [" ".join(tag for _, tag in sentence) for sentence in tagged]
        labels = [" ".join((example.response_key or "#".join(example.intents)).split()) for example in examples]
        for name, lines in zip(_PARTS, (texts, tags, labels), strict=True):
            write_text(path / name, "".join(f"{line}\n" for line in lines))


class BioColumns(DataFormat):
    """A token and its tag on each line, then the intents on a line of their own, then an empty line."""

    name = "conll"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By the tags at the ends of its first lines."""
        rows = [line.split() for line in file.head[:4000].splitlines() if line.strip()]
        tagged = [len(row) > 1 and bool(_TAG.fullmatch(row[-1])) for row in rows]
        # A list of names in a folder may well start with "Jackie O".
        return len(rows) > 1 and tagged[0] and sum(tagged) * 2 >= len(rows)

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """An empty line ends a sentence."""
        data = TrainingData()
        for is_sentence, block in groupby(file.lines(), key=lambda line: bool(line[1].strip())):
            rows = [(location, line.split()) for location, line in block]
            if not is_sentence or rows[0][1][0] == "-DOCSTART-":
                continue
            start = rows[0][0]
            label = rows.pop()[1][0] if len(rows) > 1 and len(rows[-1][1]) == 1 else ""
            if untagged := [(location, row) for location, row in rows if len(row) == 1]:
                location, [word] = untagged[0]
                file.report(
                    f"'{word:.60}' has no tag. Add one, or if it is an intent, an empty line after it.", location
                )
                continue
            with file.reporting():
                data.examples.append(_example([row[0] for _, row in rows], [row[-1] for _, row in rows], label, start))
        return data


def _example(tokens: list[str], tags: list[str], label: str, location: Location) -> Example:
    if len(tokens) != len(tags):
        raise NlupipeError(f"the sentence has {len(tokens)} tokens and {len(tags)} tags. Give each one tag.", location)
    spans: list[Annotation] = []
    start, open_entity = 0, None
    for token, tag in zip(tokens, tags, strict=True):
        end = start + len(token)
        if tag == "O":
            open_entity = None
        elif not _TAG.fullmatch(tag):
            raise NlupipeError(f"'{tag:.60}' is not a tag. Write O, B-name or I-name.", location)
        else:
            if tag[0] in "IEL" and tag[2:] == open_entity:
                spans[-1] = replace(spans[-1], end=end)
            else:
                spans.append(Annotation(tag[2:], start, end))
            open_entity = tag[2:] if tag[0] in "BI" else None
        start = end + 1
    return Example(" ".join(tokens), _JOINER.sub("+", label.strip()), tuple(spans), location=location)


def _tagged_tokens(example: Example) -> Iterator[tuple[str, str]]:
    """The text cut at spaces and at the edges of entities. Of two entities that overlap, the first stays."""
    names: dict[int, str] = {}
    edges = [0]
    for span in sorted(example.entities, key=lambda span: span.start):
        if span.start >= edges[-1]:
            names[len(edges)] = "_".join(span.entity.split())
            edges += [span.start, span.end]
    for index, (start, end) in enumerate(pairwise([*edges, len(example.text)])):
        for position, token in enumerate(example.text[start:end].split()):
            yield token, f"{'I' if position else 'B'}-{names[index]}" if index in names else "O"
