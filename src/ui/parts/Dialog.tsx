import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { goBack } from '../navigation/focus';
import { Announcer } from './Announcer';
import './Dialog.css';

interface Props {
  title: ReactNode;
  /** It stands before the pictures. */
  figure?: ReactNode;
  pictures?: readonly string[];
  className?: string;
  /** The player called it up from play, so the gate need not wait for their hand to rest. */
  isAsked?: boolean;
  children: ReactNode;
}

/** It is open for as long as it is mounted. Focus goes to the child marked `data-first`. */
export function Dialog(props: Props): ReactNode {
  const { title, figure, pictures, className = '', isAsked, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    (element?.querySelector('[data-first]') ?? panel.current)?.setAttribute('autofocus', '');
    element?.showModal();
    panel.current?.scrollTo(0, 0);
    return () => element?.close();
  }, []);

  // It stands outside its owner's markup, so that it takes none of the owner's styles.
  return createPortal(
    <dialog
      ref={dialog}
      className={`scrim ${className}`}
      aria-labelledby={titleId}
      data-asked={isAsked}
      onCancel={(event) => {
        // A phone's Back gesture comes this way.
        event.preventDefault();
        event.stopPropagation();
        goBack();
      }}
      onClose={({ currentTarget }) => currentTarget.open || currentTarget.showModal()}
    >
      <div ref={panel} className="panel" tabIndex={-1}>
        <header>
          {figure}
          {pictures?.map((picture) => (
            <img key={picture} src={picture} alt="" />
          ))}
          <h2 className="headline" id={titleId}>
            {title}
          </h2>
        </header>
        {children}
      </div>
      <Announcer isNew />
    </dialog>,
    document.body,
  );
}
