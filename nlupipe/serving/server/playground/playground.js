// Whatever a user or a model supplies enters the page through `append` or `textContent`, so it stays text.

const HUES = [215, 30, 285, 170, 335, 85, 250, 55];
const PAUSE_MS = 200;
const SLOW_MS = 1000;
const GIVE_UP_MS = 20_000;
const GUESSES_SHOWN = 5;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

const $ = (id) => document.getElementById(id);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const slot = (entity) => [entity.entity, entity.role, entity.group].filter(Boolean).join(" · ");

const openSteps = new Set();
let pending = new AbortController();
let pause, slow;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function styled(made, name, value) {
  made.style.setProperty(name, value);
  return made;
}

function barRow(tag, name, share, figure) {
  const bar = styled(element("span", "bar"), "--share", percent(share));
  return element(tag, "row", element("span", "", name), bar, element("span", "", figure));
}

// An integer too large for a JavaScript number keeps its digits.
const exactly = (key, value, parsed) =>
  Math.abs(value) > Number.MAX_SAFE_INTEGER && typeof value === "number" && parsed ? JSON.rawJSON(parsed.source) : value;

async function call(path, signal, body) {
  // A header holds bytes, so the token goes as UTF-8.
  const token = String.fromCharCode(...new TextEncoder().encode($("token").value));
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  let response, content;
  try {
    response = await fetch(path, { headers, signal, ...(body && { method: "POST", body: JSON.stringify(body) }) });
    content = await response.text();
  } catch {
    if (signal.aborted) throw signal.reason;
    throw new Error("The server does not answer. Is 'nlupipe serve' still running?");
  }
  if (response.status === 401) throw new Error(token ? "That token is wrong." : "", { cause: "token" });
  let answer;
  try {
    answer = JSON.parse(content, exactly);
  } catch {
    answer = null;
  }
  if (response.ok && answer) return answer;
  const status = `${response.status} ${response.statusText}`.trim();
  throw new Error(answer?.message ?? `Something in front of the server, such as a proxy, answered ${status}.`);
}

function showError(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
}

function offer(list, names) {
  const chosen = [...list.selectedOptions].map(({ value }) => value);
  const offered = [...new Set([...names, ...chosen])]; // A choice stays, even if a new model lacks it.
  if (String(offered) === String([...list.options].map(({ value }) => value))) return;
  list.replaceChildren(...offered.map((name) => new Option(name || "any", name, false, chosen.includes(name))));
}

function showModel({ model_file, language, examples, intents, entities, slots }) {
  $("model").textContent = `${model_file} · ${language} · ${examples.toLocaleString("en")} examples`;
  $("known-intents").replaceChildren(...intents.map((name) => element("li", "tag", name)));
  $("known-entities").replaceChildren(...entities.map((name) => element("li", "tag", name)));
  offer($("expected-intent"), ["", ...intents]);
  offer($("expected-entity"), ["", ...slots]);
  offer($("allowed-intents"), intents);
}

// A label stands within the sentence, and must neither reorder its words nor part from the one before it.
function labelled(made, label, before) {
  const letter = before.match(/\p{L}/gu)?.at(-1);
  const direction = !letter ? "" : RIGHT_TO_LEFT.test(letter) ? "\u200f" : "\u200e";
  made.dataset.label = `\u2068${label}\u2069${direction}`;
  return made;
}

function showSentence({ text, entities, clauses = [] }, coloured) {
  const characters = Array.from(text); // Offsets count code points, not UTF-16 units.
  const between = (start, end) => characters.slice(start, end).join("");
  const line = (from, to) => {
    const parts = [];
    let done = from;
    for (const entity of entities) {
      if (entity.start < done || entity.end > to || between(entity.start, entity.end) !== entity.text) continue;
      const marked = entity.reason ? element("mark", "excluded", element("s", "", entity.text)) : element("mark", "", entity.text);
      const mark = labelled(coloured(marked, entity), entity.reason ?? slot(entity), between(from, entity.end));
      parts.push(between(done, entity.start), mark);
      done = entity.end;
    }
    return Object.assign(element("p", "", ...parts, between(done, to)), { dir: "auto" });
  };
  const lines = clauses.map(({ start, intent }, place) => {
    const clause = line(start, clauses[place + 1]?.start ?? characters.length);
    return element("div", "clause", element("small", "", intent ?? ""), clause);
  });
  $("sentence").replaceChildren(...(lines.length ? lines : [line(0, characters.length)]));
}

