"""A headless Chromium for the tests of the pages. To use it: `from browser import browser`."""

import importlib.util
import os
import shutil
from collections.abc import Iterator
from typing import Any

import pytest  # type: ignore[import-not-found]

FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1440,1000",
)


def start_chromium() -> Any:
    """A Selenium driver. Without one the test is skipped, unless the test run demands it all."""
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver and importlib.util.find_spec("selenium")):
        stop = pytest.fail if os.environ.get("JUDGE_REQUIRED_LANGUAGES") else pytest.skip
        stop("the pages need the packages chromium, chromium-driver and python3-selenium")
    webdriver = importlib.import_module("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    # Chromium's sandbox does not start as root.
    for flag in (*FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=webdriver.chrome.service.Service(driver), options=options)


def console_messages(driver: Any) -> list[str]:
    """What the pages have written to the console since the last call, errors included."""
    return [entry["message"] for entry in driver.get_log("browser")]


@pytest.fixture(scope="module")  # type: ignore[untyped-decorator]
def browser() -> Iterator[Any]:
    """One browser for all the tests of a file. Any message left in its console fails them."""
    with start_chromium() as driver:
        yield driver
        assert console_messages(driver) == []
