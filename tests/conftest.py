import gc
import os
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock
from hypothesis import settings

from dubistamzug.cache.store import FOLDER_VARIABLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As the command does for itself in `cli.main`, and for the same reasons.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000)

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
UNWANTED_FEATURES = (
    # Chromium would prepare these for every new profile, at more cost than most pages.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    # The option replaces Playwright's list, which keeps the browser predictable and offline.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints",
    "ThirdPartyStoragePartitioning,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
)


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="store the pictures that differ")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "built"} & set(item.fixturenames):
            item.add_marker("slow")
    # Long files come first, so that the workers end together. Those with a browser are longest.
    in_a_browser = {item.path for item in items if "browser" in item.fixturenames}
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (item.path not in in_a_browser, item.path not in slow))


def pytest_collection_finish():
    """The modules stay to the end, so the garbage collector need not search them again."""
    gc.freeze()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """The same for all test processes."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session", autouse=True)
def _own_cache(shared_folder):
    """Tests and the commands that they start never use the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(shared_folder / "cache"))
        yield


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    """Call it to go on with an empty cache. It returns that cache's folder."""

    def renew():
        monkeypatch.setenv(FOLDER_VARIABLE, str(folder := tmp_path_factory.mktemp("cache")))
        return folder

    return renew


@pytest.fixture(scope="session")
def austria():
    from dubistamzug.edition.load import load_edition

    return load_edition("austria").edition


@pytest.fixture(scope="session")
def design(austria):
    from dubistamzug.cartography import lay_out
    from dubistamzug.edition.wording import load_words
    from dubistamzug.pieces.design import Design

    return Design(austria, lay_out(austria), load_words(austria, "de"))


@pytest.fixture(scope="session")
def built(shared_folder):
    """A default build of Austria, made once for all test processes. Do not change it."""
    out = shared_folder / "built"
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            command = [sys.executable, "-m", "dubistamzug", "build", "austria", "--out", out]
            subprocess.run(command, check=True)
    return out


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    installed = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        options = ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"]
        chromium = playwright.chromium.launch(executable_path=installed, args=options)
        yield chromium
        chromium.close()