function showVerdict({ intent, rejected, in_scope }) {
  const isOutside = intent.name === "out_of_scope";
  const [kind, verdict] = rejected ? ["rejected", "Not understood"] : isOutside ? ["outside", "Out of scope"] : ["understood", "Understood"];
  $("verdict").replaceChildren(
    element("span", `tag ${kind}`, verdict),
    element("strong", "", intent.name),
    element("bdi", "quiet", rejected ? rejected.reason : `confidence ${percent(intent.confidence)}`),
    element("span", "quiet", `in scope ${in_scope.toFixed(2)}`),
  );
}

function showResponse({ intent, response_selector = {} }) {
  const chosen = Object.values(response_selector)
    .map((selector) => selector.response)
    .find((response) => response?.intent_response_key?.startsWith(`${intent.name}/`));
  $("response").hidden = !chosen;
  if (chosen) $("response").replaceChildren(element("small", "", chosen.intent_response_key), chosen.responses?.[0]?.text ?? "");
}

function valueText(value) {
  if (typeof value === "string") return value;
  if (value?.from !== undefined && value?.to !== undefined) return `from ${value.from ?? "any"}\nto ${value.to ?? "any"}`;
  return JSON.stringify(value, null, 1).replace(/\n */g, " ");
}

function showEntities({ entities, intents }, coloured) {
  const rows = entities.map((entity) => {
    const { grain, unit, currency, normalized } = entity.additional_info ?? {};
    const notes = [
      currency ?? (normalized?.value === entity.value ? normalized.unit : unit),
      grain && `to the ${grain}`,
      entity.id && `id ${entity.id}`,
      entity.candidates && `one of ${entity.candidates.length} entries`,
      entity.reason,
      intents.length > 1 && entity.intent && `for ${entity.intent}`,
    ];
    const name = coloured(element("span", "tag", slot(entity)), entity);
    const value = element("td", "", element("bdi", "", valueText(entity.value)), element("small", "", notes.filter(Boolean).join(" · ")));
    return element("tr", entity.reason ? "excluded" : "", element("td", "", name), element("td", "", element("bdi", "", entity.text)), value);
  });
  $("entities").tBodies[0].replaceChildren(...rows);
  $("entities").hidden = !rows.length;
  $("no-entities").hidden = rows.length > 0;
}

function showSlots({ slots, intents }) {
  const groups = intents.length > 1 ? intents : [{ slots }];
  const rows = groups.flatMap(({ name: intent, slots: own = {} }) =>
    Object.entries(own).flatMap(([name, value]) => {
      // Each line of a composite gets a line.
      const shown = Array.isArray(value) && value.some((item) => item?.constructor === Object) ? value : [value];
      const lines = shown.map((item) => element("bdi", "", valueText(item)));
      return [element("dt", "", name, element("small", "", intent ? `for ${intent}` : "")), element("dd", "", ...lines)];
    }),
  );
  $("slots").replaceChildren(...rows);
  $("slots").parentElement.hidden = !rows.length;
}

function showRanking({ intents, intent_ranking, rejected }) {
  const row = ({ name, confidence }) => barRow("li", name, confidence, percent(confidence));
  const chosen = intents.map(row);
  for (const made of chosen) made.classList.add("chosen");
  // The ranking's figures are for the whole text, and would contradict those of its several intents.
  const others = intent_ranking.slice(1, rejected ? GUESSES_SHOWN + 1 : GUESSES_SHOWN);
  const rivals = intents.length > 1 ? others.filter(({ name }) => !intents.some((part) => part.name === name)) : others;
  const heading = intents.length > 1 && rivals.length ? [element("li", "quiet", "Other readings of the whole text")] : [];
  $("ranking").replaceChildren(...chosen, ...heading, ...rivals.map(row));
}

function showSteps(reports) {
  const total = reports.filter(({ depth }) => depth === 0).reduce((sum, report) => sum + report.milliseconds, 0);
  const rows = reports.map(({ step, depth, milliseconds, added, removed }) => {
    const changes = [...added.map((fact) => `+ ${fact}`), ...removed.map((fact) => `− ${fact}`)];
    const row = barRow("summary", step, milliseconds / (total || 1), `${milliseconds.toFixed(2)} ms`);
    const facts = (changes.length ? changes : ["No change."]).map((change) => element("li", "", change));
    const details = element("details", "", styled(row, "--depth", depth), element("ul", "", ...facts));
    details.open = openSteps.has(step);
    details.addEventListener("toggle", () => (details.open ? openSteps.add(step) : openSteps.delete(step)));
    return element("li", "", details);
  });
  $("steps").replaceChildren(...rows);
  $("total").textContent = `${total.toFixed(2)} ms`;
}

