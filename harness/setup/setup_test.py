"""Runs the set-up scripts in a small checkout, with mocks for all that would change the system."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

SETUP = Path(__file__).resolve().parent

# The only real programs that the scripts can reach.
REAL_PROGRAMS = """bash cat chmod dirname env find flock grep ln mkdir mv nproc paste readlink
    realpath rm sed sort tail touch tr"""

# Each mock logs its call, fails if $FAILING names it, then does this.
MOCKS = {
    "id": 'echo "$USER_ID"',
    "df": 'echo "$FREE_BYTES"',
    "sudo": 'if [[ $1 != -n ]]; then exec "$@"; fi; [[ ! -v SUDO_NEEDS_PASSWORD ]]',
    "dpkg-query": 'for p; do [[ " $MISSING " == *" $p "* ]] || echo "installed:$p"; done',
    "apt-get": "echo chatter",
    "apt-cache": 'echo "  Candidate: 1.0"',
    "ninja": "",
    "ctest": 'echo "required=$JUDGE_REQUIRED_LANGUAGES"',
    "npm": 'mkdir -p "$4/bin"',
    "micromamba": 'mkdir -p "$4/bin" "$4/conda-meta"',
    "cmake": """echo chatter
        if [[ $1 == --build ]]; then
            mkdir -p "$2/bin"
            echo '#!/bin/sh\necho "$JUDGE_COMMAND|$PWD|$*"' >"$2/bin/judge"
            chmod +x "$2/bin/judge"
        else
            echo "CMAKE_HOME_DIRECTORY:INTERNAL=$2" >"$4/CMakeCache.txt"
            touch "$4/build.ninja"
        fi""",
}


class Machine:
    """A Debian machine with every package installed, until a test says otherwise."""

    def __init__(self, home):
        self.home = home
        self.bin = home / "bin"
        self.log = home / "log"
        self.checkout = home / "my checkout"
        self.toolchains = home / ".local/share/interview-judge/toolchains"
        self.env = {
            "PATH": str(self.bin),
            "HOME": str(home),
            "LOG": str(self.log),
            "USER_ID": "0",
            "FREE_BYTES": str(8 * 10**9),
        }

        self.bin.mkdir()
        for name in REAL_PROGRAMS.split():
            (self.bin / name).symlink_to(shutil.which(name))
        for name, body in MOCKS.items():
            prologue = f'echo "{name} $*" >>"$LOG"; [[ $FAILING != {name} ]] || exit 1'
            (self.bin / name).write_text(f"#!/usr/bin/env bash\n{prologue}\n{body}\n")
            (self.bin / name).chmod(0o755)

        shutil.copytree(SETUP, self.checkout / "harness/setup")
        for script in ("judge", "test.sh"):
            shutil.copy2(SETUP.parents[1] / script, self.checkout)

    def remove(self, *programs):
        for name in programs:
            (self.bin / name).unlink()

    def edit(self, name):
        """Writes a file of the checkout, later than any build however coarse the clock is."""
        path = self.checkout / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        later = path.stat().st_mtime + 1
        os.utime(path, (later, later))

    def start(self, script, *arguments, **env):
        return subprocess.run(
            [self.checkout / script, *arguments],
            cwd=self.home,
            env=self.env | env,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def run(self, script, *arguments, **env):
        self.log.write_text("")
        return self.start(script, *arguments, **env)

    def install(self, recipe, **env):
        return self.run("harness/setup/install.sh", *recipe.split(), **env)

    def calls(self, program, word=""):
        """The last run's calls of a mock that hold the word."""
        lines = self.log.read_text().splitlines()
        return [line for line in lines if line.startswith(f"{program} ") and word in line]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def outcome(result):
    return result.returncode, result.stdout, result.stderr


@pytest.mark.parametrize(("user_id", "sudo_calls"), [("0", 0), ("1000", 1)])
def test_only_missing_packages_are_installed(machine, user_id, sudo_calls):
    result = machine.install("php debian php-cli php-mbstring", MISSING="php-cli", USER_ID=user_id)
    assert outcome(result) == (0, "", "setup: installing Debian packages: php-cli\n")
    [call] = machine.calls("apt-get", "install")
    assert call.endswith("--no-install-recommends php-cli")
    assert len(machine.calls("sudo", "install")) == sudo_calls


def test_installed_packages_need_neither_apt_nor_sudo(machine):
    machine.remove("sudo")
    assert outcome(machine.install("ruby debian ruby", USER_ID="1000")) == (0, "", "")
    assert not machine.calls("apt-get")


@pytest.mark.parametrize(
    ("absent", "recipe", "message"),
    [
        (["sudo"], "ruby debian ruby", "as root, run: apt-get install ruby"),
        (["apt-get", "dpkg-query"], "ruby debian ruby", "these Debian packages: ruby"),
        (["apt-get", "dpkg-query"], "swift swift", "put swiftc on PATH"),
        (["micromamba"], "go conda go-nocgo", "needs micromamba, mamba or conda"),
        ([], "go brew go", "usage:"),
        ([], "go conda", "usage:"),
        ([], "../go conda go", "not a language's name"),
        ([], "go conda --channel", "not a package's name"),
    ],
)
def test_an_impossible_install_names_the_cure(machine, absent, recipe, message):
    machine.remove(*absent)
    result = machine.install(recipe, MISSING="ruby", USER_ID="1000")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_swift_comes_from_apt_where_apt_has_it(machine):
    assert machine.install("swift swift", MISSING="swiftlang").returncode == 0
    assert machine.calls("apt-get", "swiftlang")


