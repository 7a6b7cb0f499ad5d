// What the user is looking at. The tabs share it, and the host knows nothing of it.
import { signal } from '@preact/signals';

export const activeTab = signal('predictions');

/** An index among the file's data rows, whatever the grid's order. */
export const selectedRow = signal<number | undefined>(undefined);