function showResult({ explanation, clauses, ...result }) {
  // What the user denied or took back stands among the rest, struck through.
  const entities = [...result.entities, ...result.excluded_entities].sort((one, other) => one.start - other.start);
  const types = [...new Set(entities.map(({ entity }) => entity))];
  const coloured = (made, { entity }) => styled(made, "--hue", HUES[types.indexOf(entity) % HUES.length]);
  showSentence({ ...result, entities, clauses }, coloured);
  showVerdict(result);
  showResponse(result);
  showEntities({ ...result, entities }, coloured);
  showSlots(result);
  showRanking(result);
  showSteps(explanation);
  $("json").textContent = JSON.stringify(result, null, 2);
}

// A date alone means this time of day on it, and a time alone means today.
function referenceTime() {
  const [date, time] = [$("reference-date"), $("reference-time")];
  if (date.validity.badInput || time.validity.badInput) throw new Error("Complete the reference date and time, or clear them.");
  if (!date.value && !time.value) return null;
  const now = new Date();
  const [today, clock] = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).split("T");
  return `${date.value || today}T${time.value || clock}`;
}

function catalogs() {
  const names = new Map();
  for (const line of $("catalogs").value.split("\n").filter((line) => line.trim())) {
    const [, entity, listed] = line.match(/^\s*([^:\s][^:]*?)\s*:(.*)$/) ?? [];
    if (!entity) throw new Error(`Write each line of names as "payee: Mum, Brightwater Gym", not as "${line}".`);
    names.set(entity, [...(names.get(entity) ?? []), ...listed.split(",").map((name) => name.trim()).filter(Boolean)]);
  }
  return Object.fromEntries(names);
}

function context() {
  const allowed = [...$("allowed-intents").selectedOptions].map(({ value }) => value);
  const options = {
    reference_time: referenceTime(),
    timezone: $("timezone").value.trim() || null,
    expected_intents: [$("expected-intent").value].filter(Boolean),
    expected_entities: [$("expected-entity").value].filter(Boolean),
    allowed_intents: allowed.length ? allowed : null,
    catalogs: catalogs(),
  };
  const scope = [allowed.length && `allows ${allowed.join(", ")}`, ...Object.keys(options.catalogs).map((name) => `names for ${name}`)];
  const expected = [...options.expected_intents, ...options.expected_entities].map((name) => `expects ${name}`);
  const settings = [options.reference_time?.replace("T", " "), options.timezone, ...expected, ...scope];
  $("settings").replaceChildren(...settings.filter(Boolean).map((setting) => element("span", "tag", setting)));
  return options;
}

// What is on screen answers an earlier question from now on, and says so if the new answer takes a while.
function startWaiting() {
  clearTimeout(pause);
  pending.abort();
  $("result").setAttribute("aria-busy", "true");
  slow ??= setTimeout(() => ($("waiting").hidden = false), SLOW_MS);
}

function stopWaiting() {
  slow = clearTimeout(slow);
  $("waiting").hidden = true;
  $("result").removeAttribute("aria-busy");
}

async function refresh() {
  startWaiting();
  const request = (pending = new AbortController());
  const tooLate = new Error(`The server did not answer within ${GIVE_UP_MS / 1000} seconds.`);
  const limit = setTimeout(() => request.abort(tooLate), GIVE_UP_MS);
  const text = $("text").value;
  let status, result, problem;
  try {
    const body = { text, explain: true, ...context() };
    // The model may have been swapped since the last sentence.
    [status, result] = await Promise.all([call("status", request.signal), text.trim() && call("model/parse", request.signal, body)]);
  } catch (error) {
    problem = error;
  }
  clearTimeout(limit);
  if (request.signal.aborted && request.signal.reason !== tooLate) return; // A newer question has been asked.
  stopWaiting();
  showError(problem?.message ?? "");
  const needsToken = problem?.cause === "token";
  if (!needsToken && $("unlock").contains(document.activeElement)) $("text").focus();
  $("unlock").hidden = !needsToken;
  if (status) showModel(status);
  if (result) showResult(result);
  $("result").hidden = !result;
  $("welcome").hidden = !status || Boolean(result);
}

function refreshSoon() {
  startWaiting();
  pause = setTimeout(refresh, PAUSE_MS);
}

for (const form of [$("ask"), $("unlock")]) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh();
  });
}
$("clear").addEventListener("click", () => {
  for (const field of $("context").querySelectorAll("input, select, textarea")) field.value = "";
  refresh();
});
$("text").addEventListener("input", refreshSoon);
// A date that is half typed fires no input event.
for (const kind of ["input", "keyup"]) $("context").addEventListener(kind, refreshSoon);
refresh();
