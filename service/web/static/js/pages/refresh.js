// For a page with elements that are marked data-refresh.

import { follow } from "./parts.js";

const PAUSE_MS = 15000;

follow(location.href, "data-refresh", PAUSE_MS);
