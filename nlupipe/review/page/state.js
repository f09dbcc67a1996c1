// What the page holds, and what follows from it.

export const OUT_OF_SCOPE = "out_of_scope";
export const PAGE_SIZE = 20;
const SURE = 0.8;

export const state = {
  overview: null,
  /** {view: "group", group}, {view: "search", query}, {view: "labelled"} or {view: "conflicts"}. */
  place: { view: "group", group: 0 },
  /** The group to come back to from the other views. */
  group: 0,
  /** Those on screen, each with `ticked` added. Only these can be labelled, so no label is given unseen. */
  messages: [],
  total: 0,
  focus: 0,
  /** What Enter gives the ticked messages. With null, it asks. */
  proposal: null,
  /** While the keyboard selects a slot: the message's words, and the first and last that are selected. */
  cursor: null,
  /** The messages that were left out of a group's label. They are not ticked again for it. */
  leftOut: new Set(),
  /** By group, the label that it last got. */
  lastLabels: new Map(),
  /** By message, slots that were corrected before it had a label. */
  editedSlots: new Map(),
};

export const focused = () => state.messages[state.focus];
export const ticked = () => state.messages.filter((message) => message.ticked);
export const currentGroup = () => (state.place.view === "group" ? state.overview.groups[state.place.group] : undefined);
export const answerTo = (message) => (message.rejected || !message.guesses.length ? OUT_OF_SCOPE : message.guesses[0].name);

/** The example that speaks against giving a message this label, if any. */
export function conflictOf(message, label) {
  const { lookalike_intents: intents, similar } = message;
  return label && intents.length && !intents.includes(label) ? similar[0] : null;
}

/** The slots that a label would save. A slot that the model guessed goes only to an intent whose examples have it. */
export function slotsFor(message, label) {
  if (message.label || state.editedSlots.has(message.id)) return message.slots;
  const usual = label?.split("+").flatMap((name) => state.overview.entities_by_intent[name.split("/")[0]] ?? []) ?? [];
  return message.slots.filter((slot) => usual.includes(slot.entity));
}

/** Those that the label which the message seems about to get would save. The others are shown faintly. */
export const keptSlots = (message) => slotsFor(message, currentGroup() && message.ticked ? state.proposal : answerTo(message));

/** The model's intents for some messages, the likeliest first. */
export function likelyIntents(messages) {
  const sums = new Map();
  for (const { name, confidence } of messages.flatMap((message) => message.guesses)) {
    sums.set(name, (sums.get(name) ?? 0) + confidence);
  }
  return [...sums].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

/** The model cannot know an intent that was made a minute ago, but a second group of it often shares a word with the first. */
function labelOfNamesake({ words }) {
  const { groups } = state.overview;
  const isNamesake = ([at, label]) => groups[at].is_new && label !== OUT_OF_SCOPE && groups[at].words.some((word) => words.includes(word));
  return [...state.lastLabels].find(isNamesake)?.[1];
}

/** Ticks the messages that belong together, and proposes their label. */
export function propose() {
  const { messages, leftOut } = state;
  const group = currentGroup();
  if (!group) {
    for (const message of messages) message.ticked = state.place.view === "search" && !message.label && !message.discarded;
    state.proposal = null;
    return;
  }
  let chosen = messages.filter((message) => !message.stray && !leftOut.has(message.id));
  if (chosen.length) {
    state.proposal = state.lastLabels.get(state.place.group) ?? (group.is_new ? labelOfNamesake(group) : likelyIntents(chosen)[0]) ?? null;
    // In a group of a known intent, what the bot is sure means something else is more often a stray than a mistake.
    const isElsewhere = (message) => !message.rejected && message.guesses[0]?.confidence > SURE && answerTo(message) !== state.proposal;
    if (!group.is_new && !chosen.every(isElsewhere)) chosen = chosen.filter((message) => !isElsewhere(message));
  } else {
    // Only strays are left. They have little in common, so the model's commonest answer picks the next few.
    const byAnswer = Map.groupBy(messages, answerTo);
    [state.proposal, chosen] = [...byAnswer].sort((a, b) => b[1].length - a[1].length)[0] ?? [null, []];
  }
  for (const message of messages) message.ticked = chosen.includes(message);
  messages.sort((a, b) => b.ticked - a.ticked);
}
