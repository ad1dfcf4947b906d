import type { ReactNode } from 'react';
import { Page } from '../parts/Page';

const BORROWED = [
  [
    'Lilita One',
    'The display typeface, by Juan Montoreano, from Fontsource. SIL Open Font License 1.1.',
  ],
  ['React', 'The menus, with React DOM and Scheduler. MIT License.'],
  ['Zustand', 'The store. MIT License.'],
  ['Valibot', 'Checking saved data. MIT License.'],
  ['pure-rand', 'Seeded random numbers. MIT License.'],
  ['fflate', 'Packing challenge links. MIT License.'],
  ['Workbox', 'Playing offline. MIT License.'],
  ['sirv', 'The local server. MIT License.'],
] as const;

export default function CreditsScreen(): ReactNode {
  return (
    <Page title="Credits">
      <p>
        The games, pictures, sounds and tunes were made for Coin Drop Arcade by its developers, who
        are AI models.
      </p>
      <h2>With thanks to</h2>
      <dl className="pairs">
        {BORROWED.map(([name, use]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
      <small>The full licence texts are in licenses.txt, beside this page.</small>
    </Page>
  );
}
