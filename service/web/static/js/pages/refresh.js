// For a page with elements that are marked data-refresh.

import { follow } from "./parts.js";

follow(location.href, "data-refresh", 15);
