// A message that does not fit says so, and can take the place of the controls while it is read.

import { byId, onClick } from "./page.js";

export function offerWholeMessages() {
  const [messages, button] = [byId("messages"), byId("read-all")];
  const fit = () => (button.hidden = messages.scrollHeight <= messages.clientHeight && !isWhole());
  const isWhole = () => byId("game").matches(".is-reading");
  const showWhole = (whole) => {
    button.setAttribute("aria-expanded", whole);
    byId("game").classList.toggle("is-reading", whole);
    fit();
  };
  const sizes = new ResizeObserver(fit);
  for (const each of [messages, ...messages.children]) sizes.observe(each);
  onClick("read-all", () => showWhole(!isWhole()));
  // A cell that is chosen wants its digit.
  byId("board").addEventListener("click", () => showWhole(false));
}
