const SHOWN_AT_FIRST = 10;
const search = document.getElementById("search");
const main = document.querySelector("main");
const matrix = document.querySelector(".matrix");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Letter case aside, and "book table" finds book_table.
const fold = (text) => text.toLowerCase().replace(/[\s_]+/g, " ").trim();
const keywords = new Map(all("[data-find]").map((element) => [element, fold(element.dataset.find)]));

const lists = all(".list").map((list) => {
  const button = document.createElement("button");
  button.className = "more";
  list.after(button);
  const state = { items: [...list.children], button, expanded: false };
  button.addEventListener("click", () => {
    state.expanded = !state.expanded;
    show();
  });
  return state;
});

// Hides all that does not hold the words searched for, and counts the rest.
function show() {
  const wanted = fold(search.value);
  const found = new Set([...keywords.keys()].filter((element) => keywords.get(element).includes(wanted)));
  for (const element of keywords.keys()) element.hidden = !found.has(element);
  for (const confusion of all(".confusion")) {
    const matches = all(".sentence:not([hidden])", confusion).length;
    confusion.hidden = !matches;
    if (wanted || confusion.dataset.opened) {
      confusion.open = Boolean(wanted);
      confusion.dataset.opened = wanted;
    }
  }
  for (const { items, button, expanded } of lists) {
    const matching = items.filter((item) => !item.hidden);
    if (!expanded) for (const item of matching.slice(SHOWN_AT_FIRST)) item.hidden = true;
    button.hidden = matching.length <= SHOWN_AT_FIRST;
    button.textContent = expanded ? "Show fewer" : `Show all ${matching.length.toLocaleString("en")}`;
  }
  if (matrix) showMatrix(wanted, found);
  const counts = new Map();
  for (const element of found) {
    const id = element.closest("section").id;
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  for (const section of all("section:has([data-find])")) {
    const count = counts.get(section.id) ?? 0;
    section.classList.toggle("no-match", !count);
    const link = document.querySelector(`nav a[href="#${section.id}"]`);
    if (link) link.dataset.count = wanted && count.toLocaleString("en");
  }
  const total = found.size === 1 ? "1 match" : `${found.size.toLocaleString("en")} matches`;
  document.getElementById("found").textContent = wanted && total;
}

// While rows are left out, so are the columns in which the others have no cell.
function showMatrix(wanted, found) {
  const cells = all(".row", matrix).filter((row) => found.has(row)).flatMap((row) => all("a", row));
  const used = new Set(cells.map((cell) => Number(cell.dataset.column)));
  const places = new Map();
  all(".column", matrix).forEach((column, index) => {
    column.hidden = Boolean(wanted) && !used.has(index);
    if (!column.hidden) places.set(index, places.size);
  });
  matrix.style.setProperty("--columns", places.size);
  for (const cell of cells) cell.style.setProperty("--column", places.get(Number(cell.dataset.column)));
}

// The section that is being read stays where it is on the screen, however the page shrinks around it.
function showInPlace() {
  const edge = document.querySelector("nav").getBoundingClientRect().bottom;
  const section = [...main.children].find((child) => child.getBoundingClientRect().bottom > edge) ?? main;
  const before = section.getBoundingClientRect().top;
  main.style.minHeight = search.value ? `${main.offsetHeight}px` : "";
  show();
  const { top, height } = section.getBoundingClientRect();
  const wouldBeOutOfSight = before + height <= edge;
  scrollBy(0, top - (wouldBeOutOfSight ? edge : before));
}

function sortBy(header) {
  const ascending = header.getAttribute("aria-sort") !== "ascending";
  for (const other of header.parentElement.children) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const body = header.closest("table").tBodies[0];
  const names = new Intl.Collator(undefined, { numeric: true });
  const order = (...rows) => {
    const [a, b] = rows.map((row) => row.cells[header.cellIndex]);
    return a.dataset.value ? a.dataset.value - b.dataset.value : names.compare(a.textContent, b.textContent);
  };
  body.append(...[...body.rows].sort((a, b) => (ascending ? order(a, b) : order(b, a))));
  header.closest(".scroll").scrollTop = 0;
}

function reveal(hash) {
  const confusion = document.getElementById(hash.slice(1));
  if (confusion instanceof HTMLDetailsElement) {
    for (const element of [confusion, ...all(".sentence", confusion)]) element.hidden = false;
    confusion.open = true;
    confusion.scrollIntoView();
  }
}

search.addEventListener("input", showInPlace);
for (const header of all(".sortable th")) header.addEventListener("click", () => sortBy(header));
matrix?.addEventListener("click", (event) => reveal(event.target.hash ?? ""));
show();
reveal(location.hash);
