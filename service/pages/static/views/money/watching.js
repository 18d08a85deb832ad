import { get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { clubPath, refreshClub } from "../../data/session.js";

/**
 * Loads a part of the books or the statistics, and again whenever another phone has changed anything in the club.
 * @type {(read: () => Promise<unknown>, signal: AbortSignal, every?: number) => any}
 */
export function watched(read, signal, every) {
  /** @type {Promise<string> | undefined} */
  let seen;
  const revision = async () => (await get(clubPath("/revision"))).revision;
  const books = load(async () => {
    // First, so that a change during the reading is noticed next time.
    seen = revision();
    await seen;
    // The club too, for its lock and its seasons.
    const [value] = await Promise.all([read(), refreshClub()]);
    return value;
  });
  async function check() {
    const [before, now] = await Promise.all([seen, revision()]).catch(() => []);
    if (books.error || now !== before) await books.reload();
  }
  onChange(ANYTHING, check, signal, { every });
  return books;
}
