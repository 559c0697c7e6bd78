import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  fill: "M5 5h1M11.5 5h1M18 5h1M5 12h1M11.5 12h1M18 12h1M5 19h1M11.5 19h1M18 19h1",
  check: "M4 13l5 5L20 7",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  book: "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2zM12 6v14",
  centre: "M4 4h16v16H4zM8.5 12h.1M12 12h.1M15.5 12h.1",
  colour: "M12 3c3 4 6 7 6 11a6 6 0 0 1-12 0c0-4 3-7 6-11z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .1 0",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
