// Takes the rows of a view out of the panel: to the clipboard, or to a file.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import type { View } from '../protocol/view';
import { sameFile } from './editors';
import { messageOf, type Training } from './training';

/** Gives how many rows were copied. */
export async function copyView(training: Training, runId: number, view: View, start: number, count: number) {
  const copied = await training.ask(runId, 'copyView', [view, start, count]);
  if (!copied) return null;
  await vscode.env.clipboard.writeText(copied.text);
  return copied.rowCount;
}

/** Asks where to save. Gives how many rows were saved, or null if none were, for whatever reason. */
export async function saveView(training: Training, table: vscode.Uri, runId: number, view: View) {
  const target = await vscode.window.showSaveDialog({
    title: 'Save the listed rows',
    defaultUri: vscode.Uri.joinPath(table, '..', `${posix.parse(table.path).name}.predictions.csv`),
    filters: { CSV: ['csv'] },
  });
  if (!target) return null;
  const name = posix.basename(target.path);
  const stop = new AbortController();
  const write = (path: string) => {
    if (!training.isCurrent(runId)) throw new Error('Another run has begun. Save again when it has ended.');
    return training.engine.askUntil(stop.signal, 'saveView', view, path, [table.fsPath]);
  };
  try {
    if (sameFile(target, table)) throw new Error('It is the table itself. Choose another name.');
    return await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: 'Saving the rows', cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => stop.abort());
        return target.scheme === 'file' ? write(target.fsPath) : writeVirtual(target, write);
      },
    );
  } catch (error) {
    // A plain notification would turn brackets in the name into a link; a modal one shows text as it is.
    const options = { modal: true, detail: messageOf(error) };
    if (!stop.signal.aborted) void vscode.window.showErrorMessage(`${name} was not saved.`, options);
    return null;
  }
}

/** The engine writes only to disk, so the editor carries the file from there. */
async function writeVirtual(target: vscode.Uri, write: (path: string) => Promise<number>): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'softmax-csv-'));
  try {
    const draft = join(folder, 'view.csv');
    const rowCount = await write(draft);
    await vscode.workspace.fs.copy(vscode.Uri.file(draft), target, { overwrite: true });
    return rowCount;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
