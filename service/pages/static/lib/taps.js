// A double tap counts once. Its second half is stopped here, so no control needs a guard of its own.

import { toast } from "./toast.js";

// In milliseconds. Nobody means one button twice as fast as the first, or has read a new one within the second.
const SAME_BUTTON = 250;
const NEW_BUTTON = 400;
// In pixels: less than from one card's middle to the next one's.
const SAME_PLACE = 16;
// Keys that are made to be drummed on.
const STEPPERS = ".number, .stepper";

export function countDoubleTapsOnce() {
  /** @type {{ tap: MouseEvent, button: Element | null } | undefined} */
  let first;
  let byFinger = false;

  /** @param {MouseEvent} tap */
  function judge(tap) {
    // A key, or a script.
    if (!tap.detail) return;
    const button = /** @type {Element} */ (tap.target).closest("button");
    // A mouse counts its own clicks. Not every phone counts taps.
    if (first && button && !button.closest(STEPPERS) && (byFinger || tap.detail > 1)) {
      const after = tap.timeStamp - first.tap.timeStamp;
      const moved = Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY);
      if (button === first.button ? after < SAME_BUTTON : after < NEW_BUTTON && moved < SAME_PLACE) {
        tap.preventDefault();
        tap.stopPropagation();
        return toast("A double tap counts once.");
      }
    }
    first = { tap, button };
  }

  addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"), { capture: true });
  addEventListener("click", judge, { capture: true });
}
