// The extension's entry point: its commands, and one panel for each table.
import * as vscode from 'vscode';
import type { TrainOptions } from '../protocol/engine';
import { APPLY_OPTIONS_COMMAND } from './diagnostics';
import { TablePanel } from './panel';
import { activeTable, pickTable } from './table-choice';

const panels = new Map<string, TablePanel>();

export function activate(context: vscode.ExtensionContext): void {
  async function train(target: unknown): Promise<void> {
    const uri =
      target instanceof vscode.Uri
        ? target
        : ([...panels.values()].find((panel) => panel.active)?.uri ?? activeTable() ?? (await pickTable()));
    if (!uri) return;
    const key = uri.toString();
    const panel = panels.get(key) ?? new TablePanel(uri, context, () => panels.delete(key));
    panels.set(key, panel);
    panel.training.start();
    await panel.show();
  }

  context.subscriptions.push(
    vscode.commands.registerCommand('softmax.train', train),
    vscode.commands.registerCommand(APPLY_OPTIONS_COMMAND, (uri: vscode.Uri, options: TrainOptions) =>
      panels.get(uri.toString())?.training.choose(options),
    ),
  );
}

export async function deactivate(): Promise<void> {
  await Promise.all([...panels.values()].map((panel) => panel.dispose()));
}
