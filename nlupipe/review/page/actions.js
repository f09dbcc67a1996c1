// What the user can do: move about, decide, and correct slots.

import { call } from "./api.js";
import { $, counted, el, sentence } from "./dom.js";
import { pick } from "./picker.js";
import { renderMessages, renderOverview, renderSelection, renderText, say } from "./render.js";
import { overlap, slotName, wordsOf } from "./slots.js";
import { OUT_OF_SCOPE, PAGE_SIZE, currentGroup, focused, keptSlots, likelyIntents, propose, slotsFor, state, ticked } from "./state.js";

let loads = 0;

export const isLoading = () => $("main").ariaBusy === "true";

export function showError(error) {
  $("#error").textContent = sentence(error.message);
  $("#error").hidden = false;
}

export async function start() {
  state.overview = await call("overview");
  say("Untick the strays with ", el("kbd", "Space"), ", then label the rest at once. ", el("kbd", "?"), " shows all keys.");
  await openGroup(0, 1);
}

/** Shows a place. `adjust` may change the ticks before they are drawn. */
export async function open(place, limit = PAGE_SIZE, adjust = () => {}) {
  const load = ++loads;
  $("main").ariaBusy = "true";
  try {
    const isEmpty = place.view === "group" && !state.overview.groups.length;
    const { messages, total } = isEmpty ? { messages: [], total: 0 } : await call("messages", { ...place, limit });
    if (load !== loads) return;
    for (const message of messages) message.slots = state.editedSlots.get(message.id) ?? message.slots;
    Object.assign(state, { place, messages, total, focus: 0, cursor: null, group: place.group ?? state.group });
    if (place.view !== "search") $("#search input").value = "";
    propose();
    adjust();
    $("#scroller").scrollTop = 0;
    renderOverview();
    renderMessages();
  } finally {
    if (load === loads) $("main").ariaBusy = "false";
  }
}

/** Opens the first group from `first` on, in the direction of `step`, that has messages left. */
export function openGroup(first, step) {
  const { groups } = state.overview;
  const order = groups.map((_, distance) => (((first + step * distance) % groups.length) + groups.length) % groups.length);
  return open({ view: "group", group: order.find((at) => groups[at].left) ?? state.group });
}

export function showMore() {
  const earlier = new Map(state.messages.map((message) => [message.id, message.ticked]));
  const { focus, proposal } = state;
  const order = [...earlier.keys()];
  const rank = (message) => (order.indexOf(message.id) + 1 || order.length + 1);
  return open(state.place, 1000, () => {
    for (const message of state.messages) message.ticked = earlier.get(message.id) ?? message.ticked;
    state.messages.sort((a, b) => rank(a) - rank(b));
    Object.assign(state, { focus, proposal });
  });
}

export function moveFocus(at) {
  if (state.cursor) endMarking();
  state.focus = Math.max(0, Math.min(at, state.messages.length - 1));
  renderSelection();
}

export function tick(messages, value) {
  for (const message of messages) message.ticked = value;
  renderSelection();
}

/** The ticked messages or, with none, the one in focus. */
export const chosen = () => (ticked().length ? ticked() : [focused()]);

/** Gives messages a label, or discards them for null. The page moves on at once, and steps back if saving fails. */
export async function decide(messages, label, { isGroup = false } = {}) {
  const body = { intent: label, messages: Object.fromEntries(messages.map((message) => [message.id, slotsFor(message, label)])) };
  const { place, messages: shown } = state;
  const inGroup = Boolean(currentGroup());
  if (inGroup) {
    state.messages = shown.filter((message) => !messages.includes(message));
    state.total -= messages.length;
    if (isGroup) for (const { id } of state.messages) state.leftOut.add(id);
    if (isGroup && label) state.lastLabels.set(place.group, label);
  } else {
    for (const message of messages) Object.assign(message, { slots: slotsFor(message, label), label, discarded: !label, ticked: false });
    state.focus += !isGroup && messages.length === 1;
  }
  const needsMore = inGroup && !ticked().length && (isGroup || !state.messages.length);
  state.focus = Math.max(0, Math.min(state.focus, state.messages.length - 1));
  if (needsMore) $("main").ariaBusy = "true";
  else renderMessages();
  if (!(await save(body))) return;
  if (needsMore && place === state.place) await openGroup(place.group, 1);
}

async function save(body) {
  const ids = Object.keys(body.messages);
  try {
    const { overview, conflicts } = await call("label", body);
    state.overview = overview;
    for (const id of ids) state.editedSlots.delete(id);
    const what = counted(ids.length, "message");
    const warning = conflicts > 0 && el("span.warning", ` ${counted(conflicts, "conflict")} with your examples: press `, el("kbd", "C"));
    say(...(body.intent ? [`Saved ${what} as `, el("b", body.intent), ".", warning] : [`Discarded ${what}.`]));
    $("#error").hidden = true;
    renderOverview();
    return true;
  } catch (error) {
    say();
    state.lastLabels.delete(state.place.group);
    // The screen is ahead of the files, so it must not stay.
    Object.assign(state, { messages: [], total: 0, cursor: null });
    renderMessages();
    await open(state.place).catch(() => {});
    showError(new Error(`Not saved. ${sentence(error.message)}`));
    return false;
  }
}

