// The panel's entry point.
import { render } from 'preact';
import { App } from './app';
import { connect } from './host';
import { keepViewState } from './view-state';

void connect().then(() => {
  keepViewState();
  render(<App />, document.body);
});
