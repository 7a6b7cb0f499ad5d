// One table, saved in many ways, gives one model and one set of predictions.
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import {
  csv,
  expectSameFit,
  expectSameProbabilities,
  HEADER,
  predict,
  quote,
  refusal,
  train,
  treeRows,
  trees,
} from './rig';

const ROWS = treeRows();
const CLEAN = csv(trees());
const [NAMES, BODY] = [csv([HEADER]), csv(ROWS)];
const [FIRST_HALF, SECOND_HALF] = [csv(ROWS.slice(0, 30)), csv(ROWS.slice(30))];
const mapCells = (change) => trees().map((row) => row.map(change));
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const decimalCommas = mapCells((cell) => cell.replace('.', ','));

const MESSAGES = ROWS.map(([a, , b, species]) => [
  `it was ${species === 'oak' ? 'wide' : 'thin'} by lot${a} near gate${b}`,
  species,
]);
const WORDS = csv([['message', 'species'], ...MESSAGES]);

/** Each case: a name, the file, and the lines that a finding must say were skipped: by train, and by predict if others. */
function check(clean, cases) {
  test.each(
    cases.map(([name, content, skipped = [], unscored = skipped]) => [name, content, skipped, unscored]),
  )('%s', async (_, content, skipped, unscored) => {
    const reference = await train(clean);
    const report = await train(content);
    const scored = await predict(reference.model, content);
    expectSameFit(report, reference);
    expectSameProbabilities(scored, await predict(reference.model, clean));
    for (const [{ findings }, expected] of [
      [report, skipped],
      [scored, unscored],
    ]) {
      expect(findings.map(({ code, lines }) => [code, lines])).toEqual(
        expected.length > 0 ? [['skipped-lines', expected]] : [],
      );
    }
  });
}

describe('delimiters and line ends', () =>
  check(CLEAN, [
    ['semicolons', csv(trees(), ';')],
    ['semicolons and decimal commas', csv(decimalCommas, ';')],
    ['commas and quoted decimal commas', csv(decimalCommas)],
    ['tabs', csv(trees(), '\t')],
    ['pipes', csv(trees(), '|')],
    [
      'runs of spaces',
      csv(
        mapCells((cell) => cell.padStart(9)),
        '\0',
      ).replaceAll('\0', ''),
    ],
    ['spaces and decimal commas', csv(decimalCommas, ' ')],
    ['a space after each comma', csv(trees(), ', ')],
    ['a sep= line', `sep=;\r\n${csv(trees(), ';')}`],
    ['every cell quoted', mapCells(quote).join('\n')],
    ['CRLF', csv(trees(), ',', '\r\n')],
    ['CR', csv(trees(), ',', '\r')],
    ['CR twice, then LF', csv(trees(), ',', '\r\r\n')],
    ['no last line end', CLEAN.trimEnd()],
    ['a DOS end-of-file mark', `${CLEAN}\x1a`],
    ['a delimiter after every line', csv(trees(), ',', ',\n')],
    ['a delimiter after every row', NAMES + csv(ROWS, ',', ',\n')],
    ['delimiters after the header alone', csv([HEADER], ',', ',,\n') + BODY],
    ['an empty column in front', trees().map((row) => ['', ...row])],
    [
      'blank rows and rows of delimiters',
      `${NAMES}\n${FIRST_HALF},,,\n  \n${SECOND_HALF},,,\n,,,\n`,
      [],
      [33, 65, 66],
    ],
  ]));

describe('above the table', () =>
  check(CLEAN, [
    ['comments', `# Trees, "as found\n// by height\n\n${CLEAN}`],
    ['a header marked as a comment', `# Survey\n# ${CLEAN}`],
    ['a title', `Tree survey\n${CLEAN}`, [1]],
    ['a title with commas', `Trees, north wood, 2024\n\n${CLEAN}`, [1]],
    ['a title as wide as the table', `Trees,north,wood,2024\n\n${CLEAN}`, [1]],
    ['padded titles', `Tree survey,,,\nSpring,,,\n,,,\n${CLEAN}`, [1, 2]],
    ['padded keys and values', `Site,North,,\nDate,2024-03-01,,\nPlots,12,,\n${CLEAN}`, [1, 2, 3]],
    ['more keys and values than rows', `${'key,some value\n'.repeat(80)}\n${CLEAN}`, upTo(80)],
    ['more notes than rows', `${'Checked twice\n'.repeat(80)}${CLEAN}`, upTo(80)],
    ['groups over the names', `Size,,Weight,Kind\n${CLEAN}`, [1]],
    ['no header', BODY],
    ['a title and no header', `Tree survey\n${BODY}`, [1]],
    ['a title with a comma and no header', `Trees, north wood\n${BODY}`, [1]],
    ['a padded title and no header', `Tree survey,,,\n\n${BODY}`, [1]],
    ['comments and no header', `# Trees\n${BODY}`],
  ]));

