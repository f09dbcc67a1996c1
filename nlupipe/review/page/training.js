// The dialog that retrains, and shows before and after.

import { call } from "./api.js";
import { $, counted, el, number, percent, sentence } from "./dom.js";
import { state } from "./state.js";

const POLL_MILLISECONDS = 300;
const dialog = $("#training");
const isCalibrated = () => !$("#calibrate").hidden && $("#calibrate input").checked;
let running = false;
let unseen = false;

/** Starts a training, or shows the one that is under way or has ended unseen. `onKept` follows the saving. */
export async function retrain(onKept) {
  $("#keep").onclick = async () => {
    $("#keep").disabled = true;
    show(await call("keep", { calibrated: isCalibrated() }).catch(failure));
    onKept();
  };
  dialog.showModal();
  if (running || unseen) {
    unseen = false;
    if (!running) $("#retrain").textContent = "Retrain";
    return;
  }
  running = true;
  $("#retrain").textContent = "Training…";
  show({ state: "running", progress: "Starting" });
  let status = await call("retrain").catch(failure);
  while (status.state === "running") {
    show(status);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    status = await call("training").catch(failure);
  }
  [running, unseen] = [false, !dialog.open];
  $("#retrain").textContent = unseen ? "See the result" : "Retrain";
  show(status);
}

const failure = (error) => ({ state: "failed", error: error.message });

function show(status) {
  $("#calibrate").hidden = !status.calibrated_tests;
  $("#calibrate input").disabled = Boolean(status.saved);
  $("#calibrate input").onchange = () => show(status);
  const parts = {
    running: () => [el("p.quiet", status.progress), el("progress", { "aria-label": "Training" })],
    failed: () => [el("p.failure", { role: "alert" }, sentence(status.error))],
    done: () => outcome(status),
  };
  $("#outcome").replaceChildren(...(parts[status.state] ?? (() => []))().filter(Boolean));
  $("#keep").hidden = status.state !== "done" || Boolean(status.saved);
  $("#keep").disabled = false;
  if (status.saved) $("#outcome").scrollTop = 0;
  if (dialog.open && !$("#calibrate input:focus")) $($("#keep").hidden ? "#close-training" : "#keep").focus();
}

function outcome({ config, examples, new_intents, lost_intents, config_calibrates, tests, calibrated_tests, saved }) {
  const added = new_intents && ` New intents: ${new_intents}.`;
  return [
    saved && el("p.saved", { role: "status" }, `Saved ${saved}. It is now the default model, and the page uses it.`),
    el("p.quiet", `Trained ${config} on ${counted(examples[1], "example")}. The old model had ${number(examples[0])}.`, added),
    lost_intents && el("p.failure", `The data has no examples of ${lost_intents}, which the old model knows.`),
    ...(isCalibrated() ? calibrated_tests : tests).map(comparison),
    config_calibrates && el("p.quiet", "The config's calibration set the threshold. If it names these labels, After is a little too kind."),
    isCalibrated() && el("p.quiet", "For 'nlupipe train' to calibrate too, add ", el("code", `calibration: ${state.overview.held_out.file}`), " to the config."),
    !tests.length && el("p", "No label is held out yet, so there is nothing to compare on. Label some more."),
  ];
}

function comparison({ title, sentences, metrics, conclusion, broken, fixed }) {
  const rows = metrics.map(({ title, before, after }) => {
    const points = Math.round(1000 * (after - before)) / 10;
    const change = el(`td.${points > 0 ? "gain" : points < 0 ? "loss" : "quiet"}`, `${points > 0 ? "+" : ""}${points.toFixed(1)}`);
    return el("tr", el("th", title), el("td", percent(before, 1)), el("td", el("b", percent(after, 1))), change);
  });
  const head = el("tr", el("th", el("h3", `${title} `, el("small", counted(sentences, "sentence")))), ["Before", "After", "Points"].map((name) => el("td", name)));
  return el("section", el("table", el("thead", head), el("tbody", rows)), el("p", conclusion), listed("Broken", broken), listed("Fixed", fixed));
}

function listed(title, { count, sentences }) {
  const items = sentences.map(({ text, why }) => el("li", el("bdi", text), el("small", why)));
  const rest = count > items.length && el("li.quiet", `and ${number(count - items.length)} more`);
  return count > 0 && el("details", el("summary", `${title}: ${number(count)}`), el("ol", items, rest));
}

$("#close-training").onclick = () => dialog.close();
