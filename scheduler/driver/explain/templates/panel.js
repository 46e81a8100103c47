
const PAGE_STEPS = 20, NAMED_AT_MOST = 6;

/** One timeline with its chart and listing, and the instruction that the user is looking at. */
class Panel {
  constructor(title, timeline, remark, view) {
    Object.assign(this, { title, timeline, view, selected: null, hovered: null });
    this.chart = new Chart(this, view);
    this.listing = new Listing(this);
    for (const { scroller } of [this.chart, this.listing]) {
      scroller.addEventListener("keydown", (event) => this.onKey(event));
    }
    this.node = html("section", { class: "panel" }, this.heading(remark), this.chart.node);
  }

  heading(remark) {
    const { cycles, passes, stalls, pipes, pressure } = this.timeline;
    const stalled = stalls.reduce((sum, [, count]) => sum + count, 0);
    const share = (busy) => `${Math.round(100 * Math.min(busy / cycles, 1))}%`;
    const facts = [
      Object.entries(pipes).map(([pipe, busy]) => `${pipe} ${share(busy)}`),
      pressure.map(({ bank, peak, size }) => `up to ${peak} of ${size} ${bank} live`),
    ];
    const length = counted(cycles, "cycle") + (passes > 1 ? ` for ${passes} passes` : "");
    return html(
      "div",
      { class: "heading" },
      html("h3", {}, `${this.title}: ${length}`),
      html("span", { class: stalled ? "stalled" : "feeds" }, stalled ? `${figure(stalled)} stalled` : "no stalls"),
      remark && html("span", {}, remark),
      html("span", { class: "quiet" }, facts.map((list) => list.join(", ")).filter(Boolean).join(" · ")),
    );
  }

  /** The step whose dependences are shown, if it is one of this panel's. */
  get current() {
    return this.view.active === this ? this.timeline.steps[this.hovered ?? this.selected] : undefined;
  }

  roleOf(step) {
    const shown = this.view.active?.current, is = (other) => other.step === step.number;
    if (!shown) return null;
    if (this.view.active !== this) return sameSource(step, shown) && "twin";
    if (step === shown) return "chosen";
    if (shown.stalls.some((stall) => stall.culprit === step.number)) return "culprit";
    return (shown.needs.some(is) && "needs") || (shown.feeds.some(is) && "feeds");
  }

  hover(number) {
    if (number === this.hovered) return;
    this.hovered = number;
    this.view.attend(this);
  }

  select(number) {
    [this.selected, this.hovered] = [number, null];
    const step = this.timeline.steps[number];
    for (const panel of this.view.panels) {
      const own = panel === this ? step : panel.timeline.steps.find((each) => sameSource(each, step));
      if (own) for (const part of [panel.chart, panel.listing]) part.reveal(own);
    }
    this.view.attend(this);
  }

  onKey(event) {
    const { steps } = this.timeline, at = this.selected ?? -1, step = steps[at];
    const forwards = () => at + 1, backwards = () => at - 1;
    const moves = {
      ArrowRight: forwards, ArrowDown: forwards, ArrowLeft: backwards, ArrowUp: backwards,
      PageDown: () => at + PAGE_STEPS, PageUp: () => at - PAGE_STEPS,
      Home: () => 0, End: () => steps.length,
      s: () => steps.find((each) => each.number > at && each.stalls.length)?.number,
      S: () => steps.findLast((each) => each.number < at && each.stalls.length)?.number,
      d: () => step?.stalls.at(-1)?.culprit ?? step?.needs.at(-1)?.step,
    };
    if (hasModifier(event) || !Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    const number = moves[event.key]();
    if (number !== undefined) this.select(clamp(number, 0, steps.length - 1));
  }

  draw() {
    this.chart.draw();
    this.listing.draw();
  }

  /** The current step in words. */
  describe() {
    const step = this.current, { steps, drain, pressure } = this.timeline;
    const list = (name, links, word, other) => {
      const each = (link) => `${link.register} ${word} line ${steps[link.step].line}${link.carried ? other : ""}`;
      const more = links.length > NAMED_AT_MOST ? ` and ${links.length - NAMED_AT_MOST} more` : "";
      const text = `${name} ${links.slice(0, NAMED_AT_MOST).map(each).join(", ")}${more}`;
      return links.length > 0 && html("span", { class: name }, text);
    };
    const stalls = [stallText(step), drain && step === steps.at(-1) && `then +${drain[0]}: ${drain[1]}`];
    const live = pressure.map(({ bank }, index) => `${step.live[index]} ${bank}`).join(" and ");
    const facts = [`cycle ${figure(step.cycle)}`, step.pipe && `${step.pipe} pipe`, step.early && "early stage", `${live} live`];
    return [
      html("div", {},
        html("code", {}, step.text),
        html("span", {}, facts.filter(Boolean).join(", ")),
        html("span", { class: "quiet" }, step.source ?? "added by beatwise")),
      html("div", {},
        ...stalls.filter(Boolean).map((text) => html("span", { class: "stalled" }, text)),
        list("needs", step.needs, "from", " of the pass before"),
        list("feeds", step.feeds, "to", " of the next pass")),
    ];
  }
}

const sameSource = (one, other) => one.statement !== null && one.statement === other.statement;
