// Insights: ticking every proposal at once. To choose an answer for a group ticks it too.
"use strict";

document.addEventListener("change", ({ target }) => {
  if ("ticksProposals" in target.dataset) {
    for (const box of all(".proposal [name=group]")) box.checked = target.checked;
  } else if (target.matches(".group select")) {
    one("[name=group]", target.closest(".group")).checked = target.value !== "";
  }
});
