// The grid of a variant: it also shows and tells of cages, regions and diagonals.

import { announce } from "../play/messages.js";
import { byId, say } from "../play/page.js";
import { onKey } from "../play/shortcuts.js";
import { Grid } from "../sudoku/grid.js";
import { combinations } from "./combinations.js";
import { drawCage, drawDiagonal } from "./markings.js";
import { groupsOf, spokenCells, spokenCombinations } from "./speech.js";
import { Strip } from "./strip.js";

export class VariantGrid extends Grid {
  #rules;
  #cages;
  #strip;
  #shown;

  constructor(rules, onSelect) {
    super(rules, onSelect);
    this.#rules = rules;
    this.#cages = new Map(rules.cages.map((cage) => [cage, drawCage(rules, cage)]));
    this.#strip = rules.cages.length ? new Strip(rules) : null;
    byId("lines").prepend(...rules.diagonals.map((cells) => drawDiagonal(rules, cells)));
    byId("lines").append(...this.#cages.values());
    byId("sudoku").classList.toggle("jigsaw", rules.isJigsaw);
    byId("sudoku").classList.toggle("caged", rules.cages.length > 0);
    onKey((event) => this.#readOn(event));
  }

  /** The cages of a hint, whose cells are `caged`, stand out in place of the selected one. */
  draw(looks, options) {
    const { selected, caged = [] } = options;
    const progress = looks.map(({ digit }) => digit).join("");
    const broken = this.#rules.brokenCages(progress);
    const told = (look, cell) => ({ ...look, wrongSum: broken.includes(this.#rules.cageOf(cell)) });
    super.draw(looks.map(told), options);
    const chosen = caged.length || !looks[selected].marks.selected ? caged : [selected];
    for (const [cage, view] of this.#cages) {
      view.classList.toggle("chosen", cage.cells.some((cell) => chosen.includes(cell)));
      view.classList.toggle("broken", broken.includes(cage));
    }
    this.#strip?.draw(progress, selected);
    this.#shown = { progress, selected };
  }

  describe(cell, look) {
    const names = groupsOf(this.#rules, cell).map(({ name }) => name);
    return [super.describe(cell, look), ...names, ...(look.wrongSum ? [say("wrongSum")] : [])].join(" ");
  }

  #readOn({ key, ctrlKey, metaKey, altKey, target }) {
    const isAsked = key?.toUpperCase() === "B" && !(ctrlKey || metaKey || altKey || target.matches("input"));
    if (!isAsked || byId("game").matches(".is-paused")) return false;
    const rules = this.#rules;
    const { progress, selected } = this.#shown;
    const sentences = groupsOf(rules, selected).flatMap((group) => [
      group.name,
      spokenCells(rules, group.cells, progress),
      ...(group.sum && this.#strip.isShown ? [spokenCombinations(combinations(rules, group, progress))] : []),
    ]);
    announce(sentences.join(" ") || say("nothingAdded"));
    return true;
  }
}
