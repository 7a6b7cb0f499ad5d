// The panel's HTML shell. No text of the user's goes into it.
import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';

/** The toolkit reads the `csp-nonce` tag to mark the style elements that it adds. */
export function panelPage(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = randomBytes(16).toString('base64');
  const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource} 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Softmax</title>
    <link rel="stylesheet" href="${asset('panel.css')}">
    <script defer nonce="${nonce}" src="${asset('panel.js')}"></script>
  </head>
  <body></body>
</html>`;
}
