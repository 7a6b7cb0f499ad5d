// One table's panel: the webview, and everything that ends when it is closed.
import { createBirpc } from 'birpc';
import * as vscode from 'vscode';
import type { Place } from '../protocol/engine';
import { parseHostRequest, type HostCalls, type PanelCalls } from '../protocol/panel';
import { TableDiagnostics } from './diagnostics';
import { columnBeside, rangesOf, showFile } from './editors';
import { panelPage } from './page';
import { Training } from './training';

export class TablePanel {
  readonly training: Training;
  private readonly subscriptions: vscode.Disposable[] = [];
  private view?: vscode.WebviewPanel;
  private opening?: Promise<void>;

  constructor(
    readonly uri: vscode.Uri,
    private readonly context: vscode.ExtensionContext,
    private readonly onClose: () => void,
  ) {
    this.training = new Training(uri, context);
    this.subscriptions.push(new TableDiagnostics(uri, this.training));
  }

  get active(): boolean {
    return this.view?.active ?? false;
  }

  async show(): Promise<void> {
    this.view?.reveal();
    await (this.opening ??= this.open());
  }

  async dispose(): Promise<void> {
    this.onClose();
    vscode.Disposable.from(...this.subscriptions.splice(0)).dispose();
    await this.training.dispose();
  }

  private async open(): Promise<void> {
    const { extensionUri } = this.context;
    const assets = vscode.Uri.joinPath(extensionUri, 'dist');
    const view = vscode.window.createWebviewPanel(
      'softmax.panel',
      `Softmax: ${this.training.state.fileName}`,
      await columnBeside(this.uri),
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [assets] },
    );
    this.view = view;
    view.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'bars.svg');
    view.onDidDispose(() => this.dispose(), undefined, this.subscriptions);
    this.connect(view.webview);
    view.webview.html = panelPage(view.webview, assets);
  }

  private connect(webview: vscode.Webview): void {
    const { training } = this;
    const calls: HostCalls = {
      ready: () => void panel.update(training.state),
      train: (options) => training.start(options),
      cancel: () => training.cancel(),
      ask: (runId, name, asked) => training.ask(runId, name, asked),
      distributions: (columnNumbers) => training.engine.distributions(columnNumbers).catch(() => null),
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
