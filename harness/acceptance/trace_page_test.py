"""The page of `judge trace --html`, clicked through in Chromium."""

import shutil
from pathlib import Path

import pytest
from browser import browser, console_messages  # noqa: F401
from conftest import CHECKOUT, judge, write

RIGHT, HOME = "\ue014", "\ue011"  # WebDriver's codes.


def write_page(file, *arguments):
    run = judge("trace", *arguments, "--html", file)
    assert (run.returncode, run.stdout) == (0, ""), run.stderr
    return file.resolve()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, file, place=""):
        self.driver.get("about:blank")
        self.driver.get(file.as_uri() + place)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def text(self, selector):
        return " ".join(" ".join(one.text for one in self.all(selector)).split())

    def click(self, selector, index=0):
        self.all(selector)[index].click()

    def press(self, keys):
        self.all("body")[0].send_keys(keys)

    def squares(self, mark):
        script = "return [...board.children].map((square) => square.matches(arguments[0]))"
        marked = self.driver.execute_script(script, f".mark-{mark}")
        side = round(len(marked) ** 0.5)
        return [divmod(index, side) for index, is_marked in enumerate(marked) if is_marked]

    def await_text(self, selector, text):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, 60, 0.05).until(lambda _: self.text(selector) == text)


@pytest.fixture(scope="module")
def four(tmp_path_factory):
    return write_page(tmp_path_factory.mktemp("pages") / "four.html", "52")


@pytest.fixture
def page(browser, four):  # noqa: F811
    opened = Page(browser)
    opened.open(four)
    yield opened
    assert console_messages(browser) == []


def test_stepping_moves_the_board_the_line_and_the_tree(page):
    assert page.text("#variants [aria-pressed=true]") == "bitmask"
    assert (page.text("#step"), len(page.all(".nodes .made"))) == ("1 / 71", 1)
    for _ in range(4):
        page.click("#forward")
    assert page.text("#caption").endswith("take the lowest set bit: column 2.")
    assert page.text("#source [aria-current]").startswith("const unsigned square =")
    assert page.squares("queen") == [(0, 0)]
    assert page.squares("column") == [(1, 0), (2, 0), (3, 0)]
    assert page.squares("diagonal") == [(1, 1), (2, 2), (3, 3)]
    assert (page.squares("current"), page.squares("remaining")) == ([(1, 2)], [(1, 3)])
    assert page.text("[data-name=free_squares]") == "0 0 1 1 free_squares = 12"
    assert page.text("#path") == "place(0, 0, 0) place(1, 2, 0)"

    page.click("#next-solution")
    assert page.squares("queen") == [(0, 1), (1, 3), (2, 0), (3, 2)]
    assert page.text("#source [aria-current]") == "return 1;"
    assert page.text(".totals dd") == "9 8 2 1"
    tree = [len(page.all(f".nodes .{look}")) for look in ("made", "dead-end", "solution", "open")]
    assert tree == [9, 2, 1, 5]
    assert (len(page.all("#found .board")), page.text("#takeaways")) == (1, "")

    page.click("#last")
    assert page.text("#caption").endswith("The answer is 2.")
    assert "walk this same tree" in page.text("#takeaways")
    assert page.text(".totals dd") == "17 16 4 2"
    page.click("#first")
    assert (len(page.all(".nodes .made")), page.all("#found .board")) == (1, [])


def test_a_node_or_a_solution_jumps_to_its_step(page):
    page.click("#last")
    page.click("#found .board", 1)
    assert (page.text("#event"), page.text("#choices")) == ("SOLUTION", "[2, 0, 3, 1]")
    page.click(".nodes .dead-end")
    assert (page.text("#step"), page.text("#choices")) == ("7 / 71", "[0, 2]")


def test_another_variant_stays_on_the_node(page):
    page.press(RIGHT * 7)
    assert (page.text("#event"), page.text("#choices")) == ("DEAD END", "[0, 2]")
    page.click("#variants button", 0)
    assert (page.text("#event"), page.text("#choices")) == ("DEAD END", "[0, 2]")
    assert page.text("#file").endswith("naive/solution.cpp")
    page.click("#back")
    assert (page.squares("rejected"), page.squares("blocker")) == ([(2, 3)], [(1, 2)])
    assert page.squares("tried") == [(2, 0), (2, 1), (2, 2)]
    page.press("vv")  # Bitmask rejects nothing, so it shows the node's first step.
    assert (page.text("#step"), page.text("#choices")) == ("7 / 71", "[0, 2]")


def test_keys_the_scrubber_and_play(page):
    page.press("nnp")
    assert page.text("#step") == "32 / 71"
    page.click("#scrubber")
    assert page.text("#step") == "36 / 71"
    page.press(HOME + "++++ ")
    page.await_text("#step", "71 / 71")
    assert page.all("#play[aria-pressed=false]")
    page.press("----")
    page.click("#play")
    assert page.all("#play[aria-pressed=true]")
    page.click("#play")
    assert page.all("#play[aria-pressed=false]")


def test_a_link_leads_to_its_step(page, four):
    page.press("vn")
    shown = page.text("#step"), page.text("#file")
    page.click("#link")
    page.open(four, "#" + page.driver.current_url.partition("#")[2])
    assert (page.text("#step"), page.text("#file")) == shown
    page.open(four, "#variant=nonsense&step=-x")
    assert page.text("#step") == "1 / 71"


def test_eight_fits_in_five_megabytes_and_on_a_phone(page):
    file = write_page(Path("eight.html"), "51", "--input", "8", "--variant", "array-flags")
    assert file.stat().st_size < 5_000_000
    phone = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False}
    page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        page.open(file, "#step=99999")
        assert page.text(".totals dd") == "2,057 15,720 644 92"
        assert (len(page.all(".nodes .made")), len(page.all("#found .board"))) == (2057, 92)
        overflow = "const {scrollWidth, clientWidth} = document.documentElement;"
        assert page.driver.execute_script(overflow + "return scrollWidth - clientWidth") == 0
    finally:
        page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_markup_in_a_solution_stays_text(page, tmp_path):
    variant = Path("solutions/n-queens-ii/bitmask")
    for folder in ("problems/n-queens-ii", "testdata", variant):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    comment = "// </script><!-- <b>{{data}}</b>"
    write(variant / "solution.cpp", comment + "\n" + (variant / "solution.cpp").read_text())
    page.open(write_page(Path("page.html"), "52"))
    assert page.text("#source li:first-child") == comment
