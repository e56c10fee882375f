// A button with data-post calls that path of the API, and leads to the duel that it answers with.

import { goTo } from "../pages/fresh.js";
import { byId } from "../play/page.js";
import { start } from "../play/starting.js";

export function offerButtons() {
  // On the document, since buttons are replaced as the duel goes on.
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-post]");
    if (button) press(button).catch(complain);
  });
}

async function press(button) {
  const name = byId("guest-name");
  if (name && !name.reportValidity()) return;
  const duel = await start(button, button.dataset.post, { level: button.value }, name?.value);
  goTo(`/duels/${duel.id}`);
}

function complain(trouble) {
  const notice = byId("duel-trouble");
  notice.textContent = trouble.message;
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
}
