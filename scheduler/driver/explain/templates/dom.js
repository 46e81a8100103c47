"use strict";

// All text reaches the document through `append`, so none of it is ever read as markup.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== null && child !== false));
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const byId = (id) => document.getElementById(id);
const classes = (...names) => names.filter(Boolean).join(" ");
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });
const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** Tells `target` which of its steps the pointer is over, or has clicked. */
function followPointer(node, target) {
  const stepAt = (event) => {
    const number = event.target.closest("[data-step]")?.dataset.step;
    return number === undefined ? null : Number(number);
  };
  node.addEventListener("pointermove", (event) => target.hover(stepAt(event)));
  node.addEventListener("pointerleave", () => target.hover(null));
  node.addEventListener("pointerdown", (event) => {
    if (stepAt(event) !== null) target.select(stepAt(event));
  });
}
