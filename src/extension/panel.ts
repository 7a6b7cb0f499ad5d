// One table's panel: the webview, and everything that ends when it is closed.
import { createBirpc } from 'birpc';
import * as vscode from 'vscode';
import type { Place } from '../protocol/engine';
import { parseHostRequest, type HostCalls, type PanelCalls } from '../protocol/panel';
import { TableDiagnostics } from './diagnostics';
import { columnBeside, rangesOf, showFile } from './editors';
import { panelPage } from './page';
import { RowLink } from './row-link';
import { Training } from './training';
import { copyView, saveView } from './view-export';

export const VIEW_TYPE = 'softmax.panel';

export class TablePanel {
  readonly training: Training;
  private readonly subscriptions: vscode.Disposable[] = [];
  private readonly assets: vscode.Uri;
  private readonly webviewOptions: vscode.WebviewOptions;
  private view?: vscode.WebviewPanel;
  private opening?: Promise<void>;

  constructor(
    readonly uri: vscode.Uri,
    private readonly context: vscode.ExtensionContext,
    private readonly onClose: () => void,
  ) {
    this.training = new Training(uri, context);
    this.subscriptions.push(new TableDiagnostics(uri, this.training), new RowLink(uri, this.training));
    this.assets = vscode.Uri.joinPath(context.extensionUri, 'dist');
    this.webviewOptions = { enableScripts: true, localResourceRoots: [this.assets] };
  }

  get active(): boolean {
    return this.view?.active ?? false;
  }

  async show(): Promise<void> {
    this.view?.reveal();
    await (this.opening ??= this.open());
  }

  /** Takes over a webview that the editor has brought back, perhaps from an earlier version's folder. */
  restore(view: vscode.WebviewPanel): void {
    this.opening = Promise.resolve();
    view.webview.options = this.webviewOptions;
    this.fill(view);
  }

  async dispose(): Promise<void> {
    this.onClose();
    vscode.Disposable.from(...this.subscriptions.splice(0)).dispose();
    await this.training.dispose();
  }

  private async open(): Promise<void> {
    const title = `Softmax: ${this.training.state.fileName}`;
    const column = await columnBeside(this.uri);
    const options = { ...this.webviewOptions, retainContextWhenHidden: true };
    this.fill(vscode.window.createWebviewPanel(VIEW_TYPE, title, column, options));
  }

  private fill(view: vscode.WebviewPanel): void {
    this.view = view;
    view.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'media', 'bars.svg');
    view.onDidDispose(() => this.dispose(), undefined, this.subscriptions);
    this.connect(view.webview);
    view.webview.html = panelPage(view.webview, this.assets);
  }

  private connect(webview: vscode.Webview): void {
    const { training } = this;
    const calls: HostCalls = {
      ready: () => void panel.update({ ...training.state, cursor: null }),
      train: (options) => training.start(options),
      cancel: () => training.cancel(),
      ask: (runId, name, asked) => training.ask(runId, name, asked),
      distributions: (columnNumbers) => training.engine.distributions(columnNumbers).catch(() => null),
      copyView: (...rows) => copyView(training, ...rows),
      saveView: (runId, view) => saveView(training, this.uri, runId, view),
      reveal: (place) => void this.reveal(place),
    };
    const panel = createBirpc<PanelCalls, HostCalls>(calls, {
      post: (message) => webview.postMessage(message),
      on: (listener) => {
        const receive = (message: unknown) => {
          const request = parseHostRequest(message);
          if (request) listener(request);
        };
        webview.onDidReceiveMessage(receive, undefined, this.subscriptions);
      },
      eventNames: ['update'],
    });
    training.onDidChange((change) => panel.update(change), undefined, this.subscriptions);
  }

  private async reveal(place: Place): Promise<void> {
    const [range] = await rangesOf([place], this.training.engine);
    await showFile(this.uri, { selection: range });
  }
}
