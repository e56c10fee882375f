// The dialogs and the menu. Each is a form in the page; the pressed button's value is its answer.

import { hold, isHeld } from "../pages/taps.js";
import { byId, onClick } from "./page.js";

export const openDialog = () => document.querySelector("dialog[open]");

/** Resolves with the answer, which is empty if the player backs out. */
export function show(name) {
  if (openDialog()) return Promise.resolve("");
  const dialog = byId(`${name}-dialog`);
  dialog.returnValue = "";
  dialog.showModal();
  hold();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

export const agreesTo = async (question) => (await show(question)) === "yes";

/** It is not asked about a puzzle that has been finished elsewhere. */
export async function stillAgreesTo(saver, question) {
  await saver.sync();
  return saver.isOpen && agreesTo(question);
}

const menuActions = new Map([["keys", () => show("keys")]]);

export function onMenu(choice, action) {
  menuActions.set(choice, action);
}

export function prepareDialogs() {
  if (!window.HTMLDialogElement) import("../older/dialog.js");
  onClick("menu", async () => menuActions.get(await show("menu"))?.());
  // A dialog waits to be read: for as long as the taps keep coming, and if they are keys too.
  addEventListener("pointerdown", () => openDialog() && isHeld() && hold());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("submit", (event) => (isHeld() ? event.preventDefault() : hold()));
    // Its form fills it, so a press on the dialog itself is one on the backdrop.
    dialog.addEventListener("mousedown", (event) => {
      if (event.target !== dialog) return;
      event.preventDefault();
      if (!isHeld()) dialog.close();
    });
  }
}
