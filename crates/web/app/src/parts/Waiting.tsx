import type { JSX } from "preact";
import type { Job } from "../engine/useWork.ts";
import { sentence } from "./text.ts";

/** What stands in for the answer of `job`, which is `doing` something, until there is one. */
export function Waiting({ job, doing }: { job: Job<unknown>; doing: string }): JSX.Element | null {
  if (job.value !== undefined) return null;
  const end = job.isCancelled
    ? "Cancelled."
    : job.error && sentence(`that did not work: ${job.error}`);
  return (
    <div class={end ? "waiting" : "waiting running"}>
      <p role="status">{end ?? `${doing}…`}</p>
      <button type="button" onClick={end ? job.retry : job.cancel}>
        {end ? "Try again" : "Cancel"}
      </button>
    </div>
  );
}