/** Asks for the intent of some messages, the model's guesses first, and labels them. */
export async function relabel(messages, { isGroup = false, proposal = "" } = {}) {
  const { intents } = state.overview;
  const recent = [...state.lastLabels.values()].slice(-1);
  const names = new Set([...likelyIntents(messages).slice(0, 3), ...recent, OUT_OF_SCOPE, ...Object.keys(intents)]);
  const options = [...names].map((name) => ({ name, note: intents[name] > 0 ? counted(intents[name], "example") : "" }));
  const title = messages.length === 1 ? `Intent of “${messages[0].text}”` : `Intent of ${counted(messages.length, "message")}`;
  const option = await pick({ title, options, noun: "an intent", proposal });
  if (option) await decide(messages, option.name, { isGroup });
}

export function accept() {
  if (state.proposal) return decide(chosen(), state.proposal, { isGroup: ticked().length > 0 });
  const words = currentGroup()?.words.filter((word) => /^[\p{L}\p{M}]+$/u.test(word)) ?? [];
  return relabel(chosen(), { isGroup: ticked().length > 0, proposal: words.slice(0, 2).join("_") });
}

export async function undo() {
  const { overview, ids, group } = await call("undo");
  state.overview = overview;
  say(ids.length ? `Took back the decision on ${counted(ids.length, "message")}.` : "There is nothing to undo.");
  if (!ids.length) return;
  const place = currentGroup() && group !== null ? { view: "group", group } : state.place;
  state.lastLabels.delete(group);
  for (const id of ids) state.leftOut.delete(id);
  await open(place, Math.max(PAGE_SIZE, ids.length), () => {
    state.focus = Math.max(0, state.messages.findIndex((message) => ids.includes(message.id)));
  });
}

/** Asks which slot a span of the message in focus is. It replaces the slots that it overlaps. */
export async function editSlot({ start, end }) {
  const message = focused();
  const touched = message.slots.filter((slot) => overlap(slot, { start, end }));
  const known = [...touched, ...state.overview.slots].map(({ entity, role, group }) => ({ name: slotName({ entity, role }), entity, role, group }));
  const options = known.filter((option, at) => known.findIndex(({ name }) => name === option.name) === at);
  const removal = { name: "no slot", note: "remove the mark", removes: true };
  // A span that is marked as it stands was most likely chosen to remove the mark.
  if (touched.length) options.splice(touched[0].start === start && touched[0].end === end ? 0 : 1, 0, removal);
  const text = [...message.text].slice(start, end).join("");
  const option = await pick({ title: `Slot of “${text}”`, options, noun: "a slot" });
  getSelection().removeAllRanges();
  if (!option) return;
  const [entity, role] = option.isNew ? option.name.split(".") : [option.entity, option.role];
  const added = option.removes ? [] : [{ entity, role: role || null, group: option.group ?? null, start, end }];
  await setSlots(message, [...keptSlots(message).filter((slot) => !touched.includes(slot)), ...added]);
}

async function setSlots(message, slots) {
  message.slots = slots;
  if (!message.label) state.editedSlots.set(message.id, slots);
  renderText();
  if (message.label) return save({ intent: message.label, messages: { [message.id]: slots } });
  say("The slots will be saved with the message's label.");
}

export function startMarking() {
  state.cursor = { words: wordsOf(focused().text), anchor: 0, head: 0 };
  const key = (name) => el("kbd", name);
  say(key("←"), key("→"), " move, with ", key("⇧"), " select more, ", key("↵"), " name the slot, ", key("⌫"), " remove it, ", key("Esc"), " end.");
  renderText();
}

function endMarking() {
  state.cursor = null;
  say();
  renderText();
}

/** Handles a key while the keyboard selects words. */
export async function markingKey({ key, shiftKey }) {
  const { cursor } = state;
  const isRightToLeft = $("#messages").children[state.focus].querySelector(".text").matches(":dir(rtl)");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key] * (isRightToLeft ? -1 : 1);
  if (step) {
    cursor.head = Math.max(0, Math.min(cursor.head + step, cursor.words.length - 1));
    if (!shiftKey) cursor.anchor = cursor.head;
    renderText();
    return;
  }
  const span = renderText();
  if (!["Enter", "Backspace", "Delete", "Escape"].includes(key)) return;
  endMarking();
  if (key === "Enter") await editSlot(span);
  else if (key !== "Escape") await setSlots(focused(), keptSlots(focused()).filter((slot) => !overlap(slot, span)));
}
