// Recall, precision, F1 and support for each class.
import { LinkButton } from '../controls/button';
import { formatCount, formatShare } from '../format';
import { listRows } from '../view-state';
import { ClassName } from './class-name';
import { useFolded } from './folded';
import type { Tally } from './tally';

const SCORES = [
  ['recall', 'Found', 'recall', 'Of the rows of this class, the share predicted to be of it'],
  ['precision', 'Right', 'precision', 'Of the rows predicted to be of this class, the share that are'],
  ['f1', 'Overall', 'F1', 'The harmonic mean of recall and precision'],
] as const;

export function ClassScores({
  tally: { classes, names, split },
  weakestFirst,
}: {
  tally: Tally;
  weakestFirst: boolean;
}) {
  const order = [...classes.keys()];
  // A class that neither occurs nor is predicted has no F1, and goes last.
  if (weakestFirst) order.sort((a, b) => (classes[a].f1 ?? 2) - (classes[b].f1 ?? 2));
  const { shown, toggle } = useFolded(order, 'classes');
  return (
    <section>
      <h2>{weakestFirst ? 'Each class, weakest first' : 'Each class'}</h2>
      <table aria-label="Scores">
        <thead>
          <tr>
            <th scope="col">Class</th>
            {SCORES.map(([, title, term, hint]) => (
              <th scope="col" class="number" title={hint}>
                {title} <small>{term}</small>
              </th>
            ))}
            <th scope="col" class="number">
              Rows <small>support</small>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((k) => (
            <tr>
              <th scope="row" class="name">
                <LinkButton onClick={() => listRows({ split, actual: k })}>
                  <ClassName name={names[k]} />
                </LinkButton>
              </th>
              {SCORES.map(([name]) => {
                const share = classes[k][name];
                return <td class="number">{share === null ? '–' : formatShare(share)}</td>;
              })}
              <td class="number">{formatCount(classes[k].support)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {toggle}
    </section>
  );
}
