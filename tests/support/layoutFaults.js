/**
 * Runs in the page. Lists words and controls that a player cannot wholly see or reach. It compares
 * boxes, because hit tests miss whatever lets presses through.
 */
export function layoutFaults({ mustFit }) {
  const SLACK = 1.5;
  const THUMB = 44;
  const LABELS_APART = 6;
  const ORDINARY_NAME = /^(\p{Lu}\p{Ll}{0,11}( |$))+$/u;
  const faults = new Set();
  const scope =
    document.querySelector('dialog:last-of-type > .panel') ?? document.querySelector('main');
  const style = (element) => getComputedStyle(element);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.localName} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const isShown = (element) =>
    !element.closest('.unseen, details:not([open]) > :not(summary)') &&
    style(element.closest('thead, [data-place]') ?? element).clipPath !== 'inset(50%)' &&
    style(element).visibility === 'visible' &&
    boxOf(element).width > 0;
  const spans = (outer, inner) =>
    inner.left > outer.left - SLACK && inner.right < outer.right + SLACK;
  const holds = (outer, inner) =>
    spans(outer, inner) && inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** A name that is too wide ends in an ellipsis, at the edge of its own box. */
  function shownPartOf(box, element) {
    if (style(element).textOverflow !== 'ellipsis') return box;
    const { left, right } = boxOf(element);
    const x = Math.max(box.left, left);
    return new DOMRect(x, box.y, Math.min(box.right, right) - x, box.height);
  }

  /** A box for each line of an element's own words, less the font's spare room above and below. */
  function linesOf(element) {
    return [...element.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        return [...range.getClientRects()];
      })
      .map((box) => shownPartOf(box, element))
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  /** Words split over lines, but not at a soft hyphen. Others may be where their style says so, but no name. */
  function brokenWordsIn(element) {
    const { overflowWrap, hyphens } = style(element);
    if (!element.matches('bdi') && (overflowWrap === 'anywhere' || hyphens === 'auto')) return [];
    return [...element.childNodes]
      .filter((node) => node instanceof Text)
      .flatMap((node) =>
        [...node.data.matchAll(/(?<![\p{L}\u00AD])\p{L}+[,.!?]?/gu)].filter(
          ({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
            return new Set(parts.map(({ y }) => y)).size > 1;
          },
        ),
      );
  }

  /** Only an element's own up-and-down scrolling counts: a frame can forbid the document's. */
  function isCutOff(start, startBox) {
    let box = startBox;
    for (let outer = start; outer !== document.body; outer = outer.parentElement) {
      const { overflowY, borderLeftWidth } = style(outer);
      const frame = boxOf(outer);
      if (overflowY === 'auto') {
        const content = new DOMRect(
          frame.x,
          frame.y - outer.scrollTop,
          frame.width,
          outer.scrollHeight + 2 * outer.clientTop,
        );
        if (!holds(content, box)) return true;
        box = frame;
      } else if ((overflowY !== 'visible' || borderLeftWidth !== '0px') && !holds(frame, box)) {
        return true;
      }
    }
    return !holds(new DOMRect(0, 0, innerWidth, innerHeight), box);
  }

  /** What is scrolled out of a list lies on nothing outside that list. */
  function areApart(one, other) {
    let list = one.element;
    while (list !== scope && style(list).overflowY !== 'auto') list = list.parentElement;
    return !list.contains(other.element) && !meet(boxOf(list), other.box);
  }

  const elements = [...scope.querySelectorAll('*')].filter(isShown);
  const words = elements.flatMap((element) => linesOf(element).map((box) => ({ element, box })));
  const plates = elements
    .filter((element) => element.matches('a.button, button, input, mark, .card, .readouts > *'))
    .map((element) => ({ element, box: boxOf(element) }));
  const parts = [...words, ...plates];
  const field = elements.find((element) => element.matches('.field-area'));
  // A map is studied before play begins, so not even a banner may lie on it.
  const isMap = window.arcade.scene()?.things.some(({ kind }) => kind === 'coin');

  for (const [index, part] of parts.entries()) {
    const { element, box } = part;
    if (isCutOff(element, box)) faults.add(`${nameOf(element)} is cut off`);
    if (field && meet(box, boxOf(field)) && (isMap || !element.closest('.overlay')))
      faults.add(`${nameOf(element)} covers the field`);
    for (const other of parts.slice(index + 1)) {
      const areKin = element.contains(other.element) || other.element.contains(element);
      const isOwnInput = element.closest('label')?.contains(other.element);
      if (areKin || isOwnInput || !meet(box, other.box)) continue;
      if (!areApart(part, other) && !areApart(other, part))
        faults.add(`${nameOf(element)} overlaps ${nameOf(other.element)}`);
    }
  }
  const labels = words.filter(({ element }) => element.matches('.quiet-links > * > span'));
  for (const { element, box } of labels) {
    const reach = new DOMRect(box.x, box.y, box.width + LABELS_APART + SLACK, box.height);
    const next = labels.find((other) => other.element !== element && meet(reach, other.box));
    if (next) faults.add(`${nameOf(element)} runs into ${nameOf(next.element)}`);
  }
  for (const [word] of elements.flatMap(brokenWordsIn)) faults.add(`"${word}" is broken in two`);
  for (const name of elements.filter((element) => element.matches('bdi'))) {
    if (name.scrollWidth > name.clientWidth + SLACK && ORDINARY_NAME.test(name.textContent))
      faults.add(`${nameOf(name)} is cut short`);
  }
  for (const { element, box } of plates) {
    if (element.matches('.round, .choices button') && Math.min(box.width, box.height) < THUMB - 0.5)
      faults.add(`${nameOf(element)} is under ${THUMB} px`);
  }
  const done = scope.querySelector('dialog .primary[data-back]');
  if (done && !holds(boxOf(scope), boxOf(done))) faults.add(`${nameOf(done)} is out of view`);
  if (mustFit && scope.scrollHeight > scope.clientHeight) faults.add('the dialog overflows');
  return [...faults];
}
