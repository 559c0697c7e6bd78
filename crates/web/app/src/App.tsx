import type { JSX } from "preact";
import { Bring } from "./bring/Bring.tsx";
import { GameScreen } from "./game/GameScreen.tsx";
import { OpenLink, Start } from "./game/Starting.tsx";
import { Home } from "./home/Home.tsx";
import { Course } from "./learn/Course.tsx";
import { Glossary } from "./learn/Glossary.tsx";
import { LessonScreen } from "./learn/LessonScreen.tsx";
import { Missing } from "./parts/Frame.tsx";
import { route } from "./route.ts";

/** The screen that the address names. */
export function App(): JSX.Element {
  const path = route.value;
  const [link, name = "", id, part] = path.split("/");
  if (link) return <OpenLink key={path} link={path} />;
  if (name === "") return <Home />;
  if (name === "bring") return <Bring />;
  if (name === "new" && id) return <Start key={path} kind={id} day={part} />;
  if (name === "game" && id) return <GameScreen key={id} id={id} tab={part ?? "play"} />;
  if (name === "learn" && id) return <LessonScreen key={id} name={id} tab={part ?? "lesson"} />;
  if (name === "learn") return <Course />;
  if (name === "glossary") return <Glossary wanted={id} />;
  return <Missing>There is no page at this address.</Missing>;
}
