// Calls to the server, one after another, so that decisions are saved in the order in which they were made.

const token = new URLSearchParams(location.search).get("token");
let last = Promise.resolve();
let unsaved = 0;

export function call(route, body = {}) {
  const writes = route === "label" || route === "undo";
  unsaved += writes;
  const reply = last.then(() => send(route, body)).finally(() => (unsaved -= writes));
  last = reply.catch(() => {});
  return reply;
}

async function send(route, body) {
  const request = { method: "POST", body: JSON.stringify({ ...body, token }) };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Start 'nlupipe review' again, and load the page again.");
  });
  if (response.status === 401) throw new Error("The token is missing or wrong. End the address in ?token=YOUR_TOKEN.");
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Error(answer?.message ?? `The server failed (${response.status}). Its terminal says why.`);
  return answer;
}

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
