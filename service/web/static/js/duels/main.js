// The duels' own pages, and a board that is part of a duel.

import { follow } from "../pages/parts.js";
import { offerButtons } from "./buttons.js";

const shown = document.querySelector("[data-duel]");

offerButtons();
if (shown) follow(`/duels/${shown.dataset.duel}/parts`, "data-part", 2.5);
