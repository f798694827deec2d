// The Rules pages: the rows of a grid, and taking what the rules give as a case's expectation.
"use strict";

const rowMoves = {
  up: (row) => row.previousElementSibling && row.after(row.previousElementSibling),
  down: (row) => row.nextElementSibling && row.before(row.nextElementSibling),
  remove(row) {
    row.remove();
    one("[data-row=add]").focus({ preventScroll: true });
  },
  // Below a row without a condition, no other would ever decide.
  add() {
    const row = one("#new-row").content.firstElementChild.cloneNode(true);
    const last = one("#rows").lastElementChild;
    const takesAll = last && all(".condition > *", last).every((cell) => !cell.value.trim());
    one("#rows").insertBefore(row, takesAll ? last : null);
    one("[name=cell]", row).focus();
  },
};

clicks.row = (move, button) => {
  unsaved.add(button.form);
  rowMoves[move](button.closest("tr"));
};

clicks.take = (text, button) => {
  one("[name=value]", button.closest(".expectation")).value = text;
  unsaved.add(button.form);
};

// A plan is of one file and one choice.
one("#upload")?.addEventListener("change", () => one("#plan").replaceChildren());

// A cell holds one line. Enter would otherwise break it, or send the form.
one("#rows")?.addEventListener("keydown", (event) => {
  const isPlainEnter = event.key === "Enter" && !(event.ctrlKey || event.metaKey || event.isComposing);
  if (!isPlainEnter || event.target.name !== "cell") return;
  event.preventDefault();
  const cell = event.target.closest("td");
  cell.parentElement.nextElementSibling?.children[cell.cellIndex].firstElementChild.focus();
});
