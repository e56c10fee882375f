// Sends the moves that a board kept while offline and was closed on, so that a solve is not lost.
// A draft that the server refuses is left for its board, which knows how to merge it.

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

async function send(key) {
  const draft = JSON.parse(localStorage.getItem(key));
  const { attempt, position, heardAt } = draft;
  if (position.progress === attempt.progress) {
    if (Date.now() - heardAt > KEPT_MS) localStorage.removeItem(key);
    return;
  }
  const response = await fetch(`/api/v1/attempts/${attempt.id}/progress`, {
    method: "PUT",
    body: JSON.stringify({ ...position, revision: attempt.revision }),
  });
  if (!response.ok) return;
  const sent = { ...draft, attempt: await response.json(), heardAt: Date.now() };
  // While the puzzle is open, its draft also holds what Undo needs.
  if (sent.attempt.state === "open") localStorage.setItem(key, JSON.stringify(sent));
  else localStorage.removeItem(key);
  dispatchEvent(new Event("outdated"));
}

async function sendAll() {
  const drafts = Object.keys(localStorage).filter((key) => key.startsWith("attempt:"));
  await Promise.all(drafts.map(send));
}

// Storage may be forbidden and the connection gone again; the drafts then wait for the next time.
const tryToSend = () => sendAll().catch(() => {});
addEventListener("online", tryToSend);
tryToSend();
