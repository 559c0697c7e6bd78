/** A URL, a response, the bytes of the module, or the compiled module. */
export type InitInput = string | object;

/** Fetches and starts the module. Node has no need of it. */
export default function init(from?: {
  module_or_path: InitInput | Promise<InitInput>;
}): Promise<unknown>;

/** Starts the module from its bytes, or from one that is compiled already. */
export function initSync(from: { module: object }): unknown;
