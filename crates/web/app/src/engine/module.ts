import init from "../../modules/game/ninebit.js";
import game from "../../modules/game/ninebit_bg.wasm?url";
import pictures from "../../modules/pictures/ninebit_bg.wasm?url";
import searches from "../../modules/searches/ninebit_bg.wasm?url";

const ADDRESSES = { game, searches, pictures };

export type ModuleName = keyof typeof ADDRESSES;

const modules = new Map<ModuleName, Promise<WebAssembly.Module>>();

/** A compiled module, which any worker can be given. If it did not arrive, the next call fetches it again. */
export function moduleOf(name: ModuleName): Promise<WebAssembly.Module> {
  const module =
    modules.get(name) ??
    compile(ADDRESSES[name]).catch((cause: unknown) => {
      modules.delete(name);
      throw new Error("a part of ninebit has not arrived yet, so check your connection", { cause });
    });
  modules.set(name, module);
  return module;
}

/** Lets this thread call the small module. Only workers call the others. */
export async function loadGame(): Promise<void> {
  await init({ module_or_path: await moduleOf("game") });
}

async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  // Streaming would fail on a host that does not know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}
