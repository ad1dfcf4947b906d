import { use, useLayoutEffect, useRef, type RefObject } from 'react';
import { t } from '../../text/translate';
import { pageScroller } from './focus';
import { VisitContext } from './visit';

export function usePageTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = t('pageTitle', { title });
  }, [title]);
}

/** Titles the page and places focus before a screen is painted. Put the ref on the screen's root. */
export function useArrival(title: string): RefObject<HTMLElement | null> {
  const root = useRef<HTMLElement>(null);
  const { cameFrom } = use(VisitContext);
  usePageTitle(title);

  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement[] => [
      ...(root.current?.querySelectorAll<HTMLElement>(selector) ?? []),
    ];
    const [target] = [
      ...find('a:not([data-back], [data-one-way])').filter(
        (link) => link.getAttribute('href') === cameFrom,
      ),
      ...find('[data-first]'),
      ...find('h1'),
    ];
    pageScroller().scrollTop = 0;
    target?.focus();
  }, [cameFrom]);

  return root;
}
