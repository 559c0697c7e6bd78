import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  title: string;
  icon: IconName;
  children(close: () => void): ComponentChildren;
}

/** An icon that opens a dialog. */
export function Dialog({ title, icon, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    setOpen(true);
    dialog.current?.showModal();
  };
  const close = () => dialog.current?.close();
  return (
    <>
      <Button class="bare" label={title} onClick={open}>
        <Icon name={icon} />
      </Button>
      <dialog ref={dialog} aria-label={title} onClose={() => setOpen(false)}>
        <div class="title">
          <h2>{title}</h2>
          <Button class="primary" onClick={close}>
            Done
          </Button>
        </div>
        {isOpen && children(close)}
      </dialog>
    </>
  );
}
