// The Ask page. Its Text and JSON fields are two views of one input.
"use strict";

const asking = one("#ask").elements;

function typedInput() {
  try {
    const input = JSON.parse(asking.json.value);
    return typeof input?.query === "string" ? input : null;
  } catch {
    return null;
  }
}

const extrasOf = (input) => Object.keys(input ?? {}).filter((name) => name !== "query");

function showAsText() {
  const input = typedInput();
  if (!asking.query) return;
  if (input) asking.query.value = input.query;
  one("#extras").hidden = !extrasOf(input).length;
  one("#extras code").textContent = extrasOf(input).join(", ");
}

// A memory or a correction belongs to the question that it came with.
function showAsJson() {
  asking.json.value = JSON.stringify({ query: asking.query.value }, null, 2);
  one("#extras").hidden = true;
}

clicks.ask = (value) => {
  const form = one("#ask");
  if (form.ariaBusy === "true") return;
  const input = JSON.parse(value);
  asking.json.value = JSON.stringify(input, null, 2);
  asking.mode.value = asking.query && !extrasOf(input).length ? "text" : "json";
  showAsText();
  form.requestSubmit(one("[data-default]", form));
};

function slide(slider) {
  const plot = slider.closest("[data-points]");
  const step = Math.round(slider.value * 100);
  const [coverage, accuracy] = JSON.parse(plot.dataset.points)[step];
  const percent = (share) => (share === null ? "–" : `${(share * 100).toFixed(1)}%`);
  one(".at", plot).setAttribute("transform", `translate(${step})`);
  one("[data-shows=threshold]", plot).textContent = (step / 100).toFixed(2);
  one("[data-shows=coverage]", plot).textContent = percent(coverage);
  one("[data-shows=accuracy]", plot).textContent = percent(accuracy);
  asking.bertThreshold.value = slider.value;
}

document.addEventListener("input", ({ target }) => {
  if (target === asking.query) showAsJson();
  if (target === asking.json) showAsText();
  if (target.type === "range") slide(target);
});

one("#ask").addEventListener("sending", ({ detail: fields }) => {
  if (asking.mode.value !== "text") return;
  if (extrasOf(typedInput()).length) fields.mode = ["json"];
  else showAsJson();
});

addEventListener("restored", showAsText);
showAsText();
