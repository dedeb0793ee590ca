// What the page knows, and small helpers. page.cpp writes the data.
// oxlint-disable no-unused-vars -- The other scripts use all this.
'use strict';

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {boolean} isOutside
 * @property {boolean} isRanked
 * @property {boolean} hasCode
 * @property {string} digest The same only for code that differs just in names, comments and layout.
 * @property {string} handedIn
 * @property {string} group
 * @property {{id: string, keys: string}[]} people Whose it is. Nobody, on an anonymous page.
 * @property {string[]} words These and the failures are what just one other work has.
 * @property {{key: string, test: string, message: string}[]} failures
 *
 * @typedef {[number, number, number, number?]} Pair Two works, a score of 100, and any third work.
 * @typedef {{works: number[], score: number}} Ring
 */

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {{works: Work[], pairs: Pair[], rings: Ring[], isAnonymous: boolean, isWithGrades: boolean}} */
const data = JSON.parse(find('#data').textContent ?? '');

/** @type {Pair[][]} By work, best first. */
const pairsOf = data.works.map(() => []);
for (const pair of data.pairs) {
  pairsOf[pair[0]].push(pair);
  pairsOf[pair[1]].push(pair);
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node|string)} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {number} score */
function scoreLabel(score) {
  return make('b', {className: 'score'}, (score / 100).toFixed(2));
}

/**
 * An address goes by name, since a late upload changes the works' numbers.
 * @param {number[]} works One, or a pair.
 */
function addressOf(works) {
  return '#' + new URLSearchParams(works.map(it => ['work', data.works[it].name]));
}

/** @param {number} work */
function workLink(work) {
  return make('a', {href: addressOf([work])}, data.works[work].name);
}

/** @param {Work} work */
function whyUnranked(work) {
  return work.hasCode ? 'Adds too little to the starter to be compared.' : 'No code to compare.';
}
