// The review queue: filters that apply at once, and ticking several items.
"use strict";

function showTicked() {
  const ticked = all(".several [name=item]:checked");
  const kinds = new Set(ticked.map((box) => box.dataset.kind));
  one("[data-ticked]").textContent = ticked.length;
  for (const control of all("[data-for-kinds]")) {
    control.hidden = !control.dataset.forKinds.split(" ").some((kind) => kinds.has(kind));
  }
}

document.addEventListener("change", ({ target }) => {
  if ("applies" in target.dataset) target.form.requestSubmit();
  if ("ticksAll" in target.dataset) {
    for (const box of all("[name=item]", target.form)) box.checked = target.checked;
  }
  if (target.closest(".several")) showTicked();
});

// Enter in the note would press the first button, even a hidden one.
one(".several")?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

// Ticks last while the reviewer steps from item to item.
const TICKS = `ticked in ${location.pathname}`;
addEventListener("pagehide", () => {
  sessionStorage.setItem(TICKS, all(".several [name=item]:checked").map((box) => box.value).join());
});
addEventListener("pageshow", () => {
  const before = sessionStorage.getItem(TICKS)?.split(",") ?? [];
  for (const box of all(".several [name=item]")) box.checked = before.includes(box.value);
  if (one(".several")) showTicked();
});
