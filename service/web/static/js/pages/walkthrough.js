// Step through a walk-through without a round trip. The form does the same with one.

const form = document.querySelector("#steps");
const pictures = document.querySelector(".pictures");
const { scrubber, back, next, crux } = form.elements;
const BUTTON_OF_KEY = { ArrowLeft: back, ArrowRight: next };

const shown = () => document.querySelector("section[data-step]:not([hidden])").dataset;

/** A step is named by its label: "3", or "3.2" for the second single that step 3 folds. */
function show(step) {
  const hadFocus = document.activeElement;
  for (const part of document.querySelectorAll("[data-step]")) {
    part.hidden = part.dataset.step !== step;
  }
  scrubber.value = Number.parseInt(step, 10);
  aim(back, shown().back);
  aim(next, shown().next);
  if (crux) aim(crux, step === form.dataset.crux ? "" : form.dataset.crux);
  // A button that is disabled or hidden would drop the keyboard's focus.
  if (hadFocus.disabled || hadFocus.closest("[hidden]")) scrubber.focus({ preventScroll: true });
}

function aim(button, step) {
  button.disabled = !step;
  button.value = step;
}

// The address follows, so that coming back from a technique's page returns to the same step.
function remember() {
  history.replaceState(null, "", `?at=${shown().step}`);
}

// Not on submit: before iOS 15.4, that event does not say which button was pressed.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.form !== form) return;
  event.preventDefault();
  show(button.value);
  // The last singles of a long run are listed a screen away from their picture.
  if (!form.contains(button)) pictures.scrollIntoView({ block: "nearest" });
  remember();
});

scrubber.addEventListener("input", () => show(scrubber.value));
scrubber.addEventListener("change", remember);

document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const button = BUTTON_OF_KEY[event.key];
  if (!button || modified) return;
  event.preventDefault();
  button.click();
});

scrubber.hidden = false;
