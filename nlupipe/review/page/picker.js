// A dialog in which to choose a name by typing part of it, or to make a new one.

import { $, el } from "./dom.js";

const dialog = $("#picker");
const input = $("#picker input");
const list = $("#options");
let asked, shown, active;

/**
 * Resolves to the chosen option, or to null. Options are {name, note}, and a typed name that none has gives
 * {name, isNew: true}. `proposal` is a new name to start from.
 */
export function pick({ title, options, noun, proposal = "" }) {
  $("#picker h2").textContent = title;
  input.placeholder = `Type to find or create ${noun}`;
  input.value = proposal;
  return new Promise((resolve) => {
    asked = { options, noun, proposal, resolve };
    filter();
    dialog.showModal();
    input.select();
  });
}

const plain = (name) => name.toLowerCase().replace(/[\s_-]+/g, " ").trim();

/** Lower is better: the whole name, its start, the starts of its words, and any part of it. */
function distance(name, typed) {
  const words = typed.split(" ");
  const spaced = ` ${plain(name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[/.+]/g, " "))}`;
  const tests = [
    plain(name) === typed,
    plain(name).startsWith(typed),
    words.every((word) => spaced.includes(` ${word}`)),
    words.every((word) => plain(name).includes(word)),
  ];
  return tests.indexOf(true);
}

function filter() {
  const typed = plain(input.value);
  const ranked = asked.options.map((option) => [option, distance(option.name, typed)]);
  const matches = ranked.filter(([, far]) => far >= 0).sort((a, b) => a[1] - b[1]);
  const name = input.value.trim().replace(/\s+/g, "_");
  const created = typed && matches[0]?.[1] !== 0 ? [{ name, isNew: true, note: `create ${asked.noun}` }] : [];
  const untouched = input.value === asked.proposal && created.length;
  shown = untouched ? [...created, ...asked.options] : [...matches.map(([option]) => option), ...created];
  list.replaceChildren(
    ...shown.map((option, at) => {
      const item = el("li", { role: "option", id: `option-${at}` }, el("span", option.name), el("small", option.note));
      item.classList.toggle("created", Boolean(option.isNew));
      item.onclick = () => close(option);
      return item;
    }),
  );
  activate(0);
}

function activate(at) {
  active = (at + shown.length) % shown.length;
  [...list.children].forEach((item, own) => item.setAttribute("aria-selected", own === active));
  list.children[active]?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", `option-${active}`);
}

function close(option) {
  dialog.close();
  asked.resolve(option);
}

input.oninput = filter;
input.onkeydown = (event) => {
  if (event.isComposing) return;
  if (event.key === "Enter" && !event.repeat && shown[active]) close(shown[active]);
  else if (event.key === "ArrowDown" || event.key === "ArrowUp") activate(active + (event.key === "ArrowDown" ? 1 : -1));
  else if (event.key === "Escape") close(null);
  else return;
  event.preventDefault();
  event.stopPropagation();
};
dialog.oncancel = () => asked.resolve(null);
dialog.onclick = (event) => event.target === dialog && close(null);
