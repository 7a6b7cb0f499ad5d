// Reads the tables of the Weights and Learn tabs.

/** The panel writes a true minus sign. */
export const numberIn = (text) => Number(text.replaceAll('−', '-'));

/** The text of each cell in a table's body, row by row, without the small print. */
export function tableRows(panel, name) {
  return panel.view.getByRole('table', { name, exact: true }).evaluate((table) =>
    [...table.querySelectorAll('tbody tr')].map((row) =>
      [...row.cells].map((cell) =>
        [...cell.childNodes]
          .filter(({ nodeName }) => nodeName !== 'SMALL')
          .map(({ textContent }) => textContent)
          .join('')
          .trim(),
      ),
    ),
  );
}

/** A table's numbers, by the name of their row. Empty cells are left out. */
export async function tableNumbers(panel, name) {
  const rows = await tableRows(panel, name);
  return Object.fromEntries(rows.map(([title, ...cells]) => [title, cells.filter(Boolean).map(numberIn)]));
}
