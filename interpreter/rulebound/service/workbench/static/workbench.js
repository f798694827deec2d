// Sends each form as JSON, and shows the HTML that comes back. A refusal leaves what was typed in place.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const words = document.body.dataset;
const unsaved = new Set();
const latest = new WeakMap();

function announce(text) {
  one("#status").textContent = text;
}

function remember(name, value) {
  document.cookie = `rulebound_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

function fieldsOf(form, button) {
  const fields = {};
  for (const [name, value] of new FormData(form, button)) (fields[name] ??= []).push(value);
  return fields;
}

function post(address, fields) {
  const headers = { "Content-Type": "application/json", Accept: "text/html" };
  return fetch(address, { method: "POST", headers, body: JSON.stringify(fields) });
}

const isHtml = (response) => response?.headers.get("Content-Type")?.startsWith("text/html");

function refuse(form, text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", textContent: text });
  one(".errors", form).replaceChildren(notice);
}

async function show(form, outlet, response) {
  if (!isHtml(response)) {
    refuse(form, (await response.json()).detail ?? words.failed);
  } else if (response.ok) {
    outlet.innerHTML = await response.text();
    for (const outdated of all("[data-until-run]", form)) outdated.hidden = true;
    const waiting = one("[data-waiting]", outlet)?.dataset.waiting;
    if (waiting) Object.assign(one("#waiting"), { textContent: waiting, hidden: false });
    const lead = one("[data-lead]", outlet);
    lead?.focus({ preventScroll: true });
    lead?.scrollIntoView({ block: lead.getBoundingClientRect().top > innerHeight / 2 ? "start" : "nearest" });
    announce(lead?.dataset.lead ?? "");
  } else {
    one(".errors", form).innerHTML = await response.text();
  }
}

async function send(form, button) {
  const question = button?.dataset.confirm;
  if (form.ariaBusy === "true" || (question && !confirm(question))) return;
  const outlet = document.getElementById(button?.dataset.outlet ?? form.dataset.outlet);
  const busy = (on) => {
    for (const element of [form, outlet]) element?.setAttribute("aria-busy", on);
    button?.classList.toggle("busy", on);
  };
  const fields = fieldsOf(form, button);
  one(".errors", form).replaceChildren();
  announce(words.working);
  busy(true);
  try {
    const response = await post(button?.getAttribute("formaction") ?? form.getAttribute("action"), fields);
    const next = response.headers.get("Workbench-Location");
    if (next) {
      unsaved.delete(form);
      // The form stays busy until the next page is there, so that it cannot be sent twice.
      addEventListener("pagehide", () => busy(false), { once: true });
      return location.assign(next);
    }
    await show(form, outlet, response);
  } catch {
    refuse(form, words.failed);
  }
  busy(false);
  if (one(".errors", form).hasChildNodes()) {
    announce("");
    one(".errors", form).scrollIntoView({ block: "center" });
  }
}

function ask(input) {
  const form = one("#ask");
  if (form.ariaBusy === "true") return;
  const { query, json, mode } = form.elements;
  const isText = query && Object.keys(input).join() === "query";
  if (query) query.value = input.query;
  json.value = JSON.stringify(input, null, 2);
  mode.value = isText ? "text" : "json";
  form.requestSubmit(one("[type=submit]", form));
}

function slide(slider) {
  const plot = slider.closest("[data-points]");
  const step = Math.round(slider.value * 100);
  const [coverage, accuracy] = JSON.parse(plot.dataset.points)[step];
  const percent = (share) => (share === null ? "–" : `${(share * 100).toFixed(1)}%`);
  one(".at", plot).setAttribute("transform", `translate(${step})`);
  one("[data-shows=threshold]", plot).textContent = (step / 100).toFixed(2);
  one("[data-shows=coverage]", plot).textContent = percent(coverage);
  one("[data-shows=accuracy]", plot).textContent = percent(accuracy);
  one("#ask").elements.bertThreshold.value = slider.value;
}

function numberLines(editor) {
  const flagged = new Set(all("#checked [data-line]").map((link) => Number(link.dataset.line)));
  const numbers = editor.value.split("\n").map((_, index) =>
    Object.assign(document.createElement("div"), { textContent: index + 1, className: flagged.has(index + 1) ? "flagged" : "" }),
  );
  one(".gutter").replaceChildren(...numbers);
  one(".gutter").scrollTop = editor.scrollTop;
}

function check(editor, delay) {
  clearTimeout(latest.get(editor));
  const timer = setTimeout(async () => {
    const response = await post(editor.dataset.check, { file: [editor.dataset.file], text: [editor.value] }).catch(() => null);
    const html = isHtml(response) && (await response.text());
    if (latest.get(editor) !== timer) return;
    one("#checked")[html ? "innerHTML" : "textContent"] = html || words.failed;
    numberLines(editor);
  }, delay);
  latest.set(editor, timer);
}

function goToLine(editor, line) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  editor.scrollTop = (line - 4) * parseFloat(getComputedStyle(editor).lineHeight);
}

function filter(box) {
  const wanted = box.value.trim().toLowerCase();
  for (const item of document.getElementById(box.dataset.filter).children) {
    const typed = all("input, textarea", item).map((field) => field.value);
    item.hidden = ![item.textContent, ...typed].join(" ").toLowerCase().includes(wanted);
  }
}

// By the data attribute of what was clicked.
const clicks = {
  ask: (value) => ask(JSON.parse(value)),
  language(value) {
    remember("language", value);
    location.reload();
  },
  theme(value, button) {
    remember("theme", value);
    document.documentElement.dataset.theme = value;
    for (const other of all("button[data-theme]")) other.ariaPressed = other === button;
  },
  add(id) {
    const list = document.getElementById(id);
    list.append(one(`template[data-for=${id}]`).content.cloneNode(true));
    one("input", list.lastElementChild).focus();
  },
  // An emptied row is still sent, since rows are matched to the file by their position.
  remove(_, button) {
    for (const field of all("input, textarea", button.parentElement)) field.value = "";
    button.parentElement.classList.add("removed");
    unsaved.add(button.form);
    one("[data-add]").focus({ preventScroll: true });
  },
  // The clipboard needs HTTPS or loopback. Elsewhere the text is left selected.
  copy(id) {
    const source = document.getElementById(id);
    getSelection().selectAllChildren(source);
    navigator.clipboard?.writeText(source.textContent).then(() => announce(words.copied), () => {});
  },
  tick(_, button) {
    for (const box of all("[type=checkbox]", button.form)) box.checked = true;
  },
  line(line, link, event) {
    if (!one("#editor")) return;
    event.preventDefault();
    goToLine(one("#editor"), Number(line));
  },
};

document.addEventListener("click", (event) => {
  for (const menu of all(".menu[open]")) if (!menu.contains(event.target)) menu.open = false;
  const control = event.target.closest("button, a");
  for (const [name, value] of Object.entries(control?.dataset ?? {})) clicks[name]?.(value, control, event);
});

document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  send(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.filter) return filter(target);
  if (target.type === "range") slide(target);
  if (target.form?.hasAttribute("data-guard")) unsaved.add(target.form);
  if (target.id === "editor") {
    numberLines(target);
    check(target, 700);
  }
});

document.addEventListener("keydown", (event) => {
  // While an input method is composing, Enter picks a candidate. Safari says so only with the key code.
  if (event.isComposing || event.keyCode === 229) return;
  const { key, target } = event;
  if (key === "Escape" && target.closest(".menu[open]")) {
    target.closest(".menu").open = false;
    one("summary", target.closest(".menu")).focus();
  } else if (key === "Enter" && target.dataset.filter) {
    event.preventDefault();
  } else if (key === "Enter" && target.matches("textarea") && one("[data-default]", target.form)) {
    if (!(event.ctrlKey || event.metaKey || (target.name === "query" && !event.shiftKey))) return;
    event.preventDefault();
    target.form.requestSubmit(one("[data-default]", target.form));
  } else if (key === "/" && !target.matches("input, textarea, select") && one("#ask")) {
    event.preventDefault();
    all("#ask textarea").find((field) => field.offsetParent).focus();
  }
});

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

for (const editor of all("#editor")) {
  numberLines(editor);
  check(editor, 0);
  editor.addEventListener("scroll", () => (one(".gutter").scrollTop = editor.scrollTop));
  if (/^#L\d+$/.test(location.hash)) goToLine(editor, Number(location.hash.slice(2)));
}
for (const current of all(".list [aria-current]")) {
  const list = current.closest(".list");
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
}
one(".tabs.inner [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
for (const time of all("time")) {
  const format = { dateStyle: "medium", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, format);
}
for (const form of all("form[data-at-once]")) form.requestSubmit(one("[type=submit]", form));
// A notice about what was just done must not come back with a reload.
if (one("#done")) {
  const address = new URL(location);
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
  one("#done").focus();
}
