"""The manual says what the program does."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import CHECKOUT, PROGRAM, judge, write

PAGES = sorted(
    page for glob in ("*.md", "docs/*.md", "problems/**/*.md") for page in CHECKOUT.glob(glob)
)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
    for target in re.findall(r"(?m)(?:\]\(|^\[[^]]+\]: )(?!https?:)([^)\s]+)", prose):
        path, _, anchor = target.partition("#")
        linked = page.parent / path if path else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors_of(linked), target


@pytest.mark.parametrize("command", ["list", "show", "new", "run", "compare", "trace", "doctor"])
def test_every_option_is_in_the_manual(command):
    options = set(re.findall(r"--[a-z-]+", judge(command, "--help").stdout))
    assert (
        options - set(re.findall(r"--[a-z-]+", (CHECKOUT / "docs/commands.md").read_text()))
        == set()
    )


def test_the_worked_example_gives_the_output_that_it_shows():
    page = (CHECKOUT / "docs/own-problems.md").read_text()
    for name, content in re.findall(r"(?s)`([\w/.-]+)`:\n\n```\w+\n(.*?)```", page):
        write(Path(name), content)
    sessions = "".join(re.findall(r"(?s)```console\n(.*?)```", page))
    steps = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions)
    assert len(steps) >= 3

    def without_memory(text):
        return re.sub(r" +[\d.]+ MB", " MB", text).split()

    environment = os.environ | {"PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
    for command, shown in steps:
        run = subprocess.run(
            command, shell=True, env=environment, capture_output=True, text=True, check=False
        )
        assert without_memory(run.stdout + run.stderr) == without_memory(shown), command
