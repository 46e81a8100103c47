
const RULER = 16, ISSUE_LANE = 14, PIPE_LANE = 26, REGISTER_LANE = 11, PRESSURE_LANE = 24;
const LETTER_WIDTH = 6.05, OVERVIEW_BINS = 300, MARGIN_CYCLES = 1.2;

/** Cycles from left to right, pipes and registers as lanes. Only what is in view is drawn. */
class Chart {
  constructor(panel, view) {
    Object.assign(this, { panel, view, timeline: panel.timeline, scale: view.scale });
    this.labels = svg("svg", { width: 78, "aria-hidden": true });
    this.canvas = svg("svg", { "aria-hidden": true });
    this.track = html("div", {}, this.canvas);
    const name = `${panel.title}: timeline. Arrow keys choose an instruction.`;
    const access = { tabindex: 0, role: "application", "aria-label": name };
    this.scroller = html("div", { class: "scroller", ...access }, this.track);
    this.scroller.addEventListener("scroll", () => this.draw());
    followPointer(this.canvas, panel);
    const chart = html("div", { class: "chart" }, this.labels, this.scroller);
    this.node = html("div", {}, this.makeOverview(), chart);
  }

  /** The whole region as a strip, as red as it stalls. A click or a drag goes there. */
  makeOverview() {
    const { steps, cycles } = this.timeline, bins = Math.min(OVERVIEW_BINS, cycles || 1);
    const stalled = new Array(bins).fill(0), width = cycles / bins;
    for (const step of steps) {
      for (let at = step.start; at < step.cycle; at++) stalled[Math.floor(at / width)]++;
    }
    const bars = stalled.map((count, bin) =>
      svg("rect", { class: "gap", x: bin * width, width, y: 1 - count / width, height: count / width }));
    this.window = svg("rect", { class: "window", height: 1 });
    const frame = { viewBox: `0 0 ${cycles} 1`, preserveAspectRatio: "none", "aria-hidden": true };
    this.overview = svg("svg", { class: "overview", ...frame }, ...bars, this.window);
    const go = (event) => {
      const { left, width } = this.overview.getBoundingClientRect();
      if (event.buttons) this.centre(((event.clientX - left) / width) * cycles);
    };
    for (const type of ["pointerdown", "pointermove"]) this.overview.addEventListener(type, go);
    return this.overview;
  }

  /** After a change of size, zoom or lanes. */
  layOut() {
    const { scrollLeft, clientWidth } = this.scroller;
    const middle = scrollLeft && (scrollLeft + clientWidth / 2) / this.scale;
    this.scale = this.view.scale;
    this.placeLanes();
    const width = Math.floor((this.timeline.cycles + MARGIN_CYCLES) * this.scale);
    this.track.style.width = `${width}px`;
    filled(this.canvas, { width: Math.min(width, clientWidth), height: this.height }, []);
    this.overview.toggleAttribute("hidden", width <= clientWidth);
    this.centre(middle);
    this.draw();
  }

  placeLanes() {
    const { lifetimes, pressure } = this.timeline;
    const lanes = [["issue", ISSUE_LANE], ...this.view.pipes.map((pipe) => [pipe, PIPE_LANE])];
    this.pipesEnd = lanes.reduce((sum, [, height]) => sum + height, RULER);
    if (this.view.registers) {
      for (const { bank } of pressure.toReversed()) {
        const names = lifetimes.map((each) => each.register);
        const own = [...new Set(names)].filter((name) => name.replace("lr", "r")[0] === bank);
        lanes.push([`live ${bank}`, PRESSURE_LANE], ...own.map((name) => [name, REGISTER_LANE]));
      }
    }
    this.lanes = new Map();
    this.height = RULER;
    const label = (name, y) => svg("text", { class: "label", x: 70, y }, name);
    this.labels.replaceChildren(label("cycle", RULER - 5));
    for (const [name, height] of lanes) {
      this.lanes.set(name, this.height);
      this.labels.append(label(name, this.height + height / 2 + 4));
      this.height += height;
    }
    this.labels.setAttribute("height", (this.height += 3));
  }

  centre(cycle) {
    this.scroller.scrollLeft = cycle * this.scale - this.scroller.clientWidth / 2;
  }

  reveal(step) {
    const [first, last] = this.span();
    if (step.start < first || step.end > last) this.centre(step.cycle);
  }

  /** The cycles in view. */
  span() {
    const { scrollLeft, clientWidth } = this.scroller;
    return [scrollLeft / this.scale, (scrollLeft + clientWidth) / this.scale];
  }

  x(cycle) {
    return cycle * this.scale - this.left;
  }

  bar(name, from, to, y, height, more = {}) {
    const inset = this.scale > 5 ? 1 : 0, width = Math.max((to - from) * this.scale - inset, 3 * inset);
    return svg("rect", { class: name, x: this.x(from) + inset, y, width, height, rx: 2 * inset, ...more });
  }

