import type { ComponentChildren, JSX } from "preact";

interface Props {
  class?: string;
  /** Whether it opens the camera, on a device that has one. */
  takesPhoto?: boolean;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ takesPhoto, onFile, children, ...props }: Props): JSX.Element {
  const take = (field: HTMLInputElement) => {
    if (field.files?.[0]) onFile(field.files[0]);
    // Or the same file could not be chosen again.
    field.value = "";
  };
  return (
    <label class={`button ${props.class ?? ""}`} data-once>
      {children}
      <input
        type="file"
        {...(takesPhoto && { accept: "image/*", capture: "environment" })}
        class="unseen"
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
