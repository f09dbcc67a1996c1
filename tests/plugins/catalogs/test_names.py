"""Which spellings resolve, and which must not."""

import csv
from random import Random
from string import ascii_lowercase

import pytest
from rapidfuzz.distance import OSA

import nlupipe
from nlupipe import Annotation, Example, TrainingData
from nlupipe.core.examples import Regex
from nlupipe.plugin import CatalogEntry
from nlupipe_plugins.catalogs.index import Catalog

NAMES = [
    *("Lisbon", "San Francisco|SF|Frisco", "Australia", "Iceland", "Gambia", "Iraq", "Philadelphia", "Chicago"),
    *("Seattle", "Zürich", "São Paulo", "Łódź", "St. Louis", "London", "New York", "Boston", "Geneva", "Cincinnati"),
    *("North Carolina", "San José", "San Jose", "Portland (Oregon)|Portland", "Portland (Maine)|Portland", "Москва"),
    *("iPhone 15", "Galaxy S21", "Galaxy S21+", "iPhone XS", "Vitamin C", "Henry VIII", "Room 1-12", "C++", "C#"),
    *(
        "Marks & Spencer",
        "cotton shirt",
        "Margherita",
        "Hamburg",
        "Homburg",
        "London (Ontario)|London",
        "北京",
        "दिल्ली",
    ),
]
TEMPLATES = ["tell me about {}", "I want {} please", "what do you know of {}", "find {}"]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("names") / "things.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(f"#{name}", name, aliases) for name, _, aliases in (row.partition("|") for row in NAMES)]
        csv.writer(file).writerows([("id", "name", "aliases"), *rows])
    examples = [Example(text, "chat") for text in ("hello", "thanks a lot", "goodbye")]
    for template in TEMPLATES:
        for name in ("Lisbon", "new york", "Galaxy S21", "Oslo", "Buenos Aires", "pixel 8"):
            span = Annotation("thing", template.index("{"), template.index("{") + len(name))
            examples.append(Example(template.format(name), "ask", (span,)))
    # The regex gives each span its edges, so that these tests do not depend on what a tagger makes of a strange name.
    data = TrainingData(examples, regexes=[Regex("thing", "(?<=tell me about ).+")])
    return nlupipe.train(data, {"extends": "lite", "entities": {"thing": {"catalog": str(path)}}})


def only_entity(model, said):
    (entity,) = model.parse(f"tell me about {said}").entities
    assert entity.text == said
    return entity


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("LISBON", "Lisbon"),
        ("frisco", "San Francisco"),
        ("sf", "San Francisco"),
        ("sanfrancisco", "San Francisco"),
        ("new-york", "New York"),
        ("zurich", "Zürich"),
        ("Zuerich", "Zürich"),
        ("Zu\u0308rich", "Zürich"),
        ("sao  paulo", "São Paulo"),
        ("lodz", "Łódź"),
        ("saint louis", "St. Louis"),
        ("МОСКВА", "Москва"),
        ("北京", "北京"),
        ("दिल्ली", "दिल्ली"),
        ("marks and spencer", "Marks & Spencer"),
        ("iphone15", "iPhone 15"),
        ("i phone fifteen", "iPhone 15"),
        ("galaxy s21+", "Galaxy S21+"),
        ("galaxy s21 plus", "Galaxy S21+"),
        ("c#", "C#"),
        ("San José", "San José"),
        ("san jose", "San Jose"),
        ("London", "London"),
        ("Lisbn", "Lisbon"),
        ("Lodnon", "London"),
        ("san fransisco", "San Francisco"),
        ("Austrlia", "Australia"),
        ("new yrok", "New York"),
        ("iphnoe 15", "iPhone 15"),
        ("margheritas", "Margherita"),
        ("cotton shirts", "cotton shirt"),
        ("coton shirts", "cotton shirt"),
        ("cotton shrits", "cotton shirt"),
        ("filadelfia", "Philadelphia"),
        ("shicago", "Chicago"),
        ("Bostin", "Boston"),
        ("sinsinatti", "Cincinnati"),
        ("sea at all", "Seattle"),
    ],
)
def test_a_name_resolves(model, said, name):
    entity = only_entity(model, said)
    assert (entity.value, entity.id, entity.candidates) == (name, f"#{name}", None)


@pytest.mark.parametrize(
    "said",
    [
        *("Austria", "Ireland", "Zambia", "Iran", "Bolton", "Genova", "South Carolina", "New London", "cotton skirt"),
        *("cotton skirts", "Lisbns"),
        *("iPhone 14", "iPhone 150", "iPhone XR", "Galaxy A21", "Galaxy S22", "Vitamin D", "Henry VII", "Room 11-2"),
    ],
)
def test_an_unlisted_name_stays_as_it_is(model, said):
    entity = only_entity(model, said)
    assert (entity.value, entity.id, entity.candidates) == (said, None, None)


@pytest.mark.parametrize(
    ("said", "names"), [("portland", ["Portland (Oregon)", "Portland (Maine)"]), ("Hxmburg", ["Hamburg", "Homburg"])]
)
def test_equal_candidates_are_listed(model, said, names):
    entity = only_entity(model, said)
    assert (entity.value, entity.id) == (said, None)
    assert entity.candidates == [{"id": f"#{name}", "value": name} for name in names]


@pytest.mark.parametrize(
    "text", ["", "?!", "\ud800 Lisbn \0", "xq " * 3000, "Lisbon " * 1400, "a" * 10_000, "9" * 5000]
)
def test_any_text_gives_sound_spans(model, text):
    for entity in model.parse(text, expected_entities=["thing"]).entities:
        assert text[entity.start : entity.end] == entity.text


@pytest.mark.parametrize(("start", "end"), [("", ""), ("superlongbrandname", ""), ("", "ontheriverside")])
def test_the_index_finds_what_comparing_with_every_name_finds(start, end):
    random = Random(0)
    names = sorted({start + "".join(random.choices("bdklmn", k=random.randint(7, 8))) + end for _ in range(2000)})
    catalog = Catalog.of([CatalogEntry(name, name) for name in names])
    for name in random.sample(names, 150):
        at, letter = random.randrange(len(name) - 1), random.choice(ascii_lowercase)
        middle = random.choice(
            [name[at + 1], name[at] + letter + name[at + 1], letter + name[at + 1], name[at + 1] + name[at]]
        )
        said = name[:at] + middle + name[at + 2 :]
        found = catalog.near([said], lambda word: False)
        assert [entry.id for entry in found.entries] == [other for other in names if OSA.distance(said, other) <= 1]
