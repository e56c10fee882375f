// The duels' own pages, and a board that is part of a duel.

import { follow } from "../pages/parts.js";
import { offerButtons } from "./buttons.js";

const PAUSE_MS = 2500;
const shown = document.querySelector("[data-duel]");

offerButtons();
if (shown) follow(`/duels/${shown.dataset.duel}/parts`, "data-part", PAUSE_MS);
