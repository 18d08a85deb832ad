import { get } from "../../data/api.js";
import { keepFresh, load } from "../../data/loading.js";
import { clubPath, refreshClub } from "../../data/session.js";

/**
 * Loads a part of the books or the statistics, and again whenever another phone has changed anything in the club.
 * @type {(read: () => Promise<unknown>, signal: AbortSignal, every?: number) => any}
 */
export function watched(read, signal, every) {
  /** @type {string | undefined} */
  let seen;
  const revision = async () => (await get(clubPath("/revision"))).revision;
  const books = load(async () => {
    // First, so that a change during the reading is noticed next time.
    const now = await revision();
    // The club too, for its lock and its seasons.
    const [value] = await Promise.all([read(), refreshClub()]);
    seen = now;
    return value;
  });
  async function check() {
    if (books.error || (await revision().catch(() => seen)) !== seen) await books.reload();
  }
  keepFresh(check, signal, every);
  return books;
}
