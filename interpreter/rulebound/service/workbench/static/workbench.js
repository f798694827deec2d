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

// A chosen file goes as its name, and its bytes in base64.
async function withFiles(fields) {
  for (const [name, [file]] of Object.entries(fields)) {
    if (!(file instanceof File)) continue;
    const reader = new FileReader();
    await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
    fields[name] = [file.name];
    fields[`${name}.data`] = [reader.result.split("base64,")[1] ?? ""];
  }
  return fields;
}

function post(address, fields, more = {}) {
  const headers = { "Content-Type": "application/json", Accept: "text/html, application/x-ndjson", ...more };
  return fetch(address, { method: "POST", headers, body: JSON.stringify(fields) });
}

// Long work answers with a line of JSON for each step of its progress, and then one that holds the response.
async function awaitResult(form, response) {
  if (response.headers.get("Content-Type") !== "application/x-ndjson") return response;
  const meter = one("#progress").content.firstElementChild.cloneNode(true);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (unread + part.value).split("\n");
      unread = lines.pop();
      for (const line of lines.map((text) => JSON.parse(text))) {
        if (line.status) return new Response(line.body || null, line);
        showProgress(meter, line);
        if (!meter.isConnected) one(".errors", form).after(meter);
      }
    }
    throw new Error("The stream ended before its response.");
  } finally {
    meter.remove();
  }
}

function showProgress(meter, { done, total }) {
  const isCounted = total && done < total;
  if (isCounted) Object.assign(one("progress", meter), { max: total, value: done });
  else one("progress", meter).removeAttribute("value");
  one("span", meter).textContent = isCounted ? `${done.toLocaleString()} / ${total.toLocaleString()}` : words.working;
}

const isHtml = (response) => response?.headers.get("Content-Type")?.startsWith("text/html");

function refuse(form, text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", textContent: text });
  one(".errors", form).replaceChildren(notice);
}

function fill(outlet, html) {
  outlet.innerHTML = html;
  prepare(outlet);
}

// Times in the reader's zone, and a way to open what is cut off. A link opens its own text.
function prepare(within) {
  for (const time of all("time", within)) {
    const format = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, format);
  }
  for (const text of all(".clip:not(a *)", within)) cutOff.observe(text);
}

const cutOff = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollHeight <= target.clientHeight + 1 || target.role) continue;
    Object.assign(target, { role: "button", tabIndex: 0, ariaExpanded: "false" });
  }
});

function toggleText(text) {
  text.ariaExpanded = text.ariaExpanded === "false";
}

async function show(form, outlet, response) {
  if (!isHtml(response)) {
    refuse(form, words[`status-${response.status}`] ?? (await response.json()).detail ?? words.failed);
  } else if (response.ok) {
    fill(outlet, await response.text());
    outlet.dispatchEvent(new CustomEvent("shown", { bubbles: true, detail: form }));
    for (const outdated of all("[data-until-run]", form.closest(".queue") ?? form)) outdated.hidden = true;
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
  const keeping = form.hasAttribute("data-keep") ? { "Workbench-Keep": "yes" } : {};
  form.dispatchEvent(new CustomEvent("sending", { bubbles: true, detail: fields }));
  one(".errors", form).replaceChildren();
  announce(words.working);
  busy(true);
  try {
    const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
    const response = await awaitResult(form, await post(address, await withFiles(fields), keeping));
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
  language(value) {
    remember("language", value);
    dispatchEvent(new Event("leaving"));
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
  // The second click of a double click could land on the next item's button, or on a new result.
  if (event.detail > 1 && control?.matches("[type=submit], [data-ask]")) return event.preventDefault();
  const text = event.target.closest(".clip[role=button]");
  if (text && getSelection().isCollapsed) toggleText(text);
  for (const [name, value] of Object.entries(control?.dataset ?? {})) clicks[name]?.(value, control, event);
});

document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  send(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.filter) return filter(target);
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
  } else if ((key === "Enter" || key === " ") && target.matches(".clip")) {
    event.preventDefault();
    toggleText(target);
  } else if (!target.matches("input:not([type=checkbox]), textarea, select") && !(event.ctrlKey || event.metaKey || event.altKey)) {
    const control = all("[data-key]").find((each) => each.dataset.key === key && each.offsetParent);
    if (!control) return;
    event.preventDefault();
    if (control.matches("a, [type=checkbox]")) control.click();
    else control.focus();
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
prepare(document);
for (const form of all("form[data-at-once]")) form.requestSubmit(one("[type=submit]", form));
// A notice about what was just done must not come back with a reload.
if (one("#done")) {
  const address = new URL(location);
  for (const name of ["done", "last", "resolved", "left"]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  one("#done").focus();
}
