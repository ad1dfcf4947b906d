import { useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from './Dialog';

/** A dialog that makes inert whatever was in front before it, and gives focus back on closing. */
export function Modal(props: ComponentProps<typeof Dialog>): ReactNode {
  const [{ opener, behind }] = useState(() => ({
    opener: document.activeElement,
    behind: [...document.querySelectorAll(':is(main, dialog):not([inert])')],
  }));

  useLayoutEffect(() => {
    for (const element of behind) element.toggleAttribute('inert', true);
    return () => {
      for (const element of behind) element.toggleAttribute('inert', false);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [opener, behind]);

  return createPortal(<Dialog {...props} />, document.body);
}