describe('among and below the rows', () =>
  check(CLEAN, [
    ['units', `${NAMES}m,cm,kg,\n${BODY}`, [2]],
    ['units in brackets, then types', `${NAMES}[m],[cm],[kg],[-]\nfloat,float,float,text\n${BODY}`, [2, 3]],
    ['dashes for units', `${NAMES}-,-,-,-\n${BODY}`, [2]],
    [
      'a Markdown table',
      [HEADER, HEADER.map(() => '---'), ...ROWS].map((row) => `| ${row.join(' | ')} |\n`).join(''),
      [2],
    ],
    ['a Markdown fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`, [63]],
    ['two files joined', NAMES + FIRST_HALF + NAMES + SECOND_HALF, [32]],
    [
      'two files with byte order marks joined',
      `\ufeff${NAMES}${FIRST_HALF}\ufeff${NAMES}${SECOND_HALF}`,
      [32],
    ],
    ['totals', `${CLEAN}Total,31.5,140000.25,\n`, [62]],
    ['a comment', `${CLEAN}# end\n`, [62]],
    ['a count of rows', `${CLEAN}(60 rows)\n\n`, [62]],
    [
      'totals, then padded notes',
      `${CLEAN}Total,,140000,\n,,,\nSource: tree survey,,,\n2024,,,\n`,
      [62, 64, 65],
    ],
  ]));

describe('a table of words alone', () =>
  check(WORDS, [
    ['no header', csv(MESSAGES)],
    ['a padded title', `Tree report,\n,\n${WORDS}`, [1]],
    ['a group over the names', `Values,\n${WORDS}`, [1]],
    ['a note after a blank line', `${WORDS}\nExported by the tree survey\n`, [63]],
  ]));

describe('Unicode', () =>
  check(CLEAN, [
    ['UTF-8 with a mark', `\ufeff${CLEAN}`],
    ...['utf-16le', 'utf-16be'].flatMap((encoding) => [
      [`${encoding} with a mark`, iconv.encode(CLEAN, encoding, { addBOM: true })],
      [`${encoding} without a mark`, iconv.encode(CLEAN, encoding)],
    ]),
  ]));

test.each([
  ['a first row with a stray word', `${NAMES}pending,?,?,oak\n${BODY}`],
  ['a first row with nothing but its class', `${NAMES},,,oak\n${BODY}`],
  ['a last row with nothing but its class', `${CLEAN},,,oak\n`],
  ['a headerless first row with gaps', `5.5,,,oak\n${BODY}`],
  ['a headerless first row with a stray word', `pending,1.5,2000,oak\n${BODY}`],
])('%s is a row', async (_, content) => {
  expect((await train(content)).rows).toBe(61);
});

test('a class named "total" is no row of totals', async () => {
  const rows = [
    ...ROWS.map(([a, b, c, species]) => [species, a, b, c]),
    ['total', '7', '1', '2000'],
    ['total', '70', '1', '2000'],
  ];
  expect((await train(rows)).rows).toBe(62);
});

test.each([
  ['blank and repeated', `a,,a,species\n${BODY}`, ['a', 'column 2', 'a (2)', 'species']],
  [
    'awkward',
    `__proto__,constructor,"x\ny",species\n${BODY}`,
    ['__proto__', 'constructor', 'x\ny', 'species'],
  ],
  ['numbered', `0,1,2,3\n${BODY}`, ['0', '1', '2', '3']],
  ['years', `2000,2010,2020,species\n${BODY}`, ['2000', '2010', '2020', 'species']],
  ['mostly blank', `height,,,species\n${BODY}`, ['height', 'column 2', 'column 3', 'species']],
  [
    "R's, with none for the row names",
    NAMES + csv(ROWS.map((row, i) => [`${i + 1}`, ...row])),
    ['column 1', ...HEADER],
  ],
])('names that are %s', async (_, content, names) => {
  const report = await train(content);
  expect([report.rows, report.columns.map(({ name }) => name)]).toEqual([60, names]);
});

test.each([
  ['1,2,oak,', 3],
  ['1,2,3,4,oak', 5],
  ['1,2,3,4,oak,', 5],
])('among trailing delimiters, %j has %d fields', async (row, count) => {
  const { message } = await refusal(`${NAMES}${csv(ROWS, ',', ',\n')}${row}\n`);
  expect(message).toContain(`found ${count} fields, expected 4`);
});

test('options override every guess', async () => {
  const report = await train(`a:b:c:d\n${csv(ROWS, ':')}`, { delimiter: ':', skip: 1, header: false });
  expect(report.layout).toMatchObject({ delimiter: ':', header: false, skippedLines: 1 });
  expectSameFit(report, await train(CLEAN));
});

test.each([
  ['a field too many', `${NAMES}${FIRST_HALF}1,2,3,4,oak\n${SECOND_HALF}`, 'ragged-row', 32],
  ['a field too few', `${NAMES}${FIRST_HALF}1,2,oak\n${SECOND_HALF}`, 'ragged-row', 32],
  ['a short first row', `${NAMES}1,2,oak\n${BODY}`, 'ragged-row', 2],
  ['a short first row and no header', `5,1,oak\n${BODY}`, 'ragged-row', 1],
  ['a last row cut short', `${CLEAN}5.1,2`, 'ragged-row', 62],
  ['a last row of words cut short', `${WORDS}it was wide by`, 'ragged-row', 62],
  ['a short row above a comment', `${CLEAN}5.1,2\n# end\n`, 'ragged-row', 62],
  ['a short row among trailing delimiters', `${NAMES}${csv(ROWS, ',', ',\n')}1,2,oak,\n`, 'ragged-row', 62],
  ['a ragged row after a cell of two lines', `${NAMES}1,2,3,"o\nak"\n${BODY}1,2\n`, 'ragged-row', 64],
  ['an unclosed quote', `${NAMES}${FIRST_HALF}1,2,3,"oak\n${SECOND_HALF}`, 'unclosed-quote', 32],
  ['a quote that a later cell closes', `${NAMES}1,2,3,"oak\n${BODY}1,2,3,"elm"\n`, 'unclosed-quote', 2],
])('%s is refused with its line', async (_, content, code, line) => {
  expect(await refusal(content)).toMatchObject({ code, line });
  await expect(
    predict((await train(content.startsWith('message') ? WORDS : CLEAN)).model, content),
  ).rejects.toMatchObject({ code, place: { line } });
});
