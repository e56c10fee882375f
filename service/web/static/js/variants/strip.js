// The strip under a Killer's grid: the selected cage's sum, and the combinations left for it.

import { byId, element, say } from "../play/page.js";
import { preference } from "../play/storage.js";
import { digitsIn, total } from "../sudoku/rules.js";
import { combinations } from "./combinations.js";
import { spokenCage, spokenCombinations } from "./speech.js";

// In characters: what fits on one line of large type, and on two of the usual.
const [FEW, MANY] = [20, 47];

export class Strip {
  #rules;
  #view = byId("combinations");

  constructor(rules) {
    this.#rules = rules;
    const follow = () => {
      this.#view.hidden = isUnwanted();
      document.body.classList.toggle("with-combinations", this.isShown);
    };
    const isUnwanted = preference("hide-combinations", follow);
    follow();
  }

  get isShown() {
    return !this.#view.hidden;
  }

  draw(progress, cell) {
    const cage = this.#rules.cageOf(cell);
    if (!cage?.sum) {
      const remark = say(cage ? "noSum" : "noCage");
      return this.#show(remark, element("p", { className: "quiet" }, remark));
    }
    const found = combinations(this.#rules, cage, progress);
    const held = digitsIn(cage.cells, progress);
    const label = `${spokenCage(this.#rules, cage)} ${spokenCombinations(found)}`;
    this.#show(label, sumOf(cage, held), listOf(found, held));
  }

  #show(label, ...parts) {
    this.#view.setAttribute("aria-label", label);
    this.#view.replaceChildren(...parts);
  }
}

function sumOf({ sum, cells }, held) {
  const count = sum - total(held);
  const isUnderWay = held.length > 0 && held.length < cells.length && count > 0;
  const rest = isUnderWay ? element("small", {}, say("short", { count })) : "";
  return element("p", { className: "sum" }, element("b", {}, sum), rest);
}

function listOf(found, held) {
  if (!found.length) return element("p", { className: "sets none" }, say("noCombination"));
  const marked = (digit) => (held.includes(digit) ? element("u", {}, digit) : digit);
  const list = element("p", { className: "sets" }, ...found.map((set) => element("span", {}, ...[...set].map(marked))));
  const { length } = found.join(" ");
  list.classList.toggle("few", length <= FEW);
  list.classList.toggle("many", length > MANY);
  return list;
}
