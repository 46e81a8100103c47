"""The timeline page, as Chromium shows it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from beatwise.cli.main import main
from benchmarks.corpus import kernels
from tests.codegen.support import M55
from tests.support.tools import require

KERNELS = {kernel.name: kernel for kernel in kernels()}
CONTRACT = ["--alias", "none", "--returns", "void"]
MARKUP = "</script><!--<script>window.ran=1</script><img src=x onerror=ran=1>{{7*7}}&amp;\u2028'"


@pytest.fixture(scope="module")
def browser():
    path = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(autouse=True)
def folder(tmp_path):
    Path("in.s").write_text(KERNELS["scale"].text)


@pytest.fixture
def show(browser):
    """Opens the page of a command. It must raise no error and load nothing but itself."""
    page = browser.new_page(viewport={"width": 1440, "height": 1400}, offline=True)
    problems, requests = [], []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def opened(command, text, *options, cpu=M55, name="in.s"):
        Path(name).write_text(text)
        reports = ["--html", "page.html", "--json", "report.json"]
        assert main([command, name, "--cpu", cpu, *CONTRACT, *reports, *options]) == 0
        page.goto(Path("page.html").resolve().as_uri())
        return page

    yield opened
    page.close()
    assert (problems, len(requests)) == ([], 1)


def reported_loop():
    regions = json.loads(Path("report.json").read_text())["regions"]
    return next(region for region in regions if region["kind"] == "loop")


def box(page, step):
    return page.locator(f".step[data-step='{step}'] .box").bounding_box()


def test_before_and_after_with_stalls_and_stages(show):
    page = show("optimize", KERNELS["radix4"].text)
    before, after = page.locator(".panel").all()
    expect(before.locator("h3")).to_have_text("Before: 55 cycles")
    expect(after.locator("h3")).to_have_text("After: 31 cycles")
    assert before.locator(".step").count() == after.locator(".step").count() == 32
    assert before.locator(".scroller .gap").count() > 20
    assert after.locator(".scroller .gap").count() == 0
    assert before.locator(".step.early").count() == 0
    assert (0 < after.locator(".step.early").count() < 32) == reported_loop()["pipelined"]
    before.locator(".step[data-step='8'] .box").hover()
    expect(after.locator(".twin")).to_contain_text("vqrd")


@pytest.mark.parametrize(
    ("name", "options"),
    [("scale", ["--unroll", "2"]), ("radix8", []), ("sums_m4", []), ("packed_m4", [])],
)
def test_the_timeline_after_is_as_long_as_the_report_says(show, name, options):
    page = show("optimize", KERNELS[name].text, *options, cpu=KERNELS[name].cpu)
    loop = reported_loop()
    cycles = loop["cycles"] * loop["unrolled"]
    expect(page.locator(".panel h3").last).to_contain_text(f": {cycles:g} cycles")


def test_pipes_are_lanes_and_beats_overlap(show):
    page = show("analyze", KERNELS["scale"].text)
    load, product, quotient = (box(page, step) for step in range(3))
    assert load["y"] != product["y"] == quotient["y"]
    assert product["x"] - load["x"] == pytest.approx(load["width"] / 2, abs=1)
    assert quotient["x"] >= product["x"] + product["width"]


def test_hovering_shows_dependences_and_lifetimes(show):
    page = show("analyze", KERNELS["scale"].text)
    page.locator(".step[data-step='3'] .box").hover()
    for words in ("waits for q0 from line 14", "q1 from line 13", "feeds q1 to line 16"):
        expect(page.locator("#detail")).to_contain_text(words)
    assert (page.locator(".link.needs").count(), page.locator(".link.feeds").count()) == (2, 1)
    assert page.locator(".life.chosen").count() == 1
    page.mouse.move(0, 0)
    expect(page.locator(".link")).to_have_count(0)
    page.uncheck("#show-registers")
    expect(page.locator(".life")).to_have_count(0)


def test_the_keyboard_reaches_instructions_zoom_and_regions(show):
    page = show("analyze", KERNELS["scale"].text)
    for _ in range(7):
        page.keyboard.press("Tab")
    expect(page.locator(".scroller")).to_be_focused()
    walk = {"ArrowRight": "vldrw", "s": "vqrdmulh", "d": "vmul", "End": "le lr", "S": "vmla"}
    for key, instruction in walk.items():
        page.keyboard.press(key)
        expect(page.locator("#detail code")).to_contain_text(instruction)
    width = box(page, 1)["width"]
    page.keyboard.press("-")
    assert box(page, 1)["width"] < width
    page.locator("#regions").press("ArrowUp")
    expect(page.locator("h2")).to_have_text("kernel+2")
    page.fill("#filter", "start")
    page.locator("#regions").press("Home")
    expect(page.locator("h2")).to_have_text("kernel: start")
    expect(page.locator("[role=option]:visible")).to_have_count(1)


def luminance(page, selector, quality):
    """As the Web Content Accessibility Guidelines define it."""
    colour = page.locator(selector).first.evaluate(f"node => getComputedStyle(node).{quality}")
    parts = (int(part) / 255 for part in colour[4:-1].split(","))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_text_stands_out_in_both_themes(show, theme):
    page = show("analyze", KERNELS["scale"].text)
    page.emulate_media(color_scheme=theme)
    card = luminance(page, "#figure", "backgroundColor")
    assert (card > 0.5) == (theme == "light")
    pairs = [(luminance(page, each, "color"), card) for each in ("h3", ".quiet", ".stalled")]
    pairs.append((luminance(page, ".step text", "fill"), luminance(page, ".box", "fill")))
    assert all((max(pair) + 0.05) / (min(pair) + 0.05) >= 4.5 for pair in pairs)
    page.click("#theme")
    assert (luminance(page, "#figure", "backgroundColor") > 0.5) == (theme == "dark")


def test_ten_thousand_instructions_are_all_in_reach_but_few_are_drawn(show):
    kernel = KERNELS["block_10000"]
    page = show("analyze", kernel.text)
    page.locator(".scroller").press("End")
    last = kernel.size - 1
    expect(page.locator(f".step.chosen[data-step='{last}']")).to_be_in_viewport()
    expect(page.locator(f".row.chosen[data-step='{last}']")).to_be_in_viewport()
    page.locator(".overview").click()
    expect(page.locator(f".step[data-step='{last // 2}']")).to_be_attached()
    assert page.locator("*").count() < 2000


@pytest.mark.parametrize("command", ["analyze", "optimize"])
def test_the_users_text_stays_text(show, command):
    name = '<img src=x onerror=ran=1>{{7*7}}&amp;".s'
    text = KERNELS["scale"].text.replace("[r1], #16", f"[r1], #16 // {MARKUP}", 1)
    page = show(command, text.replace("start", "x$.$1"), name=name)
    page.locator(".scroller").first.press("Home")
    assert page.title().startswith(name)
    assert page.locator("h1").text_content() == name
    assert page.locator("h2").text_content() == "kernel: x$.$1"
    assert f"{name}:12: vldrw.u32 q0, [r1], #16 // {MARKUP}" in page.text_content("#detail")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.evaluate("() => window.ran") is None


def test_a_file_with_nothing_to_schedule(show):
    page = show("analyze", ".syntax unified\n.thumb\nf: bx lr\n")
    expect(page.locator("#summary")).to_have_text("There is no code to show.")


@pytest.mark.parametrize("command", [["analyze"], ["optimize", "-o", "out.s"]])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--html", "in.s"], "also an input"),
        (["--html", "same", "--json", "same"], "also another output"),
        (["--html", "missing/page.html"], "no folder"),
        (["--html", "."], "it is a folder"),
        (["--html", "-", "--json", "-"], "standard output"),
    ],
)
def test_a_bad_destination_is_refused_first(command, options, message, capsys):
    assert main([*command, "in.s", "--cpu", M55, *options]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["in.s"]


def test_the_page_has_standard_output_to_itself(capsys):
    assert main(["optimize", "in.s", "--cpu", M55, "--html", "-"]) == 2
    assert "--html - needs -o" in capsys.readouterr().err
    assert main(["analyze", "in.s", "--cpu", M55, "--html", "-"]) == 0
    written = capsys.readouterr()
    assert written.out.endswith("</html>")
    assert "multiply pipe" in written.err


def test_only_a_page_pays_for_its_imports():
    command = [sys.executable, "-X", "importtime", "-m", "beatwise.cli.main", "optimize", "in.s"]
    for options in ([], ["--html", "page.html"]):
        done = subprocess.run([*command, "--cpu", M55, *options], capture_output=True, check=True)
        assert (b"jinja2" in done.stderr) == (b".explain.page" in done.stderr) == bool(options)
