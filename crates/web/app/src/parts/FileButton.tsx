import type { ComponentChildren, JSX } from "preact";

interface Props {
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ onFile, children }: Props): JSX.Element {
  const take = (field: HTMLInputElement) => {
    if (field.files?.[0]) onFile(field.files[0]);
    // Or the same file could not be chosen again.
    field.value = "";
  };
  return (
    <label class="button" data-once>
      {children}
      <input type="file" class="unseen" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
