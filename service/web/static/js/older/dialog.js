// As much of <dialog> as play/dialogs.js uses. It is fetched only by iOS before 15.4 and Firefox before 98.

import { element } from "../play/page.js";

const href = new URL("../../css/older-dialog.css", import.meta.url);
document.head.append(element("link", { rel: "stylesheet", href }));
document.querySelectorAll("dialog").forEach(standIn);

function standIn(dialog) {
  const isOpen = () => dialog.hasAttribute("open");
  let opener, pressed;

  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", true);

  dialog.showModal = () => {
    opener = document.activeElement;
    dialog.toggleAttribute("open", true);
    (dialog.querySelector("[autofocus]") ?? dialog.querySelector("button")).focus();
  };

  dialog.close = (answer = dialog.returnValue) => {
    dialog.returnValue = answer;
    dialog.toggleAttribute("open", false);
    opener.focus();
    dialog.dispatchEvent(new Event("close"));
  };

  dialog.addEventListener("click", ({ target }) => (pressed = target.closest("button")));
  document.addEventListener("submit", (event) => {
    if (!dialog.contains(event.target) || event.defaultPrevented) return;
    // Such a browser would take method="dialog" for "get".
    event.preventDefault();
    dialog.close(pressed?.value);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isOpen()) dialog.close();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (isOpen() && !dialog.contains(target)) dialog.querySelector("button").focus();
  });
}
