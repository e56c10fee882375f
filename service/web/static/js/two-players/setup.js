// Start a game for two.

import { goTo } from "../pages/fresh.js";
import { byId } from "../play/page.js";
import { start } from "../play/starting.js";

byId("setup").addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = new FormData(event.target);
  const choices = { level: form.get("level"), names: form.getAll("names") };
  try {
    const game = await start(byId("start"), "/two-player-games", choices);
    goTo(`/two-players/${game.id}`);
  } catch (trouble) {
    byId("trouble").textContent = trouble.message;
    byId("trouble").hidden = false;
  }
});
// Until now, Start would have loaded the page again and lost the names.
byId("start").disabled = false;
