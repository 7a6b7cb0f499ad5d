// What the run noticed about the table.
import { useSignal } from '@preact/signals';
import { withFeatures } from '../../src/protocol/choices';
import type { ColumnSummary, Finding } from '../../src/protocol/engine';
import { LinkButton } from '../controls/button';
import { state, train } from '../host';
import { LineLink, Message } from './message';

const FINDINGS_AT_FIRST = 2;
const MOST_LINE_LINKS = 3;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

export function Findings() {
  const expanded = useSignal(false);
  const report = state.result.value?.report;
  if (!report || report.findings.length === 0) return null;
  const { findings, columns } = report;
  const foldable = findings.length > FINDINGS_AT_FIRST + 1;
  const shown = foldable && !expanded.value ? findings.slice(0, FINDINGS_AT_FIRST) : findings;
  return (
    <section class="findings" aria-label="Findings">
      {shown.map((finding) => (
        <FindingLine
          key={finding.message}
          finding={finding}
          column={columns.find(({ name }) => name === finding.column)}
        />
      ))}
      {foldable && (
        <LinkButton onClick={() => (expanded.value = !expanded.value)}>
          {expanded.value ? 'Show fewer' : `Show ${findings.length - shown.length} other findings`}
        </LinkButton>
      )}
    </section>
  );
}

/** Shows a finding's first sentence, and the rest on request, to leave the room to the results. */
function FindingLine({ finding, column }: { finding: Finding; column: ColumnSummary | undefined }) {
  const leftOut = column?.leftOutBy === finding.code;
  const explained = useSignal(false);
  const [news, ...explanation] = [...SENTENCES.segment(finding.message)].map(({ segment }) => segment);
  return (
    <Message severity={leftOut ? 'note' : 'warning'} text={explained.value ? finding.message : news.trim()}>
      {finding.lines?.slice(0, MOST_LINE_LINKS).map((line) => (
        <LineLink place={{ line, columnNumber: column?.number }} />
      ))}
      {leftOut && (
        <LinkButton onClick={() => train((options) => withFeatures(options, [column]))}>
          Use it anyway
        </LinkButton>
      )}
      {explanation.length > 0 && (
        <LinkButton onClick={() => (explained.value = !explained.value)}>
          {explained.value ? 'Less' : 'More'}
        </LinkButton>
      )}
    </Message>
  );
}
