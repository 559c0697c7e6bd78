import type { Answer, Arguments, JobName, Reply, Request } from "./jobs.ts";
import { type ModuleName, moduleOf } from "./module.ts";
// Inline, so that an open page needs no file that a newer version may have replaced.
import JobWorker from "./worker.ts?worker&inline";

/** The jobs that are not among the searches. */
const MODULES: { [Name in JobName]?: ModuleName } = { check: "game", readPicture: "pictures" };

let idle: Worker | undefined;

/** Runs a job in a worker of its own. A search cannot be interrupted, so `signal` ends the worker. */
export async function run<Name extends JobName>(
  name: Name,
  args: Arguments<Name>,
  signal: AbortSignal,
): Promise<Answer<Name>> {
  const moduleName = MODULES[name] ?? "searches";
  const module = await moduleOf(moduleName);
  signal.throwIfAborted();
  const worker = idle ?? new JobWorker();
  idle = undefined;
  const reply = await new Promise<Reply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    worker.onerror = () => resolve({ error: "the browser could not run the search" });
    signal.addEventListener("abort", () => resolve({ error: "cancelled" }));
    worker.postMessage({ module, moduleName, name, args } satisfies Request);
  });
  if ("error" in reply || idle) worker.terminate();
  else idle = worker;
  if ("error" in reply) throw new Error(reply.error);
  return reply.value as Answer<Name>;
}
