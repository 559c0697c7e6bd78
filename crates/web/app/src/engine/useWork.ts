import { useEffect, useState } from "preact/hooks";

/** A job that is running has neither a `value` nor an `error`. */
export interface Job<T> {
  value?: T;
  error?: string;
  isCancelled?: boolean;
  cancel(): void;
  retry(): void;
}

/** Does `work` once for each `key`, which stands for it, and stops it when the key changes. */
export function useWork<T>(
  key: string | null,
  work: ((signal: AbortSignal) => Promise<T>) | null,
): Job<T> {
  const [end, setEnd] = useState<Omit<Job<T>, "cancel" | "retry"> & { key: typeof key }>();
  const own = end?.key === key ? end : undefined;
  const wanted = own || !work ? null : key;

  useEffect(() => {
    if (wanted === null || !work) return;
    const stopper = new AbortController();
    work(stopper.signal).then(
      (value) => setEnd({ key, value }),
      (error: Error) => stopper.signal.aborted || setEnd({ key, error: error.message }),
    );
    return () => stopper.abort();
  }, [wanted]);

  return {
    ...own,
    cancel: () => setEnd({ key, isCancelled: true }),
    retry: () => setEnd(undefined),
  };
}
