// The expert's board. sudoku/kind.js fetches it when it is wanted: a beginner's page has none of it.

import { keepForOffline } from "../play/offline.js";
import { byId } from "../play/page.js";
import { recall } from "../play/storage.js";
import { Expert } from "./expert.js";
import { addParts } from "./parts.js";

/** Resolves with `extend`. An await out here would let Safari's second import go on without the parts. */
export const prepare = () => addParts().then(() => extend);

function extend(game) {
  const { board } = game;
  if (board.expert || !game.saver.isOpen) return;
  // Whoever has never touched the switch here has brought marks from elsewhere, and wants their tools.
  if (recall("preference:expert") === null) byId("expert").checked = true;
  board.expert = new Expert(game);
  board.expert.open();
  keepForOffline();
}