def test_finished_recipes_are_not_repeated(machine):
    recipes = {"micromamba": "javascript conda nodejs", "npm": "javascript npm lodash"}
    for client, recipe in recipes.items():
        assert machine.install(recipe).returncode == 0
        assert machine.calls(client)
    assert (machine.toolchains / "javascript/bin").is_dir()
    for client, recipe in recipes.items():
        assert outcome(machine.install(recipe)) == (0, "", "")
        assert not machine.calls(client)


def test_a_changed_recipe_is_installed(machine):
    for version in ("21", "25", "21"):
        assert machine.install(f"java conda openjdk={version}").returncode == 0
        assert machine.calls("micromamba", f"--channel conda-forge openjdk={version}")


def test_a_failed_install_is_hidden_then_done_afresh(machine):
    machine.install("go conda old")
    (machine.toolchains / "go/bin/leftover").touch()
    assert machine.install("go conda new", FAILING="micromamba").returncode == 2
    assert not (machine.toolchains / "go").exists()
    assert machine.install("go conda new").returncode == 0
    assert not list((machine.toolchains / "go/bin").iterdir())


@pytest.mark.parametrize("linked", [False, True])
def test_the_users_own_toolchain_is_left_alone(machine, linked):
    own = machine.home / "go" if linked else machine.toolchains / "go"
    (own / "bin").mkdir(parents=True)
    if linked:
        machine.toolchains.mkdir(parents=True)
        (machine.toolchains / "go").symlink_to(own)
    assert machine.install("go conda go-nocgo").returncode == 2
    assert (machine.toolchains / "go/bin").samefile(own / "bin")


def test_judge_sets_up_once_then_is_silent(machine):
    link = machine.home / "link"
    link.symlink_to(machine.checkout / "judge")
    answer = f"{link}|{machine.home}|run my.cpp\n"

    first = machine.run(link, "run", "my.cpp", MISSING="libfmt-dev")
    assert (first.returncode, first.stdout) == (0, answer)
    assert "installing Debian packages: libfmt-dev" in first.stderr
    assert machine.calls("cmake", "-G Ninja")
    assert machine.calls("cmake", "--target judge")

    assert outcome(machine.run(link, "run", "my.cpp")) == (0, answer, "")
    assert machine.log.read_text() == ""


@pytest.mark.parametrize(
    ("name", "rebuilds"),
    [
        ("harness/cli/main.cpp", True),
        ("harness/CMakeLists.txt", True),
        ("problems/kits/queens/board.h", True),
        ("cmake/Conventions.cmake", True),
        ("harness/model/type_test.cpp", False),
        ("harness/languages/cpp/prelude.h", False),
        ("solutions/n-queens/naive/solution.cpp", False),
    ],
)
def test_only_the_judges_own_sources_cause_a_build(machine, name, rebuilds):
    machine.run("judge")
    machine.edit(name)
    assert machine.run("judge").returncode == 0
    assert bool(machine.calls("cmake", "--build")) == rebuilds


def test_a_failed_build_never_runs_the_old_judge(machine):
    machine.run("judge")
    machine.edit("harness/cli/main.cpp")
    assert outcome(machine.run("judge", FAILING="cmake"))[:2] == (2, "")
    (machine.checkout / "harness/cli/main.cpp").unlink()
    assert machine.run("judge").returncode == 0
    assert machine.calls("cmake", "--build")


@pytest.mark.parametrize("moved", [False, True])
def test_plain_cmakes_folder_is_kept_unless_the_checkout_moved(machine, moved):
    source = machine.home if moved else machine.checkout
    machine.edit("build/Makefile")
    cache = machine.checkout / "build/CMakeCache.txt"
    cache.write_text(f"CMAKE_HOME_DIRECTORY:INTERNAL={source}\n")
    assert machine.run("judge").returncode == 0
    assert bool(machine.calls("cmake", "-G Ninja --fresh")) == moved


def test_judges_started_together_build_once(machine):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(machine.start, ["judge"] * 4))
    assert [result.returncode for result in results] == [0] * 4
    assert len(machine.calls("cmake", "--build")) == 1


def test_optional_packages_never_ask_for_a_password(machine):
    result = machine.run("judge", MISSING="clang-19", USER_ID="1000", SUDO_NEEDS_PASSWORD="1")
    assert result.returncode == 0
    assert "without these optional packages: clang-19" in result.stderr
    assert not machine.calls("apt-get", "install")


def test_other_systems_are_told_what_the_build_needs(machine):
    machine.remove("apt-get", "dpkg-query")
    result = machine.run("judge", FAILING="cmake")
    assert result.returncode == 2
    assert "nlohmann-json3-dev" in result.stderr
    assert machine.run("judge").returncode == 0


def test_test_sh_hands_its_arguments_and_status_to_ctest(machine):
    assert machine.run("test.sh", "-L", "python", JUDGE_WERROR="ON").stdout == "required=\n"
    assert machine.calls("cmake", "-DJUDGE_WERROR=ON")
    assert machine.calls("cmake", "--target all")
    assert machine.calls("ctest", "-L python")
    assert machine.run("test.sh", FAILING="ctest").returncode == 1


@pytest.mark.parametrize(("gigabytes", "required"), [(8, "all"), (7, "c,go")])
def test_all_languages_spares_swift_only_on_a_full_disk(machine, gigabytes, required):
    for language in ("c", "go", "swift"):
        machine.edit(f"harness/languages/{language}/language.json")
    free = str(gigabytes * 10**9)
    result = machine.run("test.sh", "--all-languages", FREE_BYTES=free, MISSING="openmpi-bin")
    assert result.stdout == f"required={required}\n"
    assert f"doctor --install {required}\n" in result.stderr
    assert ("SKIPPING SWIFT" in result.stderr) == (required != "all")
    assert machine.calls("apt-get", "openmpi-bin")
