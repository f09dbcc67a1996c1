// Small helpers. Text reaches the page only as text nodes, never as markup.

export const $ = (selector) => document.querySelector(selector);

/** An element such as el("span.tag", "text"). A child may be an object of attributes, and is left out if falsy. */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children.flat().filter(Boolean)) {
    if (typeof child === "string" || child instanceof Node) element.append(child);
    else for (const [name, value] of Object.entries(child)) element.setAttribute(name, value);
  }
  return element;
}

export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;
export const sentence = (text) => text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
