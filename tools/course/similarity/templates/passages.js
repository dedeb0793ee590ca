// Finds the passages that two programs share, by greedy string tiling over their tokens.

/**
 * @typedef {{file: string, number: number, html: string, isGiven: boolean}} Line
 * @typedef {object} Token
 * @property {string} text
 * @property {string} shape Without a name's or a string's own text.
 * @property {number} line An index of the program's lines.
 * @property {number} part Rises after each function and file. No match goes from one to the next.
 * @property {boolean} isGiven By the starter.
 *
 * @typedef {{lines: Line[], tokens: Token[]}} Program
 * @typedef {{starts: number[], length: number}} Tile Tokens in a row that match, by side.
 * @typedef {{from: number[], to: number[]}} Passage Its first and last lines, by side.
 */

const SHORTEST_TILE = 10;
const FEWEST_OWN_TOKENS = 6;
const STARTER_RUN = 12;
const MOST_PLACES = 40;  // Of one run. A table of numbers would have thousands.
const LINES_OF_SLACK = 4;

// A comment, a string, a keyword, a number, a name or a symbol, as highlightedLines() writes them.
const TOKEN = /<(i|q|b|var)>(.*?)<\/\1>|([\w▒\u0080-\uffff]+)|&#?\w+;|\S/gs;
// What a copier adds or drops at no cost.
const IDLE = new RegExp([
  /^\s*#\s*include.*/s, /<b>using<\/b>\s*<b>namespace<\/b>\s*std\s*;/, /\bstd\s*::/,
  /&lt;&lt;\s*((std::)?endl\b|<q>&\w+;\\n&\w+;<\/q>)/,
].map(it => it.source).join('|'), 'gs');

/**
 * @param {string} html
 * @param {number} line
 * @returns {Token[]}
 */
function tokensOfLine(html, line) {
  return [...html.replace(IDLE, ' ').matchAll(TOKEN)].filter(it => it[1] !== 'i').map(match => {
    const text = match[2] ?? match[0];
    const shape = match[1] === 'q' ? '"' : match[3] ? 'name' : text;
    return {text, shape, line, part: 0, isGiven: false};
  });
}

/** @param {Program} program */
function numberParts({lines, tokens}) {
  let part = 0;
  let depth = 0;  // Within a function.
  let hasParameters = false;
  tokens.forEach((token, i) => {
    if (i > 0 && lines[token.line].file !== lines[tokens[i - 1].line].file) [part, depth] = [part + 1, 0];
    token.part = part;
    if (token.shape === '{' && (depth > 0 || hasParameters)) depth++;
    if (token.shape === '}' && depth > 0 && --depth === 0) part++;
    hasParameters = token.shape === ')' || (hasParameters && !';{}'.includes(token.shape));
  });
}

/**
 * @param {Token[]} tokens
 * @param {'text'|'shape'} spelling
 * @param {number} length
 */
function runsOf(tokens, spelling, length) {
  const words = tokens.map(it => it[spelling]);
  return words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' '));
}

/**
 * @param {number|'starter'} work
 * @returns {Program}
 */
function readProgram(work) {
  /** @type {Line[]} */
  const lines = [];
  let file = '';
  let number = 0;
  for (const html of (find(`#code-${work}`).textContent ?? '').split('\n').slice(0, -1)) {
    if (html.startsWith('<h4>')) [file, number] = [make('div', {innerHTML: html}).textContent ?? '', 0];
    else lines.push({file, number: ++number, html, isGiven: false});
  }
  const program = {lines, tokens: lines.flatMap((line, i) => tokensOfLine(line.html, i))};
  numberParts(program);
  return program;
}

/** @param {Program} program */
function markStarter({lines, tokens}) {
  const given = new Set(runsOf(readProgram('starter').tokens, 'text', STARTER_RUN));
  runsOf(tokens, 'text', STARTER_RUN).forEach((run, start) => {
    if (given.has(run)) for (const token of tokens.slice(start, start + STARTER_RUN)) token.isGiven = true;
  });
  for (const token of tokens) lines[token.line].isGiven = true;
  for (const token of tokens) lines[token.line].isGiven &&= token.isGiven;
}

/**
 * Each stretch that matches, and cannot be made longer.
 * @param {Token[][]} sides
 */
