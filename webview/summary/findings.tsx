// What the run noticed about the table.
import { useSignal } from '@preact/signals';
import { withFeatures } from '../../src/protocol/choices';
import type { ColumnSummary, Finding } from '../../src/protocol/engine';
import { LinkButton } from '../controls/button';
import { state, train } from '../host';
import { LineLink, Message } from './message';

const FINDINGS_AT_FIRST = 2;
const MOST_LINE_LINKS = 5;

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
        <FindingLine finding={finding} column={columns.find(({ name }) => name === finding.column)} />
      ))}
      {foldable && (
        <LinkButton onClick={() => (expanded.value = !expanded.value)}>
          {expanded.value ? 'Show fewer' : `Show ${findings.length - shown.length} more findings`}
        </LinkButton>
      )}
    </section>
  );
}

function FindingLine({ finding, column }: { finding: Finding; column: ColumnSummary | undefined }) {
  const leftOut = column?.leftOutBy === finding.code;
  return (
    <Message severity={leftOut ? 'note' : 'warning'} text={finding.message}>
      {finding.lines?.slice(0, MOST_LINE_LINKS).map((line) => (
        <LineLink place={{ line, columnNumber: column?.number }} />
      ))}
      {leftOut && (
        <LinkButton onClick={() => train((options) => withFeatures(options, [column]))}>
          Use it anyway
        </LinkButton>
      )}
    </Message>
  );
}
