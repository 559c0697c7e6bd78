import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { FileButton } from "../parts/FileButton.tsx";
import { amendDraft, changeDraft, draft, LONGEST_TEXT } from "./draft.ts";
import { deliver } from "./inbox.ts";

/** The fields that take text or a file. */
export function Import(): JSX.Element {
  const { text, isRead } = draft();
  // All that is typed in one go is one change to undo.
  const typed = useRef<string | undefined>(undefined);
  const type = (next: string) => {
    (typed.current === text ? amendDraft : changeDraft)({ text: next });
    typed.current = next;
  };
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // Text that has not been read yet may be half of a puzzle, which this goes on with.
    const isAddition = text.trim() !== "" && (!isRead || typed.current === text);
    if (pasted === "" || (isAddition && pasted.length <= LONGEST_TEXT)) return;
    event.preventDefault();
    void deliver(pasted);
  };
  const read = () => {
    typed.current = undefined;
    void deliver(text);
  };
  return (
    <div class="import">
      <textarea
        aria-label="Paste a puzzle, in any layout"
        placeholder="Or paste it here, in any layout"
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onPaste={paste}
      />
      <div class="actions even">
        <Button isDisabled={text.trim() === ""} onClick={read}>
          Read the text
        </Button>
        <FileButton onFile={deliver}>Open a file</FileButton>
      </div>
    </div>
  );
}
