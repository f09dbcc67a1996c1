// Draws the state.

import { $, counted, el, number, percent } from "./dom.js";
import { markedText } from "./slots.js";
import { OUT_OF_SCOPE, answerTo, conflictOf, currentGroup, focused, keptSlots, state, ticked } from "./state.js";

const MOST_SHOWN = 1000;

export function renderOverview() {
  const { groups, messages, decided, in_data, training, held_out, conflicts, can_undo } = state.overview;
  Object.assign($("#progress progress"), { max: messages || 1, value: decided });
  $("#progress span").textContent = `${number(decided)} of ${number(messages)}`;
  $("#labelled-count").textContent = number(training.count + held_out.count);
  $("#conflict-count").textContent = number(conflicts);
  $("#conflict-count").classList.toggle("warning", conflicts > 0);
  $("#undo").hidden = !can_undo;
  $("#groups").replaceChildren(...groups.map(groupItem));
  $("#groups [aria-current=true]")?.scrollIntoView({ block: "nearest" });
  $("#files").replaceChildren(
    el("h3", "Saved"),
    el("p", el("code", training.file), el("span", `${number(training.count)} to learn`)),
    el("p", el("code", held_out.file), el("span", `${number(held_out.count)} held out`)),
    el("p", in_data > 0 && `Not asked, since your data has them: ${number(in_data)}`),
  );
}

function groupItem(group, at) {
  const attributes = { "data-group": at, "aria-current": group === currentGroup(), tabindex: -1 };
  const kind = group.is_new ? el("small.new", "new") : el("small", group.nearest_intent);
  const left = el("span.count", group.left ? number(group.left) : "✓");
  return el(group.left ? "li" : "li.done", el("button", attributes, el("bdi", group.name), left, kind));
}

export function renderMessages() {
  const { messages, total } = state;
  const [title, summary] = heading();
  $("#heading h2").replaceChildren(...title);
  $("#heading p").textContent = summary;
  $("#messages").replaceChildren(...messages.map(row));
  const shown = Math.min(total, MOST_SHOWN);
  $("#more").hidden = messages.length >= shown;
  $("#more").replaceChildren(`Show ${shown < total ? "" : "all "}${number(shown)} `, el("kbd", "M"));
  renderSelection();
}

function heading() {
  const { place, total } = state;
  const group = currentGroup();
  if (place.view === "search") return [[el("bdi", `“${place.query}”`)], `${counted(total, "message")} with these words.`];
  if (place.view === "labelled") return [["Labelled"], `${counted(total, "message")}. A change is saved at once.`];
  if (place.view === "conflicts") {
    return [["Conflicts"], total ? "Each reads almost like an example of another intent. Relabel it, or edit the example if that is wrong." : "No label disagrees with a similar example."];
  }
  if (!state.overview.groups.some((own) => own.left)) return [["All done"], "Every message has a decision. Press R to retrain, and see what the bot has gained."];
  const traffic = `${counted(group.count, "message")}, ${percent(group.share, 1)} of the log.`;
  const answers = group.rejected < 0.5
    ? `The bot answers ${percent(1 - group.rejected)} of them, mostly as ${group.nearest_intent}.`
    : `The bot rejects ${percent(group.rejected)} of them.`;
  const title = [el("bdi", group.name), group.is_new && el("span.tag.new", "may be a new intent")];
  return [title.filter(Boolean), group.left ? `${traffic} ${answers}` : "Every message of this group has a decision."];
}

function row(message, at) {
  const box = el("input", { type: "checkbox", "aria-label": message.text, tabindex: -1 });
  const times = message.count > 1 && el("span.times", `×${number(message.count)}`);
  return el("li", { "data-at": at }, box, el("div", markedText(message), times, el("p.conflict")), verdict(message));
}

function verdict(message) {
  if (message.label) return el("span.tag.label", message.label);
  if (message.discarded) return el("span.tag", "discarded");
  const answer = answerTo(message);
  const name = answer === OUT_OF_SCOPE ? "rejected" : answer;
  return el(state.proposal && answer !== state.proposal ? "span.answer.differs" : "span.answer", { title: "What the bot answers" }, name);
}

/** All that a tick or a move of the focus changes. */
export function renderSelection() {
  const { messages, focus, proposal, cursor } = state;
  [...$("#messages").children].forEach((item, at) => {
    const message = messages[at];
    item.classList.toggle("ticked", message.ticked);
    item.setAttribute("aria-current", at === focus);
    item.firstChild.checked = message.ticked;
    const kept = keptSlots(message).map((slot) => slot.start);
    for (const mark of item.querySelectorAll("mark")) mark.classList.toggle("dropped", !kept.includes(Number(mark.dataset.start)));
    const example = conflictOf(message, message.label ?? (message.ticked && proposal));
    item.querySelector(".conflict").replaceChildren(...(example ? ["Reads like ", el("q", { dir: "auto" }, example.text), ", an example of ", el("b", example.intent)] : []));
  });
  $("#messages").children[focus]?.scrollIntoView({ block: "nearest" });
  const count = ticked().length;
  const subject = count || !messages.length ? number(count) : "this one";
  const words = proposal ? [`Label ${subject} as `, el("b", proposal)] : [currentGroup() ? `Name an intent for ${subject}` : `Label ${subject}`];
  $("#accept").replaceChildren(el("span", words), el("kbd", "↵"));
  $("#actions").hidden = !messages.length;
  $("#skip").hidden = !currentGroup() || !messages.length;
  $("#back").hidden = state.place.view === "group";
  document.body.classList.toggle("marking", Boolean(cursor));
  renderDetails(focused());
}

export function renderText() {
  const { words, anchor, head } = state.cursor ?? {};
  const span = words && { start: words[Math.min(anchor, head)].start, end: words[Math.max(anchor, head)].end };
  $("#messages").children[state.focus].querySelector(".text").replaceWith(markedText(focused(), span));
  renderSelection();
  return span;
}

function renderDetails(message) {
  $("#details").hidden = !message;
  if (!message) return;
  $("#guesses").replaceChildren(
    ...message.guesses.map(({ name, confidence }, at) =>
      el("button.choice", { "data-action": `guess${at + 1}` }, el("kbd", `${at + 1}`), el("code", name), el("small", percent(confidence))),
    ),
  );
  const examples = message.similar.map(({ text, intent, place }) => el("li", el("bdi", text), el("code", intent), el("small", place)));
  $("#similar").replaceChildren(...(examples.length ? examples : [el("li.quiet", "None.")]));
}

export function say(...parts) {
  $("#notice p").replaceChildren(...parts.filter(Boolean));
}

export function renderHelp(sections) {
  const line = ({ shown, does }) => el("li", el("span", shown.map((key) => el("kbd", key))), does);
  $("#help div").replaceChildren(
    ...Object.entries(sections).map(([title, actions]) =>
      el("section", el("h3", title), el("ol", Object.values(actions).filter((action) => action.does).map(line))),
    ),
  );
}
