// Sends the moves that a board kept while offline and was closed on, so that a solve is not lost.
// A draft that the server refuses is left for its board, which knows how to merge it.

import { addressOf, SHELF } from "./fresh.js";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

async function send(key) {
  const draft = JSON.parse(localStorage.getItem(key));
  const { attempt, answer, position, heardAt } = draft;
  if (!answer && position.progress === attempt.progress) {
    if (Date.now() - heardAt > KEPT_MS) localStorage.removeItem(key);
    return;
  }
  // As on the board, a complete position goes first, though the player has moved on from it.
  const response = await fetch(addressOf(`/api/v1/attempts/${attempt.id}/progress`), {
    method: "PUT",
    body: JSON.stringify({ ...(answer ?? position), revision: attempt.revision }),
  });
  if (!response.ok) return;
  const sent = { ...draft, attempt: await response.json(), answer: null, heardAt: Date.now() };
  dispatchEvent(new Event("outdated"));
  if (sent.attempt.state !== "open") return localStorage.removeItem(key);
  // The draft stays, since it also holds what Undo needs.
  localStorage.setItem(key, JSON.stringify(sent));
  if (answer) await send(key);
}

async function sendAll() {
  const drafts = Object.keys(localStorage).filter((key) => key.startsWith(`${SHELF}attempt:`));
  await Promise.all(drafts.map(send));
}

// Storage may be forbidden and the connection gone again; the drafts then wait for the next time.
const tryToSend = () => sendAll().catch(() => {});
addEventListener("online", tryToSend);
tryToSend();
