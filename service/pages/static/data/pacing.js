// How soon a page may read again. One phone's answer to another shows at once, and a busy evening floods nobody.

export const SHORT_GAP = 500;
// So many readings may come early after a lull.
const BURST = 4;

/**
 * Gives the pause after a reading that ended at `now`. In the long run they are `gap` milliseconds apart.
 * @type {(gap: number) => (now: number) => number}
 */
export function pacing(gap) {
  let due = Number.NEGATIVE_INFINITY;
  return (now) => {
    due = Math.max(due, now - BURST * gap) + gap;
    return Math.max(Math.min(gap, SHORT_GAP), due - now);
  };
}
