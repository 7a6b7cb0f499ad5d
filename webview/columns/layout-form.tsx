// How the file was read, with a way to overrule each guess.
import { DELIMITERS, type LayoutSummary } from '../../src/protocol/engine';
import type { Choice } from '../controls/dropdown';
import { state } from '../host';
import { ChoiceField, TypedField } from '../options/fields';

const DELIMITER_NAMES: Partial<Record<string, string>> = {
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Pipe',
  ' ': 'Spaces',
};

/** It works without a layout too, as a wrong choice here may be why the file could not be read. */
export function LayoutForm({ layout }: { layout: LayoutSummary | undefined }) {
  const options = state.options.value;
  // A value that the user has set hides what the guess would have been.
  const guess = (chosen: unknown, found?: string | number) =>
    chosen === undefined && found !== undefined ? `${found} (auto)` : 'Auto';
  return (
    <section class="fields" aria-label="Layout">
      <ChoiceField
        name="delimiter"
        label="Delimiter"
        hint="What stands between the cells of a row."
        choices={[
          [undefined, guess(options.delimiter, layout && delimiterName(layout.delimiter))],
          ...DELIMITERS.map((delimiter): Choice<string> => [delimiter, delimiterName(delimiter)]),
        ]}
      />
      <ChoiceField
        name="header"
        label="Header row"
        hint="Whether the first row holds the columns' names."
        choices={[
          [undefined, guess(options.header, layout && (layout.header ? 'Yes' : 'No'))],
          [true, 'Yes'],
          [false, 'No'],
        ]}
      />
      <TypedField
        name="skip"
        label="Lines to skip"
        hint="Titles, comments and blank lines above the table."
        placeholder={guess(options.skip, layout?.skippedLines)}
      />
      <TypedField
        name="encoding"
        label="Encoding"
        hint="Such as utf8, utf16le, windows1252 or cp949."
        placeholder={guess(options.encoding, layout?.encoding)}
      />
      <ChoiceField
        name="decimal"
        label="Decimal mark"
        hint="Auto settles it for each column."
        choices={[
          [undefined, 'Auto'],
          ['.', 'Point: 1.5'],
          [',', 'Comma: 1,5'],
        ]}
      />
      <ChoiceField
        name="dateOrder"
        label="Date order"
        hint="How a date such as 03/04/2025 is read. Auto settles it for each column."
        choices={[
          [undefined, 'Auto'],
          ['day-first', 'Day first'],
          ['month-first', 'Month first'],
        ]}
      />
    </section>
  );
}

function delimiterName(delimiter: string): string {
  return DELIMITER_NAMES[delimiter] ?? delimiter;
}
