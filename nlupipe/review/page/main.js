// Binds keys, buttons and the mouse to the actions.

import {
  accept, chosen, decide, isLoading, markingKey, editSlot, moveFocus, open, openGroup, relabel, showError, showMore,
  start, startMarking, tick, undo,
} from "./actions.js";
import { $ } from "./dom.js";
import { renderHelp } from "./render.js";
import { selectedSpan } from "./slots.js";
import { OUT_OF_SCOPE, focused, state, ticked } from "./state.js";
import { retrain } from "./training.js";

const SEARCH_AFTER_MILLISECONDS = 200;
const search = $("#search input");
const together = () => ({ isGroup: ticked().length > 0 });
const guess = (at) => ({
  keys: [`${at + 1}`],
  run: () => focused().guesses[at] && decide([focused()], focused().guesses[at].name),
});

const ON_TICKED = {
  accept: { keys: ["Enter"], shown: ["↵"], does: "give them the proposed intent", run: accept },
  relabel: { keys: ["i"], shown: ["I"], does: "choose or create an intent", run: () => relabel(chosen(), together()) },
  outOfScope: { keys: ["o"], shown: ["O"], does: "mark them as out of scope", run: () => decide(chosen(), OUT_OF_SCOPE, together()) },
  discard: { keys: ["d"], shown: ["D"], does: "discard them: never learnt, never asked again", run: () => decide(chosen(), null, together()) },
  all: { keys: ["a"], shown: ["A"], does: "tick all, or none", run: () => tick(state.messages, ticked().length < state.messages.length) },
  more: { keys: ["m"], shown: ["M"], does: "show the whole group", run: showMore },
};
const ON_FOCUSED = {
  down: { keys: ["ArrowDown", "j"], shown: ["↓", "J"], does: "go to the next", repeats: true, run: () => moveFocus(state.focus + 1) },
  up: { keys: ["ArrowUp", "k"], shown: ["↑", "K"], does: "go to the one before", repeats: true, run: () => moveFocus(state.focus - 1) },
  tick: { keys: [" ", "x"], shown: ["Space"], does: "tick or untick it", run: () => tick([focused()], !focused().ticked) },
  guess1: { ...guess(0), shown: ["1", "2", "3"], does: "give it one of the bot's guesses" },
  guess2: guess(1),
  guess3: guess(2),
  outOfScopeOne: { keys: ["0", "O"], shown: ["0"], does: "mark it as out of scope", run: () => decide([focused()], OUT_OF_SCOPE) },
  relabelOne: { keys: ["I"], shown: ["⇧I"], does: "choose or create its intent", run: () => relabel([focused()]) },
  discardOne: { keys: ["D"], shown: ["⇧D"], does: "discard it", run: () => decide([focused()], null) },
  markSlot: { keys: ["s"], shown: ["S"], does: "mark a slot", run: startMarking },
};
const ANYWHERE = {
  nextGroup: { keys: ["ArrowRight", "n"], shown: ["→", "N"], does: "skip to the next group", run: () => openGroup(state.group + 1, 1) },
  previousGroup: { keys: ["ArrowLeft", "p"], shown: ["←", "P"], does: "go to the group before", run: () => openGroup(state.group - 1, -1) },
  undo: { keys: ["u"], shown: ["U"], does: "undo", run: undo },
  search: { keys: ["/"], shown: ["/"], does: "search", run: () => search.select() },
  labelled: { keys: ["l"], shown: ["L"], does: "see what is labelled", run: () => open({ view: "labelled" }, 100) },
  conflicts: { keys: ["c"], shown: ["C"], does: "see the conflicts", run: () => open({ view: "conflicts" }, 100) },
  back: { keys: ["Escape"], shown: ["Esc"], does: "go back to the groups", run: () => state.place.view !== "group" && openGroup(state.group, 1) },
  retrain: { keys: ["r"], shown: ["R"], does: "retrain, and compare", run: () => retrain(() => attempt(() => open(state.place))) },
  help: { keys: ["?"], run: () => $("#help").showModal() },
};
const ACTIONS = { ...ON_TICKED, ...ON_FOCUSED, ...ANYWHERE };

async function attempt(work) {
  try {
    await work();
  } catch (error) {
    showError(error);
  }
}

/** While the next messages load, a key would act on some that the user has not seen. */
function perform(name) {
  if (state.overview && !isLoading() && (name in ANYWHERE || focused())) attempt(ACTIONS[name].run);
}

/** Shift decides between "i" and "I", so that Caps Lock does not. */
function keyOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return key === "z" && !altKey ? "u" : null;
  return /^[a-z]$/i.test(key) ? (shiftKey ? key.toUpperCase() : key.toLowerCase()) : key;
}

addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const pressesButton = event.target.closest("button") && (key === "Enter" || key === " ");
  if (!key || $("dialog[open]") || event.target === search || pressesButton) return;
  if (state.cursor && key !== "Tab") {
    event.preventDefault();
    attempt(() => markingKey(event));
    return;
  }
  const name = Object.keys(ACTIONS).find((own) => ACTIONS[own].keys.includes(key));
  if (!name) return;
  event.preventDefault();
  if (!event.repeat || ACTIONS[name].repeats) perform(name);
});

addEventListener("click", (event) => {
  const button = event.target.closest("[data-action], [data-group]");
  if (!button) return;
  // A button that kept the focus after a click would take the next Enter or Space.
  if (event.detail) $("#messages").focus({ preventScroll: true });
  if (button.dataset.action) perform(button.dataset.action);
  else attempt(() => open({ view: "group", group: Number(button.dataset.group) }));
});

$("#messages").onmousedown = (event) => {
  const row = event.target.closest("li");
  if (!row || event.button || isLoading()) return;
  const mark = event.target.closest("mark");
  const isOnText = event.target.closest(".text");
  moveFocus(Number(row.dataset.at));
  if (!isOnText) return;
  const release = () => {
    const span = selectedSpan(row.querySelector(".text")) ?? (mark && { start: Number(mark.dataset.start), end: Number(mark.dataset.end) });
    // The click that follows must not land on the dialog.
    if (span) setTimeout(() => attempt(() => editSlot(span)));
  };
  addEventListener("mouseup", release, { once: true });
};
$("#messages").onchange = (event) => tick([state.messages[event.target.closest("li").dataset.at]], event.target.checked);

let searchTimer;
const find = () => attempt(() => (search.value.trim() ? open({ view: "search", query: search.value.trim() }) : openGroup(state.group, 1)));
search.oninput = () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(find, SEARCH_AFTER_MILLISECONDS);
};
search.onkeydown = (event) => {
  if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
  event.preventDefault();
  clearTimeout(searchTimer);
  if (event.key === "Escape") search.value = "";
  $("#messages").focus({ preventScroll: true });
  find();
};

$("#help").onclick = () => $("#help").close();
renderHelp({ "The ticked messages": ON_TICKED, "The message in focus": ON_FOCUSED, Anywhere: ANYWHERE });
attempt(start);
