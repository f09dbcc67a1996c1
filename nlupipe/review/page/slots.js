// A message's text with its slots marked, and the ways to select a part of it. Offsets count code points.

import { el } from "./dom.js";

export const slotName = ({ entity, role }) => (role ? `${entity}.${role}` : entity);
const hue = (name) => [...name].reduce((sum, sign) => (sum * 31 + sign.codePointAt(0)) % 360, 7);

/** The text as an element. `cursor` is the span that the keyboard has selected, if any. */
export function markedText(message, cursor) {
  const signs = [...message.text];
  const piece = (start, end) => {
    const [from, to] = [cursor?.start ?? end, cursor?.end ?? end].map((at) => Math.min(Math.max(at, start), end));
    const part = (a, b) => signs.slice(a, b).join("");
    return [part(start, from), from < to && el("span.cursor", part(from, to)), part(to, end)];
  };
  const parts = [];
  let done = 0;
  for (const slot of message.slots.toSorted((a, b) => a.start - b.start)) {
    if (slot.start < done) continue;
    const data = { "data-label": slotName(slot), "data-start": slot.start, "data-end": slot.end };
    const mark = el("mark", data, piece(slot.start, slot.end));
    mark.style.setProperty("--hue", hue(slot.entity));
    parts.push(...piece(done, slot.start), mark);
    done = slot.end;
  }
  return el("span.text", { dir: "auto" }, parts, piece(done, signs.length));
}

/** The spans of a text's words, numbers and signs. */
export function wordsOf(text) {
  let start = 0;
  const spans = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)].map(({ segment }) => {
    const span = { start, end: start + [...segment].length, blank: !segment.trim() };
    start = span.end;
    return span;
  });
  return spans.filter((span) => !span.blank);
}

/** The span of `element` that the mouse has selected, without the space around it. */
export function selectedSpan(element) {
  const selection = getSelection();
  if (selection.isCollapsed || !selection.containsNode(element, true)) return null;
  const range = selection.getRangeAt(0);
  const offset = (node, at) => {
    const before = new Range();
    before.selectNodeContents(element);
    const side = before.comparePoint(node, at);
    if (side === 0) before.setEnd(node, at);
    return side < 0 ? 0 : [...before.toString()].length;
  };
  const signs = [...element.textContent];
  let [start, end] = [offset(range.startContainer, range.startOffset), offset(range.endContainer, range.endOffset)];
  while (start < end && !signs[start].trim()) start++;
  while (start < end && !signs[end - 1].trim()) end--;
  return start < end ? { start, end } : null;
}

export const overlap = (a, b) => a.start < b.end && b.start < a.end;
