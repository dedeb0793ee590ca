// Small pieces of the marking page.
// oxlint-disable no-unused-vars -- The other scripts use them.
"use strict";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children Text stays text.
 */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  // The second click of a double click would hit whatever has moved there.
  return element("button", { className: "link", onclick: (event) => event.detail > 1 || action() }, label);
}

/** @param {...(Node | string)} children */
function row(...children) {
  return element("div", { className: "row" }, ...children);
}

/**
 * A field of text, since the wheel would change one of type "number", and a comma would be dropped.
 * @param {string} value
 * @param {string} label
 */
function numberField(value, label) {
  return element("input", { className: "points", inputMode: "decimal", value, ariaLabel: label, autocomplete: "off" });
}

/**
 * "1.5" or "1,5", with at most two decimals; else NaN.
 * @param {string} text
 */
function parsePoints(text) {
  return /^(\d+[.,]?|\d*[.,]\d\d?)$/.test(text.trim()) ? Number(text.replace(",", ".")) : NaN;
}

/**
 * Both "2" and "-2" take two points off. Only "+2" is a bonus, whose cost is negative.
 * @param {string} text
 */
function parseCost(text) {
  if (text.trim() === "") return 0;
  const size = parsePoints(text.trim().replace(/^[-−–+]/, ""));
  return text.trim().startsWith("+") ? 0 - size : size;
}

/** @param {number} cost */
const costText = (cost) => (cost < 0 ? `+${-cost}` : String(cost));
