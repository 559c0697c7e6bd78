import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { route } from "../route.ts";
import { Icon } from "./Icon.tsx";
import { Notices } from "./notices.tsx";
import { useScroll } from "./place.ts";

export interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
}

interface Props {
  /** A `table` has a board and a panel, and fills the window. A `page` scrolls. */
  kind: "table" | "page";
  title: string;
  subtitle?: string;
  /** Where the arrow leads, and what is there. The first screen has none. */
  back?: [href: string, label: string];
  action?: ComponentChildren;
  tabs?: Tab[];
  children: ComponentChildren;
}

export const HOME: Props["back"] = ["#/", "Home"];

/** What every screen has around it. */
export function Frame({ kind, title, subtitle, back, action, tabs, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const frame = useScroll<HTMLDivElement>(route.value);
  useEffect(() => {
    document.title = back ? `${title} · ninebit` : "ninebit Sudoku";
    // No page has loaded, so this is how a screen reader learns that the screen has changed.
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div ref={frame} class={`frame ${kind}`}>
      <header>
        {back ? (
          <a class="button bare" href={back[0]} aria-label={back[1]}>
            <Icon name="back" />
          </a>
        ) : (
          <img src="icon.svg" alt="" />
        )}
        <hgroup>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </hgroup>
        {action}
      </header>
      <main>
        {children}
        {kind === "page" && <Notices />}
      </main>
      {tabs && (
        <nav aria-label="Views">
          {tabs.map(({ label, href, isCurrent }) => (
            <a key={href} href={href} aria-current={isCurrent ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

export function Missing({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Frame kind="page" title="Nothing to open" back={HOME}>
      <p>{children}</p>
      <a class="button primary" href="#/">
        Choose a puzzle
      </a>
    </Frame>
  );
}
