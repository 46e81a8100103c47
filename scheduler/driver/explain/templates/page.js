
const SCALAR = "scalar", SMALLEST_SCALE = 2, LARGEST_SCALE = 64, READABLE_SCALE = 28, ZOOM = 1.5;
const { regions, first, notes } = JSON.parse(byId("data").textContent);

/** Names the parts of the arrays that page.py writes, and adds each dependence's other direction. */
function unpack(timeline) {
  const steps = timeline.steps.map((packed, number) => {
    const [text, line, source, statement, cycle, issue, pipe, occupancy, early, stalls, needs, live] = packed;
    return {
      number, text, line, source, statement, cycle, issue, pipe, occupancy, early, live,
      lane: pipe ?? SCALAR,
      start: stalls.reduce((at, [cycles]) => at - cycles, cycle),
      end: cycle + Math.max(issue, pipe ? occupancy : 0),
      stalls: stalls.map(([cycles, cause, culprit]) => ({ cycles, cause, culprit })),
      needs: needs.map(([register, step, carried]) => ({ register, step, carried })),
      feeds: [],
    };
  });
  for (const { needs, number } of steps) {
    for (const need of needs) steps[need.step].feeds.push({ ...need, step: number });
  }
  const lifetimes = timeline.lifetimes.map(([register, start, end, writer]) => ({ register, start, end, writer }));
  return { ...timeline, steps, lifetimes };
}

/** The region on show. Its panels share lanes and scale, so that their lengths compare. */
const view = {
  panels: [], pipes: [], scale: READABLE_SCALE, registers: true, active: null,

  show(region) {
    const { after } = region, before = unpack(region.timeline);
    const parts = after?.timeline
      ? [["Before", before, null], ["After", unpack(after.timeline), after.outcome]]
      : [["As written", before, after?.outcome ?? null]];
    const steps = parts.flatMap(([, timeline]) => timeline.steps);
    this.pipes = [...new Set(steps.map((step) => step.lane))].sort();
    this.panels = parts.map((part) => new Panel(...part, this));
    byId("summary").replaceChildren(...summary(region));
    byId("panels").replaceChildren(...this.panels.map((panel) => panel.node));
    byId("listings").replaceChildren(...this.panels.map((panel) => panel.listing.node));
    const hasBeats = steps.some((step) => step.occupancy > 1);
    byId("legend-beat").hidden = !hasBeats;
    byId("legend-early").hidden = !steps.some((step) => step.early);
    const longest = Math.max(...parts.map(([, timeline]) => timeline.cycles));
    const fitting = this.panels[0].chart.scroller.clientWidth / (longest + MARGIN_CYCLES);
    // The name of a one-cycle instruction needs a wider cycle than that of a two-beat one.
    const readable = READABLE_SCALE * (hasBeats ? 1 : 1.7);
    this.zoom(fitting < readable / 2 ? readable : fitting);
    this.attend(null);
  },

  zoom(scale) {
    this.scale = clamp(scale, SMALLEST_SCALE, LARGEST_SCALE);
    for (const panel of this.panels) panel.chart.layOut();
  },

  attend(active) {
    this.active = active;
    for (const panel of this.panels) panel.draw();
    const hint = html("span", { class: "quiet" }, "Choose an instruction to see its stalls and dependences.");
    byId("detail").replaceChildren(...(active?.current ? active.describe() : [hint]));
  },
};

function cyclesOf({ cycles, after }) {
  return after && after.cycles !== cycles
    ? `${figure(cycles)} → ${counted(after.cycles, "cycle")}`
    : counted(cycles, "cycle");
}

function summary(region) {
  const { name, kind, place, instructions, bounds, bottleneck, after } = region;
  const facts = [
    `${kind} of ${counted(instructions, "instruction")}`,
    cyclesOf(region) + (kind === "loop" ? " a pass" : ""),
    `lower bound ${figure((after ?? region).bound)}`,
    place,
  ];
  const largest = Math.max(...bounds.map((bound) => bound.cycles));
  const bars = bounds.flatMap(({ name, cycles }) => {
    const marks = { class: cycles === largest ? "largest" : "" }, bar = html("i", marks);
    bar.style.width = `${(100 * cycles) / largest}%`;
    return [html("span", marks, name), bar, html("span", marks, figure(cycles))];
  });
  return [
    html("div", {},
      html("h2", {}, name),
      html("p", { class: "quiet" }, facts.join(" · ")),
      html("p", {}, after?.timeline ? html("b", {}, "Before: ") : null, bottleneck)),
    html("div", { class: "bounds", role: "group", "aria-label": "Lower bounds of the code as written" }, ...bars),
  ];
}

const options = regions.map((region, number) => {
  const { cycles, bound } = region.after ?? region;
  const option = html(
    "div",
    { role: "option", id: `region-${number}`, "aria-selected": false },
    html("b", {}, region.name),
    html("span", { class: "quiet" }, `${region.kind}, ${cyclesOf(region)}`),
    cycles > bound && html("span", { class: "stalled" }, ` gap ${figure(cycles - bound)}`),
  );
  option.addEventListener("click", () => choose(option));
  return option;
});
let chosen = null;

function choose(option) {
  chosen?.setAttribute("aria-selected", false);
  (chosen = option).setAttribute("aria-selected", true);
  byId("regions").setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
  view.show(regions[options.indexOf(option)]);
}

byId("regions").addEventListener("keydown", (event) => {
  const shown = options.filter((option) => !option.hidden), at = shown.indexOf(chosen);
  const next = shown[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: shown.length - 1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  choose(next);
});
byId("filter").addEventListener("input", ({ target }) => {
  const wanted = target.value.toLowerCase();
  for (const option of options) option.hidden = !option.textContent.toLowerCase().includes(wanted);
});
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
});
byId("zoom-in").addEventListener("click", () => view.zoom(view.scale * ZOOM));
byId("zoom-out").addEventListener("click", () => view.zoom(view.scale / ZOOM));
byId("show-registers").addEventListener("change", ({ target }) => {
  view.registers = target.checked;
  view.zoom(view.scale);
});
byId("figure").addEventListener("keydown", (event) => {
  const factor = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM }[event.key];
  if (factor && !hasModifier(event)) view.zoom(view.scale * factor);
});
addEventListener("resize", () => view.zoom(view.scale));

for (const option of options) byId("regions").append(option);
for (const note of notes) byId("notes").append(html("li", {}, note));
if (options.length) {
  choose(options[first]);
} else {
  byId("summary").append("There is no code to show.");
  byId("tools").hidden = byId("figure").hidden = true;
}