  draw() {
    if (!this.lanes) return;
    this.left = this.scroller.scrollLeft;
    const [first, last] = this.span();
    const inView = (each) => each.end + 1 >= first && each.start <= last;
    const steps = this.timeline.steps.filter(inView);
    filled(this.window, { x: first, width: last - first }, []);
    this.canvas.replaceChildren(
      ...this.ruler(first, last),
      ...steps.flatMap((step) => this.stall(step.start, step.cycle, step)),
      ...this.drain(),
      ...steps.map((step) => this.instruction(step)),
      ...(this.view.registers ? [...this.pressure(steps), ...this.lifetimes(this.timeline.lifetimes.filter(inView))] : []),
      ...this.links(),
    );
  }

  *ruler(first, last) {
    const { cycles } = this.timeline, every = [5, 10, 20, 50].find((n) => n * this.scale >= 60);
    const line = (name, at) => svg("path", { class: name, d: `M${this.x(at) + 0.5} 2V${this.height}` });
    for (let at = Math.floor(first / every) * every; at < Math.min(last, cycles); at += every) {
      yield line("grid", at);
      const fits = (cycles - at) * this.scale > (figure(at).length + 1) * LETTER_WIDTH;
      if (fits) yield svg("text", { class: "tick", x: this.x(at) + 4, y: RULER - 5 }, figure(at));
    }
    for (const pipe of this.view.pipes) {
      const y = this.lanes.get(pipe) + PIPE_LANE + 0.5;
      yield svg("path", { class: "grid", d: `M0 ${y}H${Math.min(this.x(cycles), this.x(last))}` });
    }
    yield line("end", cycles);
  }

  stall(from, to, step) {
    if (from === to) return [];
    return [
      this.bar("shade", from, to, RULER, this.pipesEnd - RULER),
      this.bar("gap", from, to, RULER + 2, ISSUE_LANE - 4, { "data-step": step.number }),
    ];
  }

  drain() {
    const { drain, cycles, steps } = this.timeline;
    return drain ? this.stall(cycles - drain[0], cycles, steps.at(-1)) : [];
  }

  instruction(step) {
    const { cycle, end } = step, y = this.lanes.get(step.lane) + 3, height = PIPE_LANE - 5;
    const letters = Math.floor(((end - cycle) * this.scale - 1) / LETTER_WIDTH);
    const [name] = step.text.split(/[. ]/);
    const middle = { x: this.x((cycle + end) / 2) + 0.5, y: y + 14, "text-anchor": "middle" };
    return svg(
      "g",
      { class: classes("step", step.early && "early", this.panel.roleOf(step)), "data-step": step.number },
      step.issue > 0 && this.bar("slot", cycle, cycle + step.issue, RULER + 5, ISSUE_LANE - 10),
      this.bar("box", cycle, end, y, height),
      step.occupancy > 1 && this.bar("beat", cycle + 1, end, y, height, { rx: 0 }),
      letters > 2 && svg("text", middle, name.slice(0, letters)),
      end === cycle && this.scale > 12 && svg("text", { x: this.x(end) + 6, y: middle.y }, name),
    );
  }

  *pressure(steps) {
    const { pressure, cycles } = this.timeline;
    for (const [index, { bank, size }] of pressure.entries()) {
      const bottom = this.lanes.get(`live ${bank}`) + PRESSURE_LANE - 2;
      for (const { cycle, number, live } of steps) {
        const until = this.timeline.steps[number + 1]?.cycle ?? cycles;
        const height = (live[index] / size) * (PRESSURE_LANE - 8);
        const name = classes("pressure", live[index] === size && "full");
        if (until > cycle) yield this.bar(name, cycle, until, bottom - height, height, { rx: 0, "data-step": number });
      }
    }
  }

  *lifetimes(lifetimes) {
    const { steps, cycles } = this.timeline, chosen = this.panel.current;
    for (const { register, start, end, writer } of lifetimes.filter((each) => each.start < cycles)) {
      const step = steps[writer];
      const name = classes("life", !step && "given", step?.early && "early", step && step === chosen && "chosen");
      const [from, to] = [step ? start + 0.5 : 0, Math.min(end + 0.5, cycles)];
      const y = this.lanes.get(register) + 3;
      yield this.bar(name, from, to, y, REGISTER_LANE - 5, step ? { "data-step": writer } : {});
    }
  }

  /** A dependence between passes leaves at the right edge, or comes in at the left. */
  *links() {
    const step = this.panel.current, { steps } = this.timeline;
    if (!step) return;
    for (const { step: writer, carried } of step.needs) {
      yield this.link("needs", carried ? null : steps[writer], step);
    }
    for (const { step: reader, carried } of step.feeds) {
      yield this.link("feeds", step, carried ? null : steps[reader]);
    }
  }

  /** It runs in the gap between two lanes, where it hides no name. */
  link(name, writer, reader) {
    const top = (step) => this.lanes.get(step.lane) + 3, bottom = (step) => top(step) + PIPE_LANE - 5;
    const last = reader ?? writer;
    const gutter = writer && top(writer) < top(last) ? top(last) - 2.5 : bottom(last) + 2.5;
    const edge = (step) => clamp(gutter, top(step), bottom(step));
    const start = writer ? `M${this.x(writer.end) - 4} ${edge(writer)}V${gutter}` : `M${this.x(0)} ${gutter}`;
    const end = reader ? `H${this.x(reader.cycle) + 5}V${edge(reader)}` : `H${this.x(this.timeline.cycles + 1)}`;
    return svg("path", { class: classes("link", name, !(writer && reader) && "carried"), d: start + end });
  }
}
