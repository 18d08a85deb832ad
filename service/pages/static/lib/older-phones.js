// iOS 15, which is as far as an iPhone 7 goes, lacks the methods that change a copy of an array.

const CHANGES = {
  toReversed: Array.prototype.reverse,
  toSorted: Array.prototype.sort,
  toSpliced: Array.prototype.splice,
  /** @type {(this: unknown[], place: number, item: unknown) => void} */
  with(place, item) {
    this.splice(place, 1, item);
  },
};

for (const [name, change] of Object.entries(CHANGES)) {
  /** @type {(this: unknown[], ...how: unknown[]) => unknown[]} */
  const value = function (...how) {
    const copy = [...this];
    Reflect.apply(change, copy, how);
    return copy;
  };
  if (!(name in Array.prototype)) {
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
  }
}
