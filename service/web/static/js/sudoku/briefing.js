// A puzzle's own rules: under the board until the first move, and in the menu throughout.

import { onMenu, show } from "../play/dialogs.js";
import { byId, onClick } from "../play/page.js";

export function offerRules(game) {
  // The setter's words may tell of the grid, so they come with it, and are put away with it.
  const { rules, rules_text: words } = game.attempt;
  if (!rules && !words) return;
  byId("setters-words").textContent = words;
  byId("rules-item").hidden = false;
  onMenu("rules", () => show("rules"));
  onClick("read-rules", () => show("rules"));
  game.addEventListener("drawn", () => {
    const { attempt, position, help } = game;
    byId("briefing").hidden = position.progress !== attempt.grid || position.notes || help.length;
    for (const id of ["read-rules", "from-the-setter"]) byId(id).hidden = !words || attempt.paused;
  });
}