function longestMatches([first, second]) {
  /** @type {Map<string, number[]>} */
  const places = new Map();
  runsOf(second, 'shape', SHORTEST_TILE).forEach((run, start) => {
    const known = places.get(run) ?? [];
    if (known.length < MOST_PLACES) places.set(run, [...known, start]);
  });
  /** @type {(a: number, b: number, step: number) => boolean} */
  const goesOn = (a, b, step) => first[a + step]?.part === first[a].part &&
      second[b + step]?.part === second[b].part && first[a + step].shape === second[b + step].shape;
  /** @type {Tile[]} */
  const tiles = [];
  runsOf(first, 'shape', SHORTEST_TILE).forEach((run, a) => {
    for (const b of places.get(run) ?? []) {
      if (goesOn(a, b, -1)) continue;
      let length = 1;
      while (goesOn(a, b, length)) length++;
      tiles.push({starts: [a, b], length});
    }
  });
  return tiles;
}

/**
 * Tiles that share no token, the longest first. Of equally long ones, the one that is spelled most
 * alike wins, so that functions of one shape find their own twins.
 * @param {Token[][]} sides
 */
function chooseTiles(sides) {
  /** @type {Tile[][]} */
  const byLength = [];
  /** @param {Tile} tile */
  const offer = tile => (byLength[tile.length] ??= []).push(tile);
  longestMatches(sides).forEach(offer);
  /** @param {Tile} tile */
  const likeness = ({starts: [a, b], length}) =>
    sides[0].slice(a, a + length).filter((it, i) => it.text === sides[1][b + i].text).length;

  const taken = sides.map(tokens => new Uint8Array(tokens.length));
  const chosen = [];
  for (let length = byLength.length - 1; length >= SHORTEST_TILE; length--) {
    const rated = (byLength[length] ?? []).map(tile => ({tile, rating: likeness(tile)}));
    for (const {tile} of rated.sort((x, y) => y.rating - x.rating)) {
      const [a, b] = tile.starts;
      let free = 0;  // Where the stretch that no longer tile has taken begins.
      for (let i = 0; i < length; i++) {
        if (!taken[0][a + i] && !taken[1][b + i]) continue;
        if (i - free >= SHORTEST_TILE) offer({starts: [a + free, b + free], length: i - free});
        free = i + 1;
      }
      if (free > 0) {
        offer({starts: [a + free, b + free], length: length - free});
        continue;
      }
      tile.starts.forEach((start, side) => taken[side].fill(1, start, start + length));
      chosen.push(tile);
    }
  }
  return chosen;
}

/**
 * @param {Program[]} programs Two.
 * @returns {{twins: Map<number, number>[], passages: Passage[]}} By side, each line's twin.
 */
// oxlint-disable-next-line no-unused-vars -- pair.js uses it.
function align(programs) {
  programs.forEach(markStarter);
  const sides = programs.map(it => it.tokens);
  const twins = [new Map(), new Map()];
  /** @type {Passage[]} */
  const pieces = [];
  for (const {starts: [a, b], length} of chooseTiles(sides)) {
    const links = sides[0].slice(a, a + length).map((token, i) => [token, sides[1][b + i]])
        .filter(link => !link[0].isGiven && !link[1].isGiven).map(link => link.map(it => it.line));
    if (links.length < FEWEST_OWN_TOKENS) continue;
    for (const link of links) {
      twins.forEach((own, side) => own.has(link[side]) || own.set(link[side], link[1 - side]));
      pieces.push({from: link, to: link});
    }
  }

  // A passage goes on for as long as both sides do, but for a few lines.
  /** @type {Passage[]} */
  const passages = [];
  for (const piece of pieces.sort((x, y) => x.from[0] - y.from[0] || x.from[1] - y.from[1])) {
    const last = passages.slice(-2).find(({to}) => programs.every(({lines}, side) => {
      const line = piece.from[side];
      const between = lines.slice(to[side] + 1, Math.min(line, to[side] + 10 * LINES_OF_SLACK));
      return line >= to[side] && line - to[side] < 10 * LINES_OF_SLACK &&
          lines[line].file === lines[to[side]].file &&
          between.filter(it => it.html.replace(/<i>.*?<\/i>/g, '').trim()).length < LINES_OF_SLACK;
    }));
    if (last) last.to = piece.to;
    else passages.push(piece);
  }
  return {twins, passages};
}
