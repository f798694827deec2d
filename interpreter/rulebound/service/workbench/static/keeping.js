// Keeps what `data-keep` forms hold and show with the page's entry in the history. So Back, a reload and a change of
// language bring it back without sending anything again. It is shown only to whoever it was kept for.
"use strict";

const kept = history.state?.who === words.who ? history.state : { who: words.who, outlets: {}, forms: {} };
const keptFields = (form) => [...form.elements].filter((field) => field.name && !["hidden", "submit"].includes(field.type));

function keep() {
  const forms = all("form[data-keep]");
  if (!forms.length) return;
  const state = (form) => keptFields(form).map(({ value, checked }) => ({ value, checked }));
  kept.forms = Object.fromEntries(forms.map((form) => [form.id, state(form)]));
  history.replaceState(kept, "");
}

document.addEventListener("shown", ({ target: outlet, detail: form }) => {
  if (!form.hasAttribute("data-keep")) return;
  const languages = {};
  for (const other of all(":scope > template[lang]", outlet)) {
    languages[other.lang] = other.innerHTML;
    other.remove();
  }
  languages[words.code] = outlet.innerHTML;
  for (const id of Object.keys(kept.outlets)) {
    const inner = document.getElementById(id);
    if (!inner || outlet.contains(inner)) delete kept.outlets[id];
  }
  kept.outlets[outlet.id] = languages;
  keep();
});
document.addEventListener("change", keep);
addEventListener("leaving", keep);

// After the browser has put back what it remembers of the fields itself.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) return;
  for (const [id, languages] of Object.entries(kept.outlets)) {
    const outlet = document.getElementById(id);
    if (outlet) fill(outlet, languages[words.code]);
  }
  for (const form of all("form[data-keep]")) {
    for (const [index, field] of keptFields(form).entries()) {
      const was = kept.forms[form.id]?.[index];
      if (!was) continue;
      if (["radio", "checkbox"].includes(field.type)) field.checked = was.checked;
      else field.value = was.value;
    }
  }
  dispatchEvent(new Event("restored"));
});
