import "ninebit/board.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/colours.css";
import "./styles/scene.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/home.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { acceptPastesAndDrops } from "./bring/inbox.ts";
import { loadGame, moduleOf } from "./engine/module.ts";
import { workOffline } from "./offline/updates.ts";
import { ignoreEchoes, keepFocus } from "./parts/taps.ts";
import { followTheme } from "./settings/theme.ts";

followTheme();
ignoreEchoes();
keepFocus();
const root = document.getElementById("app") ?? document.body;
loadGame().then(start, (error: unknown) => {
  root.replaceChildren();
  render(
    <p class="splash" role="alert">
      ninebit could not start. Check your connection, and reload. It needs a browser from 2023 or
      later. ({String((error as Error).cause ?? error)})
    </p>,
    root,
  );
});

async function start(): Promise<void> {
  root.replaceChildren();
  render(<App />, root);
  acceptPastesAndDrops();
  // The searches load behind the first screen. If they fail to, the first job that needs them says so.
  await moduleOf("searches").catch(() => {});
  if (import.meta.env.PROD) await workOffline();
}
