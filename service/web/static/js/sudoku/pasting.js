// Fill the grid from text. The server reads it, with the same reader as a grid sent in chat.

import { onMenu, openDialog, show } from "../play/dialogs.js";
import { reporting, tell } from "../play/messages.js";
import { byId, onClick, say } from "../play/page.js";

export function allowPasting(game) {
  async function fillIn(answer) {
    const { progress } = await game.saver.ask("POST", "/readings", { answer });
    if (game.move({ ...game.position, progress })) tell(say("pasted"));
  }

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (text && game.isPlayable && !openDialog()) reporting(fillIn)(text);
  });

  onMenu("paste", () => {
    byId("pasted").value = byId("paste-trouble").textContent = "";
    show("paste");
  });

  onClick("fill-in", async () => {
    try {
      await fillIn(byId("pasted").value);
      byId("paste-dialog").close();
    } catch (trouble) {
      byId("paste-trouble").textContent = trouble.message;
    }
  });
}
