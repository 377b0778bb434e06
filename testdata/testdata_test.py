"""Proves the expected values without backtracking, and holds the statements to them.

The cases are checked by filtering all permutations, and the bench counts up to n = 11 by joining
half boards. Larger counts take too long to derive here and rest on the published values alone.
"""

import json
import re
from functools import cache
from itertools import combinations, permutations
from operator import add, sub
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BOARDS = "n-queens"
COUNT = "n-queens-ii"

# OEIS A000170, from n = 1.
PUBLISHED = dict(enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596], 1))
LARGEST_JOINED = 11


def entries(slug, section):
    return json.loads((ROOT / "testdata" / f"{slug}.json").read_text(encoding="utf-8"))[section]


def expected_by_size(slug, section):
    return {entry["input"]["n"]: entry["expected"] for entry in entries(slug, section)}


def peaceful_placements(rows, columns):
    """Yields each way to give the rows distinct columns with no two queens on a diagonal."""
    for queens in permutations(columns):
        if all(len(set(map(line, rows, queens))) == len(rows) for line in (add, sub)):
            yield queens


@cache
def all_boards(n):
    return sorted(
        ["".join("Q" if column == queen else "." for column in range(n)) for queen in queens]
        for queens in peaceful_placements(range(n), range(n))
    )


def diagonals_of_placements(rows, columns):
    return [
        {
            (line, line(row, queen))
            for row, queen in zip(rows, queens, strict=True)
            for line in (add, sub)
        }
        for queens in peaceful_placements(rows, columns)
    ]


def count_by_joining_halves(n):
    """Counts the pairs of a top and a bottom half that share no column and no diagonal."""
    count = 0
    for columns in combinations(range(n), n // 2):
        tops = diagonals_of_placements(range(n // 2), columns)
        bottoms = diagonals_of_placements(range(n // 2, n), set(range(n)) - set(columns))
        count += sum(top.isdisjoint(bottom) for top in tops for bottom in bottoms)
    return count


@pytest.mark.parametrize("slug", [BOARDS, COUNT])
def test_cases_cover_the_stated_range_in_rising_order(slug):
    folder = ROOT / "problems" / slug
    (param,) = json.loads((folder / "problem.json").read_text(encoding="utf-8"))["params"]
    low, high = param["min"], param["max"]
    assert [case["input"]["n"] for case in entries(slug, "cases")] == list(range(low, high + 1))
    assert f"`{low} <= n <= {high}`" in (folder / "statement.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("slug", [BOARDS, COUNT])
def test_bench_inputs_rise(slug):
    sizes = [entry["input"]["n"] for entry in entries(slug, "bench")]
    assert sizes
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize("n", expected_by_size(BOARDS, "cases"))
def test_boards_are_exactly_the_peaceful_permutations(n):
    boards = expected_by_size(BOARDS, "cases")[n]
    assert sorted(boards) == all_boards(n)
    assert len(boards) == PUBLISHED[n]


@pytest.mark.parametrize(("n", "count"), expected_by_size(COUNT, "cases").items())
def test_count_is_the_number_of_peaceful_permutations(n, count):
    assert count == len(all_boards(n)) == PUBLISHED[n]


@pytest.mark.parametrize(("n", "count"), expected_by_size(COUNT, "bench").items())
def test_bench_count_is_the_published_one(n, count):
    assert count == PUBLISHED[n]


@pytest.mark.parametrize(
    ("n", "count"),
    [(n, count) for n, count in expected_by_size(COUNT, "bench").items() if n <= LARGEST_JOINED],
)
def test_bench_count_is_the_number_of_joined_halves(n, count):
    assert count == count_by_joining_halves(n)


def test_bench_boards_are_left_to_the_reference_solution():
    assert not any("expected" in entry for entry in entries(BOARDS, "bench"))


@pytest.mark.parametrize("slug", [BOARDS, COUNT])
def test_statement_examples_match_the_cases(slug):
    statement = (ROOT / "problems" / slug / "statement.md").read_text(encoding="utf-8")
    examples = re.findall(r"```text\nInput: n = (\d+)\nOutput: (.*?)```", statement, re.DOTALL)
    assert len(examples) == statement.count("## Example") > 0
    expected = expected_by_size(slug, "cases")
    for n, output in examples:
        assert json.loads(output) == expected[int(n)]


@pytest.mark.parametrize("slug", [BOARDS, COUNT])
def test_statement_draws_the_boards_for_four_queens(slug):
    statement = (ROOT / "problems" / slug / "statement.md").read_text(encoding="utf-8")
    lines = re.findall(r"^[.Q][.Q ]+$", statement, re.MULTILINE)
    rows = [[row.replace(" ", "") for row in re.split(r" {2,}", line)] for line in lines]
    assert sorted(map(list, zip(*rows, strict=True))) == all_boards(4)
