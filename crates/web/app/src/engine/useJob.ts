import { useEffect } from "preact/hooks";
import type { Answer, Arguments, JobName } from "./jobs.ts";
import { type Job, useWork } from "./useWork.ts";
import { run } from "./workers.ts";

/** The latest answers, so that a look at another tab does not cost a long search again. */
const answers = new Map<string, unknown>();
const ANSWERS_KEPT = 24;

/** The searches that have begun before anyone has asked for them. */
const begun = new Map<string, Promise<unknown>>();
/** A player who pauses for this many milliseconds is thinking. */
const PAUSE = 600;

/** Runs a job in a worker, for as long as the caller asks for it. With no `args`, it does not. */
export function useJob<Name extends JobName>(
  name: Name,
  args: Arguments<Name> | null,
): Job<Answer<Name>> {
  const key = args && JSON.stringify([name, args]);
  const isKnown = key !== null && answers.has(key);
  const isWanted = key !== null && args !== null && !isKnown;
  const job = useWork(key, isWanted ? (signal) => answerTo(key, name, args, signal) : null);
  const { cancel, retry } = job;
  return isKnown ? { value: keepAs(key)(answers.get(key) as Answer<Name>), cancel, retry } : job;
}

/** Works out a job in a pause, so that `useJob` has the answer at once if it is asked for. */
export function useJobAhead<Name extends JobName>(name: Name, args: Arguments<Name> | null): void {
  const key = args && JSON.stringify([name, args]);
  useEffect(() => {
    if (key === null || args === null) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      if (answers.has(key)) return;
      const search = answerTo(key, name, args, controller.signal);
      begun.set(key, search);
      // A failure is for the one who asks to hear of.
      search.catch(() => {}).finally(() => begun.delete(key));
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key]);
}

function answerTo<Name extends JobName>(
  key: string,
  name: Name,
  args: Arguments<Name>,
  signal: AbortSignal,
): Promise<Answer<Name>> {
  const anew = () => run(name, args, signal).then(keepAs(key));
  return (begun.get(key) as Promise<Answer<Name>> | undefined)?.catch(anew) ?? anew();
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
