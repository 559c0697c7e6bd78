import type { Chapter, Topic } from "ninebit";
import type { JSX } from "preact";
import { useJob } from "../engine/useJob.ts";
import { Frame, HOME } from "../parts/Frame.tsx";
import { Icon } from "../parts/Icon.tsx";
import { usePlace } from "../parts/place.ts";
import { capitalized, counted } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";
import { learningOf } from "../storage/lessons.ts";

/** The lessons in order, or those that a search finds. */
export function Course(): JSX.Element {
  const course = useJob("course", []);
  const [query, setQuery] = usePlace("lesson query", "");
  const found = useJob("findTechniques", query.trim() ? [query] : null).value;
  const glossary = (
    <a class="button" href="#/glossary">
      Glossary
    </a>
  );
  return (
    <Frame
      kind="page"
      title="Learn"
      subtitle="From the rules to chains"
      back={HOME}
      action={glossary}
    >
      <label class="field">
        Find a technique
        <input type="text" value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
      </label>
      <Waiting job={course} doing="Opening the course" />
      <p role="status">{found?.length === 0 && "No technique has that name."}</p>
      <ol class="list course">
        {query.trim()
          ? found?.map((topic) => (
              <li key={topic.name}>
                <LessonLink topic={topic} />
              </li>
            ))
          : course.value?.chapters.map((chapter, index) => (
              <ChapterRow key={chapter.name} chapter={chapter} number={index + 1} />
            ))}
      </ol>
    </Frame>
  );
}

function ChapterRow({ chapter, number }: { chapter: Chapter; number: number }): JSX.Element {
  const [isOpen, setOpen] = usePlace(`variants ${chapter.name}`, false);
  return (
    <li>
      <LessonLink topic={chapter} number={number} />
      {chapter.variants.length > 0 && (
        <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{counted(chapter.variants.length, "variant")}</summary>
          {chapter.variants.map((topic) => (
            <LessonLink key={topic.name} topic={topic} />
          ))}
        </details>
      )}
    </li>
  );
}

function LessonLink({
  topic: { name, title },
  number,
}: {
  topic: Topic;
  number?: number;
}): JSX.Element {
  const { isRead, solved } = learningOf(name);
  return (
    <a href={`#/learn/${name}`}>
      <b class={isRead ? "done" : undefined} aria-hidden="true">
        {isRead ? <Icon name="check" /> : number}
      </b>
      <strong>{capitalized(title)}</strong>
      <span>{solved > 0 ? `${solved} solved` : isRead && "Read"}</span>
    </a>
  );
}
