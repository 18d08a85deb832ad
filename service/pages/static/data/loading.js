// What a page is waiting for: { value, error, progress, reload() }, redrawn as it changes.

import { redraw } from "../lib/dom.js";
import { OutOfReach, Refused, get } from "./api.js";

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The last value stays while a newer one loads, and an overtaken answer is ignored. */
export function load(fetchValue) {
  let latest = 0;
  const loading = {
    value: undefined,
    error: null,
    progress: null,
    async reload() {
      const turn = ++latest;
      const onProgress = (progress) => settle(turn, { progress });
      try {
        settle(turn, { value: await fetchValue(onProgress), error: null, progress: null });
      } catch (error) {
        if (!(error instanceof Refused || error instanceof OutOfReach)) throw error;
        settle(turn, { error, progress: null });
      }
    },
  };
  function settle(turn, outcome) {
    if (turn === latest) Object.assign(loading, outcome);
    redraw();
  }
  loading.reload();
  return loading;
}

/** Gives a function for a view to call, which loads again whenever `version()` has changed. */
export function loadFor(version, fetchValue) {
  let loading, seen;
  return () => {
    const now = version();
    if (now !== seen) loading?.reload();
    seen = now;
    return (loading ??= load(fetchValue));
  };
}

/** The result of a job that `started` names. */
export async function finished(started, onProgress = () => {}) {
  const { id } = await started;
  for (let wait = 100; ; wait = Math.min(1.5 * wait, 1000)) {
    const job = await get(`/jobs/${id}`);
    if (job.status === "done") return job.result;
    if (job.status === "failed") throw new Refused(job.result);
    onProgress(job.progress);
    await pause(wait);
  }
}

/** For what the feed has no news of: reloads while the page is in view, until `signal` says that it is left. */
export async function keepFresh(reload, signal, every = 3000) {
  for (await pause(every); !signal.aborted; await pause(every)) {
    if (!document.hidden) await reload();
  }
}
