// The list of rings and pairs, the search, one student's pairs, and which of them the address asks for.

const ROWS_AT_ONCE = 30;
const allWorks = data.works.map((_, i) => i);

/**
 * Shows the first rows, and says how many more there are.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} rowOf
 */
function fillList(list, items, rowOf, shown = 0) {
  if (shown === 0) list.replaceChildren();
  const end = shown + ROWS_AT_ONCE;
  const rows = items.slice(shown, end).map(rowOf);
  list.append(...rows);
  if (shown > 0) /** @type {HTMLElement} */ (rows[0].querySelector('summary, a'))?.focus();
  if (end >= items.length) return;
  const onclick = () => {
    more.remove();
    fillList(list, items, rowOf, end);
  };
  const more = make('li', {}, `${end} of ${items.length} are shown. `,
                    make('button', {className: 'link more-rows', onclick}, 'Show more'));
  list.append(more);
}

/** @param {Pair} pair */
function pairRow([first, second, score, through]) {
  const names = `${data.works[first].name} and ${data.works[second].name}`;
  const note = through !== undefined ? ` through ${data.works[through].name}` :
      data.works[first].digest === data.works[second].digest ? ' the same but for names, comments and layout' : '';
  return make('li', {}, scoreLabel(score), make('a', {href: addressOf([first, second])}, names),
              make('span', {className: 'quiet'}, note));
}

/** @param {Ring} ring */
function ringRow({works, score}) {
  const members = new Set(works);
  const pairs = works.flatMap(work => pairsOf[work].filter(it => it[0] === work && members.has(it[1])));
  if (works.length === 2) return pairRow(pairs[0] ?? [works[0], works[1], score]);
  const isSame = works.every(it => data.works[it].digest === data.works[works[0]].digest);
  const title = `A ring of ${works.length} programs${isSame ? ', the same but for names, comments and layout' : ''}`;
  const list = make('ul', {className: 'entries'});
  const ontoggle = () => fillList(list, pairs.sort((a, b) => b[2] - a[2]), pairRow);
  return make('li', {}, make('details', {ontoggle}, make('summary', {}, scoreLabel(score), title), list),
              make('p', {}, ...works.flatMap(it => [', ', workLink(it)]).slice(1)));
}

/** @param {number} work */
function workRow(work) {
  const best = pairsOf[work][0];
  const note = !data.works[work].isRanked ? whyUnranked(data.works[work]) :
      best ? `Highest score ${(best[2] / 100).toFixed(2)}` : 'No pair';
  return make('li', {}, workLink(work), ' ', make('span', {className: 'quiet'}, note));
}

/** @param {string} text */
function searchKey(text) {
  const plain = /** @type {Record<string, string>} */ ({ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe'});
  return text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replace(/[øłđıßæœ]/g, it => plain[it]);
}

const searchField = /** @type {HTMLInputElement} */ (find('#search'));
const searchKeys = data.works.map(it => searchKey([it.name, it.group, ...it.people.map(who => who.keys)].join(' ')));

function search() {
  const words = searchKey(searchField.value).split(/[\s,]+/).filter(Boolean);
  const found = allWorks.filter(work => words.every(it => searchKeys[work].includes(it)));
  find('#found').hidden = words.length === 0;
  find('#found h2').textContent = found.length > 0 ? `Found: ${found.length}` : 'Nobody has that name';
  fillList(find('#found ul'), found, workRow);
}

/** @param {number} work */
function showStudent(work) {
  const own = data.works[work];
  const facts = own.people.filter(() => data.isWithGrades).map(({id}) => make(
      'p', {}, make('a', {href: `students/${encodeURIComponent(id)}/staff.html`}, `The grade and work of ${id}`)));
  if (!own.isRanked) facts.push(make('p', {}, whyUnranked(own)));
  else if (pairsOf[work].length === 0) facts.push(make('p', {}, 'Nobody, partners aside, shares anything rare with this program.'));
  find('#student h2').textContent = own.name;
  find('#student .facts').replaceChildren(...facts);
  fillList(find('#student ul'), pairsOf[work], pairRow);

  const others = allWorks.filter(it => it !== work && data.works[it].isRanked);
  const beside = /** @type {HTMLSelectElement} */ (find('#beside'));
  beside.replaceChildren(new Option('any other program…', ''),
                         ...others.map(it => new Option(data.works[it].name, addressOf([work, it]))));
  beside.onchange = () => { location.hash = beside.value; };
  find('#student .controls').hidden = !own.isRanked;
}

let shownView = 'overview';
let overviewPlace = {top: 0, focus: /** @type {HTMLElement|null} */ (null)};

// "#student=ID" comes from the other pages, and "#work=NAME", once or twice, from this one.
function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const id = asked.get('student');
  const works = id === null ? asked.getAll('work').map(name => data.works.findIndex(it => it.name === name)) :
      [data.works.findIndex(it => it.people.some(who => who.id === id))];
  const isKnown = works.length > 0 && !works.includes(-1);
  const isPair = isKnown && works.length === 2 && works.every(it => data.works[it].isRanked);
  const view = isPair ? 'pair' : isKnown ? 'student' : 'overview';
  if (shownView === 'overview')
    overviewPlace = {top: scrollY, focus: /** @type {HTMLElement|null} */ (document.activeElement)};
  shownView = view;
  for (const it of ['overview', 'student', 'pair']) find(`#${it}`).hidden = it !== view;
  if (isPair) showPair(works);
  else if (isKnown) showStudent(works[0]);
  else if (works.length > 0) {
    find('#found').hidden = false;
    find('#found h2').textContent = data.isAnonymous && id !== null ?
        'This page hides names. `parlor similar --no-anonymous` shows them again.' : 'That student is not on this page.';
    find('#found ul').replaceChildren();
  }
  (isKnown ? find(`#${view} h2`) : overviewPlace.focus)?.focus({preventScroll: true});
  scrollTo(0, works.length > 0 ? 0 : overviewPlace.top);
}

function stampTheDay() {
  find('#printed').textContent = ` · printed on ${new Date().toLocaleDateString('en-GB', {dateStyle: 'long'})}`;
}

const unranked = allWorks.filter(it => !data.works[it].isRanked && !data.works[it].isOutside);
find('#unranked').hidden = unranked.length === 0;
find('#unranked summary').textContent = `Not ranked: ${counted(unranked.length, 'student')} with little or no code of their own`;
fillList(find('#unranked ul'), unranked, workRow);
find('#rings h2').textContent = data.rings.length > 0 ? 'The most alike' : 'No two programs are much alike';
fillList(find('#rings ul'), data.rings, ringRow);
searchField.addEventListener('input', search);
addEventListener('hashchange', followAddress);
addEventListener('beforeprint', stampTheDay);
stampTheDay();
followAddress();
