import io
import json
import subprocess
import sys
import tracemalloc

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import nlupipe
from nlupipe.cli import main
from nlupipe.serving.bulk import read_batches
from tests.serving import PLUGIN, Puppet, train_bot


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return train_bot(tmp_path_factory.mktemp("bot"))


def parse(bot, *arguments, lines=b""):
    return CliRunner().invoke(main, ["parse", "-m", str(bot), *PLUGIN, *arguments], input=lines)


def records(ran):
    return [json.loads(line) for line in ran.stdout.splitlines()]


def test_texts_are_shown_for_people(bot):
    ran = parse(bot, "fly to NYC", "hello", "--explain")
    assert ran.exit_code == 0
    assert all(part in ran.stdout for part in ("fly to [NYC]", "New York", "greet", "Tokenizer"))


def test_the_time_and_zone_reach_the_components(bot):
    ran = parse(bot, "context", "--json", "--reference-time", "2027-03-10T12:00Z", "--timezone", "Asia/Tokyo")
    assert records(ran)[0]["context"] == ["2027-03-10T21:00:00+09:00"]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_every_line_gets_its_answer_in_order(bot, jobs):
    good = ["hello", "", "  ", "a\rb\u2028c\x0b", "🙂" * 10_000, *(f"fly to gate {number}" for number in range(1500))]
    bad = [b"caf\xe9", b"x" * 10_001, "é".encode() * 100_000, b"raise this"]
    lines = b"\xef\xbb\xbf" + b"\r\n".join(text.encode() for text in good) + b"\n" + b"\n".join([*bad, b"the end"])
    ran = parse(bot, "--json", "--jobs", jobs, lines=lines)

    *results, latin, long, huge, broken, last = records(ran)
    assert results == [result.to_dict() for result in nlupipe.load(bot, [Puppet]).parse_many(good)]
    assert "not UTF-8" in latin["error"] and "ValueError" in broken["error"]
    assert "limit of 10,000" in long["error"] and "limit of 10,000" in huge["error"]
    assert last["text"] == "the end"
    assert ran.exit_code == 2
    assert "line 1506: the text is not UTF-8" in ran.stderr and "4 of 1,510" in ran.stderr


@pytest.mark.parametrize(
    ("flags", "reason"),
    [(["--timezone", "Mars/Base"], "unknown time zone"), (["--reference-time", "noon", "-j2"], "not ISO 8601")],
)
def test_bad_options_fail_before_any_input(bot, flags, reason):
    ran = parse(bot, *flags)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert reason in ran.stderr


def test_nothing_is_printed_past_a_batch_whose_worker_died(bot):
    ran = parse(bot, "--json", "-j2", lines=b"die\n" + b"hello\n" * 5000)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert "ended unexpectedly" in ran.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_pipe_gets_each_answer_at_once_and_may_close(bot, jobs):
    command = [sys.executable, "-m", "nlupipe", "parse", "-m", bot, *PLUGIN, "--json", "-j", jobs]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1) as process:
        for text in ("hello", "fly to Rome"):
            print(text, file=process.stdin)
            assert json.loads(process.stdout.readline())["text"] == text
        process.stdout.close()
        print("unheard", file=process.stdin)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


class Trickle(io.BytesIO):
    def read1(self, size):
        return super().read1(self.step)


@settings(max_examples=50, deadline=None, derandomize=True, database=None)
@given(st.lists(st.text("aé🙂 \t\u2028", max_size=6)), st.sampled_from(["\n", "\r\n"]), st.integers(1, 9))
def test_lines_are_the_same_however_their_bytes_arrive(lines, ending, step):
    stream = Trickle("".join(line + ending for line in lines).encode())
    stream.step = step
    assert [line for batch in read_batches(stream) for line in batch] == lines


def test_an_endless_line_is_not_kept():
    stream = io.BytesIO(b"x" * 5_000_000 + b"\nhello")
    tracemalloc.start()
    try:
        (failure,), (after,) = read_batches(stream)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
    assert "limit" in failure.reason and after == "hello"
