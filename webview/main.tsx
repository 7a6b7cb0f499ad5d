// The panel's entry point.
import { render } from 'preact';
import { App } from './app';
import { connect } from './host';

void connect().then(() => render(<App />, document.body));
