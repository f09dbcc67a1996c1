// Whatever a user or a model supplies enters the page through `append` or `textContent`, so it stays text.

const HUES = [215, 30, 285, 170, 335, 85, 250, 55];
const PAUSE_MS = 200;
const GUESSES_SHOWN = 5;

const $ = (id) => document.getElementById(id);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const slot = (entity) => [entity.entity, entity.role, entity.group].filter(Boolean).join(" · ");

const openSteps = new Set();
let latestRequest = 0;
let pause;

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

async function call(path, body) {
  const token = $("token").value;
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const options = body ? { headers, method: "POST", body: JSON.stringify(body) } : { headers };
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server does not answer. Is 'nlupipe serve' still running?");
  });
  $("unlock").hidden = response.status !== 401;
  if (response.status === 401) throw new Error(token ? "That token is wrong." : "");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

function showError(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
}

function showModel(status) {
  $("model").textContent = `${status.model_file} · ${status.language} · ${status.examples.toLocaleString("en")} examples`;
  for (const [list, choice, names] of [
    ["known-intents", "expected-intent", status.intents],
    ["known-entities", "expected-entity", status.entities],
  ]) {
    $(list).replaceChildren(...names.map((name) => element("li", "tag", name)));
    const chosen = $(choice).value;
    $(choice).replaceChildren(new Option("any", ""), ...names.map((name) => new Option(name, name, false, name === chosen)));
  }
}

function showSentence({ text, entities }, coloured) {
  const characters = Array.from(text); // Offsets count code points, not UTF-16 units.
  const between = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const entity of entities) {
    if (entity.start < done || between(entity.start, entity.end) !== entity.text) continue;
    const mark = coloured(element("mark", "", entity.text), entity);
    mark.dataset.label = slot(entity);
    parts.push(between(done, entity.start), mark);
    done = entity.end;
  }
  $("sentence").replaceChildren(...parts, between(done));
}

function showVerdict({ intent, rejected, in_scope }) {
  $("verdict").replaceChildren(
    rejected ? element("span", "tag rejected", "Not understood") : element("span", "tag understood", "Understood"),
    element("strong", "", intent.name),
    element("span", "quiet", rejected ? rejected.reason : `confidence ${percent(intent.confidence)}`),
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
  return JSON.stringify(value);
}

function showEntities({ entities, intents }, coloured) {
  const rows = entities.map((entity) => {
    const { grain, unit, currency, normalized } = entity.additional_info ?? {};
    const notes = [
      currency ?? (normalized?.value === entity.value ? normalized.unit : unit),
      grain && `to the ${grain}`,
      entity.id && `id ${entity.id}`,
      entity.candidates && `one of ${entity.candidates.length} entries`,
      intents.length > 1 && entity.intent && `for ${entity.intent}`,
    ];
    const name = coloured(element("span", "tag", slot(entity)), entity);
    const value = element("td", "", valueText(entity.value), element("small", "", notes.filter(Boolean).join(" · ")));
    return element("tr", "", element("td", "", name), element("td", "", entity.text), value);
  });
  $("entities").tBodies[0].replaceChildren(...rows);
  $("entities").hidden = !rows.length;
  $("no-entities").hidden = rows.length > 0;
}

function showRanking({ intent, intent_ranking, rejected }) {
  const rows = intent_ranking.slice(rejected ? 1 : 0).slice(0, GUESSES_SHOWN).map(({ name, confidence }) => {
    const row = barRow("li", name, confidence, percent(confidence));
    row.classList.toggle("chosen", name === intent.name);
    return row;
  });
  $("ranking").replaceChildren(...rows);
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

function showResult({ explanation, ...result }) {
  const types = [...new Set(result.entities.map(({ entity }) => entity))];
  const coloured = (made, { entity }) => styled(made, "--hue", HUES[types.indexOf(entity) % HUES.length]);
  showSentence(result, coloured);
  showVerdict(result);
  showResponse(result);
  showEntities(result, coloured);
  showRanking(result);
  showSteps(explanation);
  $("json").textContent = JSON.stringify(result, null, 2);
}

async function refresh() {
  clearTimeout(pause);
  const request = ++latestRequest;
  const text = $("text").value;
  const body = {
    text,
    explain: true,
    reference_time: $("reference-time").value || null,
    timezone: $("timezone").value.trim() || null,
    expected_intents: [$("expected-intent").value].filter(Boolean),
    expected_entities: [$("expected-entity").value].filter(Boolean),
  };
  let status, result, problem = "";
  try {
    // The model may have been swapped since the last sentence.
    [status, result] = await Promise.all([call("status"), text.trim() && call("model/parse", body)]);
  } catch (error) {
    problem = error.message;
  }
  if (request !== latestRequest) return; // A slow answer must not replace a newer one.
  showError(problem);
  if (status) showModel(status);
  if (result) showResult(result);
  $("result").hidden = !result;
  $("welcome").hidden = !status || Boolean(result);
}

for (const form of [$("ask"), $("unlock")]) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh();
  });
}
$("text").addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(refresh, PAUSE_MS);
});
$("context").addEventListener("change", refresh);
refresh();
