"""Orders of any length, put together from the lines of the examples."""

from collections.abc import Iterator, Sequence
from random import Random

from nlupipe_plugins.composites.segmenting import Part, Sample

_MOST_LINES = 4
_SEEN_GAP = 0.5
_DROPPED = 0.15


def joined_lines(
    samples: Sequence[Sample], links: Sequence[tuple[str, ...]], count: int, random: Random
) -> Iterator[Sample]:
    """Lines are joined as the examples join them, or by one of `links`. Some lose a part that lines can do without."""
    lines = [line for sample in samples for line in sample.lines()]
    gaps = [parts[cut].gap for parts, cuts in samples for cut in cuts]
    alone = {line[0].entity for line in lines if len(line) == 1}
    needed = set.intersection(*({part.entity for part in line} for line in lines)) | alone
    for _ in range(count):
        parts, cuts = list[Part](), set[int]()
        for line in random.choices(lines, k=random.randint(1, _MOST_LINES)):
            first, *others = [part for part in line if part.entity in needed or random.random() > _DROPPED] or line
            cuts.add(len(parts))
            # The words just before a line, such as "a", come with it.
            link = (*random.choice(links), *line[0].gap[-1:][: random.randint(0, 1)])
            parts += [
                first._replace(gap=random.choice(gaps) if gaps and random.random() < _SEEN_GAP else link),
                *others,
            ]
        yield Sample(parts, frozenset(cuts - {0}))
