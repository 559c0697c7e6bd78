import { effect, signal } from "@preact/signals";
import { settings } from "../storage/settings.ts";

/** Keeps the page in the theme of the settings, or of the system. */
export function followTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const system = signal(query.matches ? "dark" : "light");
  query.addEventListener("change", () => {
    system.value = query.matches ? "dark" : "light";
  });
  effect(() => {
    const [{ theme }, root] = [settings(), document.documentElement];
    root.dataset.theme = theme === "system" ? system.value : theme;
    const colour = getComputedStyle(root).getPropertyValue("--back");
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      meta.setAttribute("content", colour);
    }
  });
}
