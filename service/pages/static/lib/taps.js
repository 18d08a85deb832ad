// A double tap counts once. Its second half is stopped here, so no control needs a guard of its own.

import { t } from "./language.js";
import { toast } from "./toast.js";

// In milliseconds. Nobody means one button twice as soon as this,
const SAME_BUTTON = 250;
// or has read as soon as this a button that the first tap brought under their finger.
const NEW_BUTTON = 400;
// In pixels: less than from one card's middle to the next one's.
const SAME_PLACE = 16;
// Keys that are made to be drummed on.
const STEPPERS = ".number, .stepper";

/** @typedef {{ click: MouseEvent, button: Element | null }} Tap */

export function countDoubleTapsOnce() {
  /** @type {Tap | undefined} */
  let last;
  let byMouse = false;

  /** @param {MouseEvent} click */
  function judge(click) {
    const tap = { click, button: /** @type {Element} */ (click.target).closest("button, a") };
    // A mouse counts its own clicks, at the speed that its user has set. Not every phone counts taps.
    if (last && !(byMouse && click.detail === 1) && echoes(last, tap)) {
      click.preventDefault();
      click.stopPropagation();
      toast(t("A double tap counts once."));
    } else {
      last = tap;
    }
  }

  addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), { capture: true });
  addEventListener("click", judge, { capture: true });
}

/** @type {(first: Tap, second: Tap) => boolean} */
function echoes(first, { click, button }) {
  if (!button || button.closest(STEPPERS)) return false;
  const after = click.timeStamp - first.click.timeStamp;
  if (button === first.button) return after < SAME_BUTTON;
  const moved = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
  // A key's click has no `detail`, and no place.
  return click.detail > 0 && after < NEW_BUTTON && moved < SAME_PLACE;
}
