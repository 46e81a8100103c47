"""Takes the pictures in this folder from a page that `beatwise optimize --html` wrote."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = {"light": "timeline.png", "dark": "timeline-dark.png"}


def draw(html: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 900}, device_scale_factor=1.5)
        page.goto(html.resolve().as_uri())
        page.uncheck("#show-registers")
        for theme, name in NAMES.items():
            page.emulate_media(color_scheme=theme)
            page.locator("#figure").screenshot(path=Path(__file__).with_name(name))


if __name__ == "__main__":
    draw(Path(sys.argv[1]))
