// Two programs side by side: as panes on the screen, and as a table of passages in print.

const MOST_WORDS = 20;
const MOST_FAILURES = 3;

/**
 * @param {Line} line
 * @param {string} kind
 */
function lineElement(line, kind) {
  const element = make('div', {className: `line ${kind}`, innerHTML: line.html});
  element.dataset.line = String(line.number);
  return element;
}

/**
 * @param {number[]} works
 * @param {Pair|undefined} pair
 * @param {number} passages
 */
function factsOfPair(works, pair, passages) {
  const [first, second] = works.map(it => data.works[it]);
  /** @type {(string|Node)[][]} */
  const facts = [];
  if (first.digest === second.digest) facts.push(['They are the same but for names, comments and layout.']);
  if (!pair) facts.push(['This pair has no score: they are partners, or others are nearer to both.']);
  if (pair?.[3] !== undefined) {
    facts.push(['These two are less alike than that. The score is there because both resemble ',
                workLink(pair[3]), ': read those pairs first.']);
  }
  for (const {works: ring} of data.rings) {
    if (ring.length > 2 && works.every(it => ring.includes(it)))
      facts.push([`They are in a ring of ${ring.length} programs.`]);
  }
  facts.push([`They share ${counted(passages, 'passage')} outside the starter code.`]);
  const words = first.words.filter(it => second.words.includes(it)).slice(0, MOST_WORDS);
  if (words.length > 0) facts.push([`Words that only these two have: ${words.join(', ')}`]);
  const failures = first.failures.filter(own => second.failures.some(it => it.key === own.key));
  return [
    ...facts.map(it => make('p', {}, ...it)),
    ...failures.slice(0, MOST_FAILURES).map(({test, message}) => {
      const fact = `Only these two fail “${test}” with this very output`;
      return message ? make('details', {}, make('summary', {}, fact), make('pre', {}, message))
                     : make('p', {}, fact);
    }),
  ];
}

/**
 * @param {number[]} works
 * @param {Program[]} programs
 * @param {ReturnType<typeof align>} alignment
 */
function showPanes(works, programs, {twins, passages}) {
  const rows = programs.map(({lines}, side) => lines.map(
      (line, i) => lineElement(line, twins[side].has(i) ? 'matched' : line.isGiven ? 'given' : '')));
  const panes = programs.map(({lines}, side) => {
    const pane = make('div', {className: 'code', tabIndex: passages.length > 0 ? -1 : 0});
    lines.forEach((line, i) => {
      if (line.number === 1) pane.append(make('div', {}, make('h4', {}, line.file)));
      pane.lastElementChild?.append(rows[side][i]);
    });
    return pane;
  });

  /**
   * Scrolls the other pane, and never the page, until the twin is level with this line.
   * @param {number} side
   * @param {number[]} lines By side.
   */
  function follow(side, lines) {
    for (const it of document.querySelectorAll('.current, .twin')) it.classList.remove('current', 'twin');
    const passage = passages.find(it => lines.every((line, i) => it.from[i] <= line && line <= it.to[i]));
    rows.forEach((own, i) => {
      own[lines[i]].classList.add('twin');
      for (const row of passage ? own.slice(passage.from[i], passage.to[i] + 1) : [])
        row.classList.toggle('current', row.classList.contains('matched'));
    });
    const height = rows[side][lines[side]].offsetTop - panes[side].scrollTop;
    panes[1 - side].scrollTop = rows[1 - side][lines[1 - side]].offsetTop - height;
  }

  rows.forEach((own, side) => {
    for (const [line, twin] of twins[side]) {
      own[line].onclick = () => {
        if (getSelection()?.isCollapsed !== false) follow(side, side === 0 ? [line, twin] : [twin, line]);
      };
    }
    passages.forEach(({from}, i) => {
      const onfocus = () => {
        if (button.matches(':focus-visible')) panes[side].scrollTop = button.offsetTop - 3 * button.offsetHeight;
        follow(side, from);
      };
      const button = make('button', {className: 'passage', tabIndex: side === 0 ? 0 : -1, onfocus},
                          `Passage ${i + 1} of ${passages.length}`);
      own[from[side]].before(button);
    });
  });
  find('.sides').replaceChildren(
      ...panes.map((pane, side) => make('div', {}, make('h3', {}, data.works[works[side]].name), pane)));
}

/**
 * A table's head is printed on each page.
 * @param {number[]} works
 * @param {Program[]} programs
 * @param {ReturnType<typeof align>} alignment
 */
function showHearing(works, programs, {twins, passages}) {
  const heads = works.map(it => data.works[it]).map(({name, handedIn}) => make(
      'th', {}, name, make('span', {className: 'quiet'}, handedIn && `, handed in ${handedIn.replace('T', ' ')}`)));
  const rows = passages.map(({from, to}, i) => make('tr', {}, ...programs.map(({lines}, side) => {
    const own = lines.slice(from[side], to[side] + 1);
    const place = `${own[0].file}, lines ${own[0].number} to ${own[own.length - 1].number}`;
    const code = make('div', {className: 'code'});
    own.forEach((line, j) => {
      if (line.html.trim()) code.append(lineElement(line, twins[side].has(from[side] + j) ? '' : 'unmatched'));
    });
    return make('td', {}, make('h3', {}, `Passage ${i + 1} `, make('span', {className: 'quiet small'}, place)), code);
  })));
  find('#hearing').replaceChildren(make('thead', {}, make('tr', {}, ...heads)), make('tbody', {}, ...rows));
}

/** @param {number[]} works */
// oxlint-disable-next-line no-unused-vars -- lists.js uses it.
function showPair(works) {
  const pair = pairsOf[works[0]].find(it => it[0] === works[1] || it[1] === works[1]);
  const programs = works.map(readProgram);
  const alignment = align(programs);
  find('#pair h2').replaceChildren(pair ? scoreLabel(pair[2]) : '', workLink(works[0]), ' and ', workLink(works[1]));
  find('#pair .facts').replaceChildren(...factsOfPair(works, pair, alignment.passages.length));
  showPanes(works, programs, alignment);
  showHearing(works, programs, alignment);
}
