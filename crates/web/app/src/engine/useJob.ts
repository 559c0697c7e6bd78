import type { Answer, Arguments, JobName } from "./jobs.ts";
import { type Job, useWork } from "./useWork.ts";
import { run } from "./workers.ts";

/** The latest answers, so that a look at another tab does not cost a long search again. */
const answers = new Map<string, unknown>();
const ANSWERS_KEPT = 24;

/** Runs a job in a worker, for as long as the caller asks for it. With no `args`, it does not. */
export function useJob<Name extends JobName>(
  name: Name,
  args: Arguments<Name> | null,
): Job<Answer<Name>> {
  const key = args && JSON.stringify([name, args]);
  const isKnown = key !== null && answers.has(key);
  const isWanted = key !== null && args !== null && !isKnown;
  const job = useWork(key, isWanted ? (signal) => run(name, args, signal).then(keepAs(key)) : null);
  const { cancel, retry } = job;
  return isKnown ? { value: keepAs(key)(answers.get(key) as Answer<Name>), cancel, retry } : job;
}

function keepAs(key: string) {
  return <T>(value: T): T => {
    // It goes to the end, so that the one longest unused is dropped first.
    answers.delete(key);
    answers.set(key, value);
    for (const old of [...answers.keys()].slice(0, -ANSWERS_KEPT)) answers.delete(old);
    return value;
  };
}
