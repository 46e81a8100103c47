
const ROW_HEIGHT = 20, ROWS_DRAWN = 26;

/** The instructions of a panel as text. Only the rows in view exist. */
class Listing {
  constructor(panel) {
    this.panel = panel;
    this.body = html("div");
    this.body.style.height = `${panel.timeline.steps.length * ROW_HEIGHT}px`;
    const access = { tabindex: 0, role: "application", "aria-label": `${panel.title}: listing` };
    this.scroller = html("div", { class: "rows", ...access }, this.body);
    this.scroller.addEventListener("scroll", () => this.draw());
    followPointer(this.body, panel);
    const heads = ["cycle", "line", panel.title, "stall before it"].map((name) => html("span", {}, name));
    this.node = html("div", { class: "listing" }, html("div", { class: "row head" }, ...heads), this.scroller);
  }

  reveal(step) {
    const { scrollTop, clientHeight } = this.scroller, top = step.number * ROW_HEIGHT;
    this.scroller.scrollTop = clamp(scrollTop, top + ROW_HEIGHT - clientHeight, top);
  }

  draw() {
    const first = Math.floor(this.scroller.scrollTop / ROW_HEIGHT);
    const steps = this.panel.timeline.steps.slice(first, first + ROWS_DRAWN);
    this.body.replaceChildren(...steps.map((step) => this.row(step)));
  }

  row(step) {
    const name = classes("row", step.early && "early", this.panel.roleOf(step));
    const row = html(
      "div",
      { class: name, "data-step": step.number },
      html("span", {}, String(step.cycle)),
      html("span", {}, step.line),
      html("span", {}, step.text),
      html("span", { class: "stalled", title: stallText(step) }, stallText(step)),
    );
    row.style.top = `${step.number * ROW_HEIGHT}px`;
    return row;
  }
}

const stallText = (step) => step.stalls.map(({ cycles, cause }) => `+${cycles} ${cause}`).join("; ");
